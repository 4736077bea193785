"""How a two-seat hand looks to the opponent, who does not see the bot's cards."""

from functools import cached_property
from random import Random
from statistics import fmean

from ..contract import Situation
from .playout import Table, result
from .sampling import dealer

GUESSES = 8
CANDIDATES_EACH = 5


class Hopes:
    def __init__(self, situation: Situation, rng: Random) -> None:
        self._situation, self._rng = situation, rng
        self._table = Table.of(situation.view)
        self._known: dict[tuple[int, ...], float] = {}

    def holding(self, hand: list[int]) -> float:
        """The chance of taking the hand that the opponent would give themselves, with these cards."""
        key, seat = tuple(hand), 1 - self._situation.seat
        if key not in self._known:
            deals = ([guess, hand] if seat else [hand, guess] for guess in self._guesses)
            self._known[key] = fmean(result(self._table, deal, seat) for deal in deals)
        return self._known[key]

    @cached_property
    def _guesses(self) -> list[list[int]]:
        """What the bot might hold. A few must do, so they are spread evenly from the worst to the best."""
        deal = dealer(self._situation, {}, self._rng)
        hands = [deal()[self._situation.seat] for _ in range(GUESSES * CANDIDATES_EACH)]
        hands.sort(key=lambda hand: sum(card**2 for card in hand))
        return hands[CANDIDATES_EACH // 2 :: CANDIDATES_EACH]
