"""Damas squares as numbers.

PDN's GameType tag says in which corner, seen from White, square 1 is; the numbers then run along the rows.
Brazilian damas is lettered by default, so a numbered file with no such tag may start in any corner.
"""

import re

from games.engines.contract import gettext_noop

from .errors import Unreadable

SQUARE_COUNT = 32


def _numbered(ranks: str, files: str) -> dict[str, str]:
    dark = [file + rank for rank in ranks for file in files if (ord(file) + int(rank)) % 2 == 0]
    return {str(number): square for number, square in enumerate(dark, 1)}


# In order of preference. The first is the 10x10 convention, which programs carry over to 8x8.
NUMBERINGS = {
    "N2": _numbered("87654321", "abcdefgh"),
    "N1": _numbered("12345678", "hgfedcba"),
    "N0": _numbered("12345678", "abcdefgh"),
    "N3": _numbered("87654321", "hgfedcba"),
}

NUMBER = re.compile(r"(?<![a-jA-J\d])\d+")
_RANGE = re.compile(r"([Kk]?)(?<!\d)(\d{1,2})-(\d{1,2})")
_LARGE_OPENING = re.compile(r"3[1-5]-(2[6-9]|30)")
_LARGE_FEN = re.compile(r'\[FEN "[WB?]:[^"\n\[]{0,200}?(?<![\dFH])(3[3-9]|4\d|50)\b')
# Some programs end a FEN with the halfmove and fullmove counts.
_COUNTS = re.compile(r":\s?[HF]\d+")


def wrong_board() -> Unreadable:
    message = gettext_noop("The board is not 8x8. Only Brazilian damas, on 64 squares, can be read.")
    return Unreadable("wrong_board", message)


def has_large_position(text: str) -> bool:
    """A sparse 10x10 position can pass for an 8x8 one: its neighbours in the file give it away."""
    return bool(_LARGE_FEN.search(text))


def needs_large_board(fen: str, moves: list[str]) -> bool:
    if not fen and moves and _LARGE_OPENING.fullmatch(moves[0]):
        return True
    words = [plain_fen(fen), *(move for move in moves if re.fullmatch(r"\d\d?([-x:]\d\d?)+", move))]
    numbers = (number for word in words for number in NUMBER.findall(word))
    return any(len(number) == 2 and int(number) > SQUARE_COUNT for number in numbers)


def plain_fen(fen: str) -> str:
    """With no counts and no ranges such as `21-32`, and with White to move where it does not say."""
    fen = re.sub(r"^\?", "W", _COUNTS.sub("", fen[:1000]))
    fen = re.sub(":[WBwb]", r"\g<0> ", fen)  # Or Black's man on 2 would look like the square B2.
    return _RANGE.sub(lambda run: ",".join(f"{run[1]}{n}" for n in range(int(run[2]), int(run[3]) + 1)), fen)


def lettered(text: str, numbering: str) -> str:
    squares = NUMBERINGS[numbering]
    return NUMBER.sub(lambda number: squares.get(number[0].lstrip("0"), number[0]), text)
