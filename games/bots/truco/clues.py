"""What the other seats' bets and cards suggest about the cards that they still hold."""

from collections.abc import Iterator
from random import Random
from time import monotonic
from typing import NamedTuple

from games.engines.contract import View
from games.engines.truco.cards import strength
from games.engines.truco.rules import STAKES

from ..contract import Situation
from .habits import read_habits
from .hopes import Hopes
from .playout import Table, value_of
from .sampling import Deal
from .signals import ABOVE_ALL, THREE

USUALLY_ACCEPTS = 0.7
TO_RAISE, TO_ACCEPT = 0.68, 0.5
"""The hopes at which a seat is as likely to bet as not."""
TO_RAISE_BACK = 0.85
UNSURE = 0.4
"""The width of the band of hopes, around those, in which it might go either way."""
THINKERS = 0.8
"""The share of players who bet on their hopes. The others bet on high cards."""
HELD_BACK = 0.2
"""How often a seat keeps a card that plain play would have used."""


class Gap(NamedTuple):
    """Strengths that a seat would have played, had it held one."""

    seat: int
    strengths: range


class NoClues:
    """For a bot that looks only at the cards."""

    def fit(self, hands: Deal) -> float:
        return 1.0

    def accepts(self, hands: Deal, result: float) -> float:
        return USUALLY_ACCEPTS


class Clues:
    def __init__(self, situation: Situation, rng: Random) -> None:
        view = situation.view
        self.side = 1 - situation.seat % 2
        self.teams = situation.setup.seats > 2
        self.habits = read_habits(situation)
        self.ahead = view["tricks"][:1] == [self.side]
        self.on_table = self._theirs(view, view["trick"])
        self.spent = self._theirs(view, [play for trick in view["played"] for play in trick["cards"]])
        self.raising = bool(view["offer"])
        self.raising_back = self.raising and view["stake"] > STAKES[situation.setup.rules][0]
        self.has_bet = view["stake"] > STAKES[situation.setup.rules][0] and not view["special"]
        self.hopes = Hopes(situation, rng)
        self.hurry_at = monotonic() + situation.seconds / 2  # hopes are the slow part
        self.gaps = [gap for gap in gaps(view) if gap.seat != situation.seat]

    def fit(self, hands: Deal) -> float:
        """How likely, up to 1, the other seats were to act as they did with these hands."""
        fit = 1.0
        if self.raising_back:
            # Whoever answers a raise with another has heard that the bot is strong, and does not mind.
            sure = self._liking(hands, TO_RAISE_BACK) * (
                1 if max(self._live_cards(hands), default=0) > THREE else 0.3
            )
            fit = _between(self.habits.raises_back, 1, sure)
        elif self.raising:
            fit = _between(self.habits.bluffs, 1, self._liking(hands, TO_RAISE))
        elif self.has_bet and not _worth_a_bet(self._live_cards(hands) + self.spent, self.ahead):
            fit *= self.habits.accepts
        for seat, strengths in self.gaps:
            if any(card in strengths for card in hands[seat]):
                fit *= HELD_BACK
        return fit

    def accepts(self, hands: Deal, result: float) -> float:
        """The chance that the other side would accept a raise, in a deal with that result for the bot."""
        chance = _between(self.habits.accepts, self.habits.stays, self._liking(hands, TO_ACCEPT))
        if not self.teams:
            return chance
        # A side in doubt stays in more often when its cards would in fact win.
        return chance + (1 - 1.5 * result) * chance * (1 - chance)

    def _liking(self, hands: Deal, needed: float) -> float:
        """From 0 to 1: how much the other side would like a bet."""
        high_cards = float(_worth_a_bet(self._live_cards(hands), self.ahead))
        # In a team one seat's hopes say too little about its side's cards.
        if self.teams or monotonic() > self.hurry_at:
            return high_cards
        hope = self.hopes.holding(hands[self.side])
        return _between(high_cards, min(max(0.5 + (hope - needed) / UNSURE, 0), 1), THINKERS)

    def _live_cards(self, hands: Deal) -> list[int]:
        return self.on_table + [card for hand in hands[self.side :: 2] for card in hand]

    def _theirs(self, view: View, plays: list[View]) -> list[int]:
        shown = (play["card"] for play in plays if play["card"] and play["seat"] % 2 == self.side)
        return [strength(card, view["manilhas"]) for card in shown]


def _between(low: float, high: float, share: float) -> float:
    return low + (high - low) * share


def _worth_a_bet(cards: list[int], ahead: bool) -> bool:
    return max(cards, default=0) > THREE or cards.count(THREE) >= (1 if ahead else 2)


def gaps(view: View) -> Iterator[Gap]:
    """A seat that is losing a trick tends to play the cheapest card that takes it."""
    for plays in (*(trick["cards"] for trick in view["played"]), view["trick"]):
        table = Table((), plays[0]["seat"] if plays else 0)
        for play in plays:
            value = value_of(play, view)
            if table.played and not table.partner_is_winning:
                yield Gap(play["seat"], range(table.top + 1, value if value > table.top else ABOVE_ALL))
            table = table.after(value, len(view["counts"]))
