"""Learning from games: game files, the analysis board, reviews and puzzles."""
