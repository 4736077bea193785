"""UNO under the digital, table and official rules, for 2 to 10 seats."""

from .game import GAME

__all__ = ["GAME"]
