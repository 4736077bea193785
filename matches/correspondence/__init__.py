"""Slow games: conditional moves, private notes and vacations."""
