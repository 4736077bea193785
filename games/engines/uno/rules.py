"""The options in force at a table."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..contract import Setup
from .cards import COLOUR, DRAW4, FACE, matches

MISSED_CALL_PENALTY = 2
WRONG_CHALLENGE_EXTRA = 2
FAMILY_RULES = ("seven_zero", "jump_in", "draw_until_playable", "same_number", "play_on")
"""Options that are off in every rule set. A match that is older than they are has none of them stored."""


@dataclass(frozen=True, slots=True)
class Rules:
    seats: int
    stacking: bool
    play_drawn: bool
    draw4: str
    missed_call: str
    target: int
    wild_may_start: bool
    seven_zero: bool = False
    jump_in: bool = False
    draw_until_playable: bool = False
    same_number: bool = False
    play_on: bool = False

    @classmethod
    def of(cls, setup: Setup) -> "Rules":
        options = setup.options
        return cls(
            seats=setup.seats,
            stacking=bool(options["stacking"]),
            play_drawn=bool(options["play_drawn"]),
            draw4=str(options["draw4"]),
            missed_call=str(options["missed_call"]),
            target=int(options["target"]),
            wild_may_start=setup.rules == "official",
            **{name: bool(options.get(name)) for name in FAMILY_RULES},
        )

    def moves_hands(self, card: str) -> bool:
        return self.seven_zero and FACE[card] in ("7", "0")

    def honest_draw4(self, hand: Iterable[str], top: str, colour: str | None) -> bool:
        """Whether a +4 from this hand, on this card and colour, would stand a challenge."""
        if self.draw4 == "last_resort":
            return not any(card != DRAW4 and matches(card, top, colour) for card in hand)
        return self.draw4 == "free" or not any(COLOUR[card] == colour for card in hand)
