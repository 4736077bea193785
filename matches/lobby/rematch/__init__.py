"""A rematch is an ordinary table at which every seat is kept, linked to the match before it."""
