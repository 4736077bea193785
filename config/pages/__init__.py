"""Answering HTTP: Django on a few threads that take turns, and static files from memory."""
