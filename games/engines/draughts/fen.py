"""Positions as text: the side to move, then each side's squares, with K before a king."""

import re

from ..boards import BLACK, WHITE
from ..contract import InvalidSetup, gettext_noop
from .board import CROWNING_ROW, SQUARES, Position

START = "W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8"
MOST_PIECES = 12

PIECES = r"((?:k?[a-h][1-8],?)*)"
FEN = re.compile(rf"([wb]):([wb]){PIECES}:(?!\2)([wb]){PIECES}\.?")
PIECE = re.compile(r"(k?)([a-h][1-8])")
SEATS = {"w": WHITE, "b": BLACK}
IN_ORDER = sorted(SQUARES.items())


def write_fen(position: Position) -> str:
    white, black, kings, turn = position
    lists = [
        ",".join(["K" + name if square & kings else name for name, square in IN_ORDER if square & side])
        for side in (white, black)
    ]
    return f"{'WB'[turn]}:W{lists[WHITE]}:B{lists[BLACK]}"


def read_fen(text: str) -> Position:
    """Spaces, case, a final full stop and the order of the two sides make no difference."""
    match = FEN.fullmatch("".join(text.lower().split())) if isinstance(text, str) else None
    if not match:
        message = gettext_noop("That is not a position in FEN. One looks like this: %(example)s")
        raise _invalid(message, example="W:Wa1,Kc3:Bh8")
    sides, kings = [0, 0], 0
    for seat, pieces in ((SEATS[match[2]], match[3]), (SEATS[match[4]], match[5])):
        for crown, name in PIECE.findall(pieces):
            square = SQUARES.get(name)
            if square is None:
                raise _invalid(
                    gettext_noop("%(square)s is a light square: pieces stand on dark ones."), square=name
                )
            if square & (sides[WHITE] | sides[BLACK]):
                raise _invalid(gettext_noop("There are two pieces on %(square)s."), square=name)
            if square & CROWNING_ROW[seat] and not crown:
                raise _invalid(gettext_noop("The man on %(square)s would already be a king."), square=name)
            sides[seat] |= square
            kings |= square if crown else 0
    if not any(sides):
        raise _invalid(gettext_noop("The board is empty."))
    if max(side.bit_count() for side in sides) > MOST_PIECES:
        raise _invalid(gettext_noop("A side has more than twelve pieces."))
    return Position(sides[WHITE], sides[BLACK], kings, SEATS[match[1]])


def _invalid(message: str, **params: object) -> InvalidSetup:
    return InvalidSetup("invalid_position", message, **params)
