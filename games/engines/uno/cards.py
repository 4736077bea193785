"""The 108 cards, written `red-5`, `blue-skip`, `wild` and `wild-draw4`."""

from collections.abc import Iterable

COLOURS = ("red", "yellow", "green", "blue")
WILD = "wild"
DRAW4 = "wild-draw4"
WILDS = (WILD, DRAW4)
_PAIRED = (*"123456789", "skip", "reverse", "draw2")
_ONE_COLOUR = ("0", *(face for face in _PAIRED for _ in range(2)))

DECK = (*(f"{colour}-{face}" for colour in COLOURS for face in _ONE_COLOUR), *[WILD] * 4, *[DRAW4] * 4)
"""In the order that every round's shuffle starts from."""

COLOUR = {card: None if card in WILDS else card.partition("-")[0] for card in DECK}
FACE = {card: card.rpartition("-")[2] for card in DECK}
PENALTY = {"draw2": 2, "draw4": 4}
"""The cards that a face makes the next seat take."""

PLAYS = {
    card: tuple(f"play:{card}:{colour}" for colour in COLOURS) if card in WILDS else (f"play:{card}",)
    for card in DECK
}
"""The actions that play each card. A wild and its colour are one action."""


def matches(card: str, top: str, colour: str | None) -> bool:
    return card in WILDS or COLOUR[card] == colour or FACE[card] == FACE[top]


def stacks_on(card: str, top: str) -> bool:
    return card == DRAW4 or FACE[card] == FACE[top] == "draw2"


def points(card: str) -> int:
    if card in WILDS:
        return 50
    return int(FACE[card]) if FACE[card].isdigit() else 20


def longest_colour(hand: Iterable[str]) -> str:
    return max(COLOURS, key=[COLOUR[card] for card in hand].count)
