"""What a card game records about its last action: the public facts, and where each card came from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .contract import View
from .shuffle import shuffled

Cards = tuple[str, ...]
Event = Mapping[str, str | int | bool | None]
"""A fact that the whole table may know, named by its `type`."""


class Shuffle(NamedTuple):
    label: str
    cards: Cards
    result: Cards

    @classmethod
    def of(cls, key: bytes, label: str, cards: Cards) -> "Shuffle":
        return cls(label, cards, tuple(shuffled(key, label, cards)))


class Dealt(NamedTuple):
    """A card taken from a shuffle's result, by a seat or (with None) turned up on the table."""

    seat: int | None
    shuffle: Shuffle
    position: int

    @property
    def card(self) -> str:
        return self.shuffle.result[self.position]


def deal_around(shuffle: Shuffle, seats: int, first: int, each: int) -> tuple[Dealt, ...]:
    """One card at a time from the start of the result, clockwise from the seat `first`."""
    return tuple(Dealt((first + position) % seats, shuffle, position) for position in range(seats * each))


def hands_of(dealt: Sequence[Dealt], seats: int) -> tuple[Cards, ...]:
    return tuple(tuple(one.card for one in dealt if one.seat == seat) for seat in range(seats))


def with_hand(hands: tuple[Cards, ...], seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])


def without(hand: Cards, card: str) -> Cards:
    """The hand less one copy of the card."""
    position = hand.index(card)
    return hand[:position] + hand[position + 1 :]


def evidence(shuffles: Sequence[Shuffle], dealt: Sequence[Dealt]) -> View:
    """The part of an open view with which a browser checks the deals."""
    return {
        "shuffles": [
            {"label": one.label, "cards": list(one.cards), "result": list(one.result)} for one in shuffles
        ],
        "dealt": [
            {"seat": one.seat, "card": one.card, "label": one.shuffle.label, "index": one.position}
            for one in dealt
        ],
    }
