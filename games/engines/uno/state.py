"""A match of UNO: rounds, their scores, and the end."""

from dataclasses import dataclass

from ..contract import Setup, View
from .calls import CALLS, call_actions, make_call
from .cards import longest_colour, points
from .deal import deal
from .refusals import refusal
from .round import Round
from .rules import Rules
from .standing import Result, Standing
from .turns import card_actions, jump_in, take_turn, turn_actions
from .view import open_view, seat_view


def first_state(setup: Setup, seed: bytes) -> "UnoState":
    return UnoState(deal(Rules.of(setup), seed, 1), (0,) * setup.seats)


@dataclass(frozen=True, slots=True)
class UnoState(Standing):
    def legal(self, seat: int) -> tuple[str, ...]:
        if self.outcome or seat not in self.round.in_play:
            return ()
        turns = turn_actions(self.round) if seat == self.round.turn else card_actions(self.round, seat)
        return turns + call_actions(self.round, seat)

    def apply(self, seat: int, action: str) -> "UnoState":
        if action not in self.legal(seat):
            raise refusal(self, seat, action)
        round_ = self.round._replace(events=(), shuffles=(), dealt=())
        if action in CALLS:
            round_ = make_call(round_, seat, action)
        else:
            round_ = take_turn(round_ if seat == round_.turn else jump_in(round_, seat), action)
        if not round_.over:
            return UnoState(round_, self.score, self.last_round)
        return self._end_round(round_, round_.places[0])

    def view(self, seat: int | None) -> View:
        return seat_view(self, seat if seat in range(len(self.score)) else None)

    def open_view(self) -> View:
        return open_view(self)

    def harmless_actions(self, seat: int) -> tuple[str, ...]:
        if seat not in self.to_act:
            return ()
        if self.round.phase == "colour":
            naming = f"colour:{longest_colour(self.round.hands[seat])}"
            return (naming, *self.apply(seat, naming).harmless_actions(seat))
        if self.round.phase in ("drawn", "add"):
            return ("pass",)
        return ("draw", "pass") if self.apply(seat, "draw").round.drawn else ("draw",)

    def _end_round(self, round_: Round, winner: int) -> "UnoState":
        won = sum(points(card) for hand in round_.hands for card in hand)
        score = tuple(total + won * (seat == winner) for seat, total in enumerate(self.score))
        round_ = round_.noting({"type": "round_won", "seat": winner, "points": won})
        result = Result(round_, winner, won)
        if score[winner] >= round_.rules.target:
            return UnoState(round_._replace(called=frozenset()), score, result)
        fresh = deal(round_.rules, round_.key, round_.number + 1)
        fresh = fresh._replace(
            events=round_.events + fresh.events,
            shuffles=round_.shuffles + fresh.shuffles,
            dealt=round_.dealt + fresh.dealt,
        )
        return UnoState(fresh, score, result)
