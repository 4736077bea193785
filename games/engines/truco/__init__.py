"""Truco paulista and mineiro, for 2, 4 or 6 seats."""

from .game import GAME

__all__ = ["GAME"]
