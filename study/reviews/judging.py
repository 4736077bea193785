"""Judges one move by the winning chances that it lost. No I/O: the caller brings the engine."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, TypedDict

from games.analysis import PROVEN, Line
from games.engines import IllegalAction, State, start
from games.notation import NOTATIONS
from study.engine import chance, labels

from . import reasons

JUDGEMENTS = {"blunder": 0.20, "mistake": 0.12, "inaccuracy": 0.06}
"""The least chance lost for each."""
ACCURACY_FALL = 6
SHOWN_PLIES = 8


@dataclass(frozen=True, slots=True)
class Moment:
    """A position of a game, with the actions that an engine needs to count its draws."""

    game: str
    rules: str
    position: str | None
    actions: tuple[str, ...]
    state: State

    @property
    def fen(self) -> str:
        return str(self.state.view(None)["fen"])

    def after(self, action: str) -> "Moment":
        state = self.state.apply(self.state.to_act[0], action)
        return replace(self, actions=(*self.actions, action), state=state)


Think = Callable[[Moment], Line]
"""The best line in a position that is not over."""


class Verdict(TypedDict):
    seat: int
    action: str
    best: str
    chance: float
    """The mover's, after the move."""
    lost: float | None
    """None where the mover had no choice."""
    judgement: str | None
    line: list[str]
    """For a marked move, the better one and what follows it."""
    labels: list[str]
    reason: str
    amount: int


def moments(game: str, rules: str, position: str | None, actions: Sequence[str]) -> list[Moment]:
    """The start, and the position after each action.

    A game played elsewhere may go on past a draw that nobody claimed, or skip a move.
    The counts then begin again.
    """

    def fresh(fen: str | None) -> Moment:
        return Moment(game, rules, fen, (), start(game, rules, position=fen))

    line, found = NOTATIONS[game].line(rules, position), [fresh(position)]
    for number, action in enumerate(actions, 1):
        line.play(action)
        try:
            moment = found[-1].after(action) if found[-1].state.to_act else fresh(line.fen)
        except IllegalAction:
            moment = fresh(line.fen)
        found.append(fresh(line.fen) if moment.state.outcome and number < len(actions) else moment)
    return found


def judge(before: Moment, seat: int, action: str, after: Moment, think: Think) -> Verdict:
    legal, mine = before.state.legal(seat), _chance_of(seat, after, think)
    verdict = Verdict(
        seat=seat,
        action=action,
        best=action,
        chance=round(mine, 3),
        lost=None,
        judgement=None,
        line=[],
        labels=[],
        reason="",
        amount=0,
    )
    if len(legal) < 2 or action not in legal:
        return verdict
    best = think(before)
    verdict["best"], lost = best.actions[0], 0.0
    if best.actions[0] != action:
        lost = max(0.0, chance(before.game, best.score) - mine)
    if lost >= min(JUDGEMENTS.values()):
        # The engine has seen one ply further after the move played. It must do so after its own choice too,
        # or a loss that every move meets would be blamed on this one.
        lost = max(0.0, min(lost, _chance_of(seat, before.after(best.actions[0]), think) - mine))
    verdict["lost"] = round(lost, 4)
    verdict["judgement"] = next((name for name, least in JUDGEMENTS.items() if lost >= least), None)
    if verdict["judgement"]:
        verdict["line"] = list(best.actions[:SHOWN_PLIES])
        verdict["labels"] = labels(before.game, before.rules, before.fen, verdict["line"])
        reply = think(after) if after.state.to_act else None
        verdict["reason"], verdict["amount"] = reasons.why(
            before.game,
            before.state,
            played=(action, *(reply.actions if reply else ())),
            better=best.actions,
            is_lost=reply is not None and reply.score > PROVEN,
            was_won=best.score > PROVEN,
        )
    return verdict


def accuracy(verdicts: Sequence[Mapping[str, Any]], seat: int) -> float | None:
    """From 0 to 100: it falls with the mean chance lost. None for a seat that never had a choice."""
    losses = [each["lost"] for each in verdicts if each["seat"] == seat and each["lost"] is not None]
    return round(100 * math.exp(-ACCURACY_FALL * fmean(losses)), 1) if losses else None


def _chance_of(seat: int, moment: Moment, think: Think) -> float:
    if outcome := moment.state.outcome:
        return float(seat in outcome.winners) if outcome.winners else 0.5
    theirs = chance(moment.game, think(moment).score)
    return theirs if seat in moment.state.to_act else 1 - theirs
