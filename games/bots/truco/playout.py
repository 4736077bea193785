"""Finishing a hand quickly with plain play. Cards are their strengths, and hands are sorted."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.engines.contract import View
from games.engines.truco.cards import strength
from games.engines.truco.hand import CARDS_EACH
from games.engines.truco.tricks import COVERED, hand_winner

NOTHING = COVERED - 1


class Table(NamedTuple):
    """The tricks so far, and the one being played."""

    tricks: tuple[int | None, ...]
    turn: int
    played: int = 0
    top: int = NOTHING
    top_seat: int = 0
    tied: bool = False

    @classmethod
    def of(cls, view: View) -> "Table":
        table = cls(tuple(view["tricks"]), view["leader"])
        for play in view["trick"]:
            table = table.after(value_of(play, view), len(view["counts"]))
        return table

    def after(self, card: int, seats: int) -> "Table":
        tricks, turn, played, top, top_seat, tied = self
        if card > top:
            top, top_seat, tied = card, turn, False
        elif card == top and (turn - top_seat) % 2:
            tied = True
        if played + 1 < seats:
            return Table(tricks, (turn + 1) % seats, played + 1, top, top_seat, tied)
        return Table((*tricks, None if tied else top_seat % 2), top_seat)

    @property
    def partner_is_winning(self) -> bool:
        return self.played > 0 and not self.tied and (self.turn - self.top_seat) % 2 == 0


def value_of(play: View, view: View) -> int:
    return strength(play["card"], view["manilhas"]) if play["card"] else COVERED


def result(table: Table, hands: Sequence[Sequence[int]], side: int, first_card: int | None = None) -> float:
    """1 if the side takes the hand, 0 if it loses, a half if nobody scores. Play starts with `first_card`."""
    held = [list(hand) for hand in hands]
    while True:
        hand = held[table.turn]
        card = _plain_card(table, hand) if first_card is None else first_card
        first_card = None
        hand.remove(card)
        table, even_side = _step(table, card, len(held))
        if even_side is not None:
            return 1 - even_side if side else even_side


@lru_cache(maxsize=20_000)
def _step(table: Table, card: int, seats: int) -> tuple[Table, float | None]:
    """The table after that card, and side 0's result if the hand is then over."""
    table = table.after(card, seats)
    if (winner := hand_winner(table.tricks)) is not None:
        return table, 1.0 - winner
    return table, 0.5 if len(table.tricks) == CARDS_EACH else None


def _plain_card(table: Table, hand: list[int]) -> int:
    if not table.played:
        return hand[-1]
    if table.partner_is_winning:
        return hand[0]
    for card in hand:
        if card > table.top:
            return card
    return table.top if table.top in hand else hand[0]
