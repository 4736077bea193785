"""A game's result, from the many ways in which it is written."""

import re

from .tokens import plain

WHITE_WON, BLACK_WON, DRAWN, UNFINISHED = "1-0", "0-1", "1/2-1/2", "*"

# Pairing programs write a walkover with signs, or mark it with F; arbiters add "W.O." or "ff".
_BY_DEFAULT = r"(?:ff?|w\.?o\.?|forfeit|def\.?)?"
_DOUBLE_FORFEIT = re.compile(rf"(?:0f?[-x:]0f?|-[-/:x]?-){_BY_DEFAULT}")
_HALF = r"(?:1/2|½|0[.,]5|=)"
_SPELLINGS = {
    WHITE_WON: re.compile(rf"(?:[12]f?[-x:]0f?|\+[-/:x]?-){_BY_DEFAULT}"),
    BLACK_WON: re.compile(rf"(?:0f?[-x:][12]f?|-[-/:x]?\+){_BY_DEFAULT}"),
    DRAWN: re.compile(rf"1[-x:]1|{_HALF}(?:[-x:]{_HALF})?|draw|empate"),
    UNFINISHED: re.compile(rf"[*?-]?|{_DOUBLE_FORFEIT.pattern}"),
}


def read_result(written: str) -> str | None:
    """One of the four results, or None if it is not understood. Nobody wins a double forfeit: it is `*`."""
    text = plain(written).lower()
    return next((result for result, spelling in _SPELLINGS.items() if spelling.fullmatch(text)), None)


def is_double_forfeit(written: str) -> bool:
    return bool(_DOUBLE_FORFEIT.fullmatch(plain(written).lower()))
