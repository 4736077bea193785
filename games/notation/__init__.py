"""PGN and PDN, read and written on the engines' rules. It loads no Django."""

from .catalogue import NOTATIONS, detect
from .contents import Summary, contents
from .contract import UNFINISHED, Line, Record
from .decoding import MAX_BYTES
from .errors import Unreadable
from .reader import read_games, read_score, result_of, scores
from .scanner import Score
from .writer import result_for, write_game

__all__ = [
    "MAX_BYTES",
    "NOTATIONS",
    "UNFINISHED",
    "Line",
    "Record",
    "Score",
    "Summary",
    "Unreadable",
    "contents",
    "detect",
    "read_games",
    "read_score",
    "result_for",
    "result_of",
    "scores",
    "write_game",
]
