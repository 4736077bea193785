"""What the games' thumbnail templates read from a view."""

from typing import NamedTuple

import chess
from django import template

register = template.Library()

_SUITS = {"d": "♦", "s": "♠", "h": "♥", "c": "♣"}
_SIGNS = {"skip": "⊘", "reverse": "⇄", "draw2": "+2", "draw4": "+4", "": "★"}


class Piece(NamedTuple):
    x: int
    y: int
    colour: str
    kind: str


@register.filter
def chess_pieces(fen: str, seat: int) -> list[Piece]:
    pieces = chess.BaseBoard(fen.split()[0]).piece_map()
    return [_piece(square, seat, piece.color, piece.symbol().upper()) for square, piece in pieces.items()]


@register.filter
def draughts_pieces(fen: str, seat: int) -> list[Piece]:
    return [
        _piece(chess.parse_square(name[-2:]), seat, side[0] == "W", "king" if name[0] == "K" else "man")
        for side in fen.split(":")[1:]
        for name in side[1:].split(",")
        if name
    ]


def _piece(square: int, seat: int, white: bool, kind: str) -> Piece:
    """The viewer's own side is at the bottom."""
    rank, file = divmod(square, 8)
    colour = "white" if white else "black"
    return Piece(7 - file, rank, colour, kind) if seat else Piece(file, 7 - rank, colour, kind)


@register.filter
def truco_suit(card: str) -> str:
    return _SUITS[card[1]] + "\ufe0e"  # As text, never as an emoji.


@register.filter
def uno_sign(card: str) -> str:
    symbol = card.partition("-")[2]
    return _SIGNS.get(symbol, symbol)
