"""Six simple ways that people bet at Truco. The learned strategy met none of them in its training.

All lay their cards alike: the cheapest that takes the trick, and the strongest to lead.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.bots.contract import Situation
from games.engines.truco.cards import RANKS, strength

THREE = RANKS.index("3")


class Holding(NamedTuple):
    """What a habit looks at."""

    cards: list[int]
    """Strengths: those in hand, and the seat's own card in the trick being played."""
    tricks: int
    first_won: bool
    first_lost: bool

    @property
    def manilhas(self) -> int:
        return sum(card > THREE for card in self.cards)

    @property
    def fair(self) -> bool:
        return max(self.cards) >= THREE

    @property
    def good(self) -> bool:
        return self.manilhas > 0 or self.cards.count(THREE) >= (1 if self.first_won else 2)

    @property
    def great(self) -> bool:
        return self.manilhas > 0 and (self.first_won or sum(card >= THREE for card in self.cards) >= 2)


Rule = Callable[[Holding], bool]


class Habit(NamedTuple):
    raises: Rule
    accepts: Rule
    raises_back: Rule = lambda holding: False

    def __call__(self, situation: Situation, rng: Random) -> str:
        view, side = situation.view, situation.seat % 2
        if view["blind"]:
            return "play:blind"
        values = {card: strength(card, view["manilhas"]) for card in view["hand"]}
        laid = {
            play["seat"]: strength(play["card"], view["manilhas"]) for play in view["trick"] if play["card"]
        }
        own = [*values.values(), *([laid[situation.seat]] if situation.seat in laid else [])]
        holding = Holding(
            own, len(view["tricks"]), view["tricks"][:1] == [side], view["tricks"][:1] == [1 - side]
        )
        if "raise" in situation.legal and (self.raises_back if view["offer"] else self.raises)(holding):
            return "raise"
        if view["phase"] == "eleven":
            return "accept" if holding.fair else "run"
        if view["offer"]:
            return "accept" if self.accepts(holding) else "run"
        hand = sorted(values, key=values.__getitem__)
        if not view["trick"]:
            return f"play:{hand[-1]}"
        return "play:" + next(
            (card for card in hand if values[card] > max(laid.values(), default=-1)), hand[0]
        )


HABITS = {
    "behind": Habit(raises=lambda own: own.first_lost, accepts=lambda own: own.good),
    "tight": Habit(
        raises=lambda own: own.tricks > 0 and own.good,
        accepts=lambda own: own.good,
        raises_back=lambda own: own.great,
    ),
    "ahead": Habit(raises=lambda own: own.first_won, accepts=lambda own: own.fair),
    "loud": Habit(raises=lambda own: True, accepts=lambda own: own.fair, raises_back=lambda own: own.good),
    "stubborn": Habit(raises=lambda own: own.good, accepts=lambda own: True),
    "timid": Habit(raises=lambda own: own.great, accepts=lambda own: own.great),
}
