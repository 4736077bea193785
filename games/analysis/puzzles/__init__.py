"""Puzzles: the ones that a new site starts with, and the way to find more in a game."""

import json
from pathlib import Path

from games.engines.contract import gettext_noop

from .contract import Puzzle
from .finding import find_puzzles

__all__ = ["THEMES", "Puzzle", "find_puzzles", "starter_file", "starter_puzzles"]

THEMES = {
    "mate": gettext_noop("Forced mate"),
    "mate_in_1": gettext_noop("Mate in one"),
    "mate_in_2": gettext_noop("Mate in two"),
    "mate_in_3": gettext_noop("Mate in three"),
    "back_rank": gettext_noop("Back-rank mate"),
    "hanging_piece": gettext_noop("Loose piece"),
    "fork": gettext_noop("Fork"),
    "pin": gettext_noop("Pinned piece"),
    "skewer": gettext_noop("Skewer"),
    "discovered_attack": gettext_noop("Discovered attack"),
    "combination": gettext_noop("Combination"),
    "endgame": gettext_noop("Endgame"),
    "sacrifice": gettext_noop("Sacrifice"),
    "quiet_move": gettext_noop("Quiet move"),
    "promotion": gettext_noop("Promoting"),
    "shot": gettext_noop("Shot"),
    "long_capture": gettext_noop("Long capture"),
    "king_trap": gettext_noop("Trapping a king"),
    "blockade": gettext_noop("Blockade"),
}
"""The words for each theme, for the site to translate."""


def starter_file(game: str) -> Path:
    """One puzzle a line, as a JSON object with the fields of `Puzzle`."""
    return Path(__file__).with_name(f"{game}.jsonl")


def starter_puzzles(game: str) -> list[Puzzle]:
    rows = map(json.loads, starter_file(game).read_text(encoding="utf-8").splitlines())
    return [
        Puzzle(row["position"], tuple(row["solution"]), tuple(row["themes"]), row["rating"]) for row in rows
    ]
