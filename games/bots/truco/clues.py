"""What the other seats' bets and cards suggest about the cards that they still hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engines.contract import View
from games.engines.truco.cards import RANKS, strength
from games.engines.truco.rules import STAKES

from ..contract import Situation
from .habits import read_habits
from .playout import Table, value_of

THREE = RANKS.index("3")
ABOVE_ALL = 99
HELD_BACK = 0.2
"""How often a seat keeps a card that plain play would have used."""


class Gap(NamedTuple):
    """Strengths that a seat would have played, had it held one."""

    seat: int
    strengths: range


class Clues:
    def __init__(self, situation: Situation) -> None:
        view = situation.view
        self.side = 1 - situation.seat % 2
        self.habits = read_habits(situation)
        self.ahead = view["tricks"][:1] == [self.side]
        self.on_table = self._theirs(view, view["trick"])
        self.spent = self._theirs(view, [play for trick in view["played"] for play in trick["cards"]])
        self.raising = bool(view["offer"])
        self.has_bet = view["stake"] > STAKES[situation.setup.rules][0] and not view["special"]
        watching = situation.level > 2
        self.gaps = [gap for gap in _gaps(view) if watching and gap.seat != situation.seat]

    def fit(self, hands: Sequence[list[int]]) -> float:
        """How likely, up to 1, the other seats were to act as they did with these hands."""
        fit, theirs = 1.0, self._live_cards(hands)
        if self.raising and not _worth_a_bet(theirs, self.ahead):
            fit *= self.habits.bluffs
        elif self.has_bet and not _worth_a_bet(theirs + self.spent, self.ahead):
            fit *= self.habits.accepts
        for seat, strengths in self.gaps:
            if any(card in strengths for card in hands[seat]):
                fit *= HELD_BACK
        return fit

    def accepts(self, hands: Sequence[list[int]]) -> float:
        """The chance that the other side would accept a raise."""
        good = _worth_a_bet(self._live_cards(hands), self.ahead)
        return self.habits.stays if good else self.habits.accepts

    def _live_cards(self, hands: Sequence[list[int]]) -> list[int]:
        return self.on_table + [card for hand in hands[self.side :: 2] for card in hand]

    def _theirs(self, view: View, plays: list[View]) -> list[int]:
        shown = (play["card"] for play in plays if play["card"] and play["seat"] % 2 == self.side)
        return [strength(card, view["manilhas"]) for card in shown]


def _worth_a_bet(cards: list[int], ahead: bool) -> bool:
    return max(cards, default=0) > THREE or cards.count(THREE) >= (1 if ahead else 2)


def _gaps(view: View) -> Iterator[Gap]:
    """A seat that is losing a trick tends to play the cheapest card that takes it."""
    for plays in (*(trick["cards"] for trick in view["played"]), view["trick"]):
        table = Table((), plays[0]["seat"] if plays else 0)
        for play in plays:
            value = value_of(play, view)
            if table.played and not table.partner_is_winning:
                yield Gap(play["seat"], range(table.top + 1, value if value > table.top else ABOVE_ALL))
            table = table.after(value, len(view["counts"]))
