"""Conditional moves: replies that a correspondence player leaves for the server to play."""
