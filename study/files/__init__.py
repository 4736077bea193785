"""Matches as files, and files as games to review."""
