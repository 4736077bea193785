"""The rules of the games: pure, immutable, and with no Django."""

from .catalogue import GAMES, begin, resolve, start
from .contract import Game, IllegalAction, InvalidSetup, Outcome, RuleError, Setup, State

__all__ = [
    "GAMES",
    "Game",
    "IllegalAction",
    "InvalidSetup",
    "Outcome",
    "RuleError",
    "Setup",
    "State",
    "begin",
    "resolve",
    "start",
]
