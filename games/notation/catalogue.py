"""Which notation each game has, and which game a score is."""

import re

from . import pdn, pgn
from .contract import Notation
from .scanner import Score

NOTATIONS: dict[str, Notation] = {"chess": pgn.PGN, "draughts": pdn.PDN}

_DARK = "(?:[aceg][1357]|[bdfh][2468])"
_DRAUGHTS_MOVE = re.compile(rf"(?:{_DARK}|[a-h](?=[a-h]))(?:[-x:]?{_DARK})+|\d\d?(?:[-x:]\d\d?)+")


def detect(score: Score) -> str:
    """By the tags where they tell, and else by the opening moves."""
    if game_type := score.tag("GameType").split(",")[0].strip("? "):
        return "chess" if game_type == "0" else "draughts"
    if fen := score.fen:
        return "draughts" if ":" in fen else "chess"
    if pdn.OWN_NAME.search(score.tag("Variant")):
        return "draughts"
    if not score.moves:
        return "draughts" if score.tag("Result") in ("2-0", "0-2", "1-1") else "chess"
    if re.fullmatch("[a-h][34]", score.moves[0].lower()):  # No damas move is a single square.
        return "chess"
    opening = score.moves[:6]
    # Chess in long algebraic can keep to dark squares too, but it opens along a file or with a knight.
    votes = sum(bool(_DRAUGHTS_MOVE.fullmatch(move.lower())) and not _is_chess(move) for move in opening)
    return "draughts" if votes * 2 >= len(opening) else "chess"


def _is_chess(move: str) -> bool:
    return bool(re.fullmatch(r"([a-h])[1-8]-?\1[1-8]|[BCD][a-h][1-8]", move))
