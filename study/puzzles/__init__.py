"""Puzzles, the rating that picks the next one, and the puzzle of the day."""
