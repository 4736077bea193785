"""What the games' templates in the inbox read from a view, and from the last move."""

from typing import NamedTuple

import chess
from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

register = template.Library()

_SUITS = {"d": "♦", "s": "♠", "h": "♥", "c": "♣"}
_SPELLED_OUT = str.maketrans({str(gap): "." * gap for gap in range(1, 9)} | {"/": ""})
_SIGNS = {"skip": "⊘", "reverse": "⇄", "draw2": "+2", "draw4": "+4", "": "★"}
_COLOURS = {"red": _("red"), "yellow": _("yellow"), "green": _("green"), "blue": _("blue")}
_TRUCO_MOVES = {
    "cover": pgettext_lazy("last move", "a covered card"),
    "play:blind": pgettext_lazy("last move", "a blind card"),
    "raise": pgettext_lazy("last move", "raised"),
    "accept": pgettext_lazy("last move", "accepted"),
    "run": pgettext_lazy("last move", "ran"),
}
_UNO_MOVES = {
    "draw": pgettext_lazy("last move", "drew"),
    "pass": pgettext_lazy("last move", "passed"),
    "challenge": pgettext_lazy("last move", "challenged"),
}


class Piece(NamedTuple):
    x: int
    y: int
    colour: str
    kind: str


@register.filter
def chess_pieces(fen: str, seat: int) -> list[Piece]:
    squares = zip(chess.SQUARES_180, fen.split()[0].translate(_SPELLED_OUT), strict=True)
    return [_piece(square, seat, man.isupper(), man.upper()) for square, man in squares if man != "."]


@register.filter
def draughts_pieces(fen: str, seat: int) -> list[Piece]:
    return [
        _piece(chess.parse_square(name[-2:]), seat, side[0] == "W", "king" if name[0] == "K" else "man")
        for side in fen.split(":")[1:]
        for name in side[1:].split(",")
        if name
    ]


# A page may draw thirty boards, and a template's loop over their pieces would take most of its time.
@register.filter
def as_silhouettes(pieces: list[Piece], drawings: str) -> SafeString:
    href = escape(drawings)
    uses = (
        f'<use class="{colour}-man" href="{href}#{kind}" x="{x}" y="{y}"/>' for x, y, colour, kind in pieces
    )
    return mark_safe("".join(uses))


@register.filter
def as_discs(pieces: list[Piece]) -> SafeString:
    men = (f'<circle class="{colour}-man" cx="{x}" cy="{y}" r=".38"/>' for x, y, colour, _kind in pieces)
    crowns = (
        f'<circle class="crown" cx="{x}" cy="{y}" r=".19"/>' for x, y, _, kind in pieces if kind == "king"
    )
    return mark_safe("".join([*men, *crowns]))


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


@register.filter
def chess_letters(label: str) -> str:
    own = pgettext("chess letters for king, queen, rook, bishop, knight", "KQRBN")
    return label.translate(str.maketrans("KQRBN", own))


@register.filter
def truco_move(label: str) -> str:
    verb, _colon, card = label.partition(":")
    if verb == "play" and len(card) == 2:
        return card[0] + truco_suit(card)
    return str(_TRUCO_MOVES.get(label, ""))


@register.filter
def uno_move(label: str) -> str:
    verb, *details = label.split(":")
    if verb == "play":
        colour = details[1] if len(details) > 1 and details[1] in _COLOURS else details[0].partition("-")[0]
        return f"{uno_sign(details[0])} {_COLOURS.get(colour, '')}"
    return str(_COLOURS[details[0]] if verb == "colour" else _UNO_MOVES.get(verb, ""))
