"""Goes through a Truco match hand by hand. It loads no Django, and runs in the analysis process."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any

from games.bots import Situation
from games.bots.truco.playout import Table, result
from games.bots.truco.sampling import dealer
from games.engines import GAMES, Setup, State, begin

from . import bets

JUDGEMENTS = {"blunder": 0.10, "mistake": 0.05, "inaccuracy": 0.025}
"""The least chance of the game lost for each. One bet moves that less than one move on a board does."""

Json = dict[str, Any]


def review(
    setup: Setup, key: bytes, moves: Sequence[tuple[int, str]], stand_ins: Mapping[int, str]
) -> tuple[list[Json], list[Json]]:
    """A verdict on each bet, and an account of each hand that was played to its end.

    `stand_ins` says, by ply, who acted in a player's place: `timer` or `bot`. Such a bet is not judged.
    """
    state, verdicts, hands = begin(setup, key), list[Json](), list[Json]()
    hand = _dealt(setup, state)
    for ply, (seat, action) in enumerate(moves):
        if action in bets.BETS:
            verdict = _verdict(situation(setup, state, seat, moves[:ply]), action) | {"hand": hand["number"]}
            if ply in stand_ins:
                verdict |= {"by": stand_ins[ply], "best": action, "lost": None, "judgement": None}
            verdicts.append(verdict)
        state = state.apply(seat, action)
        ended = state.view(None)["last_hand"]
        if ended and ended["hand_number"] > len(hands):
            hands.append(hand | {"side": ended["side"], "points": ended["points"], "why": ended["why"]})
            hand = hand if state.outcome else _dealt(setup, state)
    return verdicts, hands


def situation(setup: Setup, state: State, seat: int, earlier: Sequence[tuple[int, str]]) -> Situation:
    """All that the seat could know: its own view, and the log as it could read it."""
    conceal = GAMES[setup.game].conceal
    log = tuple((who, action if who == seat else conceal(action)) for who, action in earlier)
    return Situation(setup, seat, state.view(seat), state.legal(seat), log, seconds=60)


def _verdict(known: Situation, action: str) -> Json:
    judged = bets.judge(known, action, Random(len(known.log)))
    view = known.view
    return {
        "ply": len(known.log),
        "seat": known.seat,
        "action": action,
        "best": judged.best,
        "chance": round(judged.chance, 3),
        "lost": round(judged.lost, 4),
        "judgement": next((name for name, least in JUDGEMENTS.items() if judged.lost >= least), None),
        "reason": judged.reason,
        "amount": round(100 * judged.hand_chance),
        "stake": view["next_stake"] if action == "raise" else (view["offer"] or {}).get("stake"),
    }


def _dealt(setup: Setup, state: State) -> Json:
    """The deal, and each side's strength: how often its cards would take the hand against any others."""
    view, rng = state.open_view(), Random(0)
    onlooker = Situation(setup, 0, state.view(None), (), ())
    strengths = []
    for side in (0, 1):
        known = {seat: view["hands"][seat] for seat in range(side, setup.seats, 2)}
        deal = dealer(onlooker, known, rng)
        strengths.append(round(fmean(result(Table.of(view), deal(), side) for _ in range(bets.DEALS)), 2))
    shown = {
        "score": view["score"],
        "games": view["games"],
        "vira": view["vira"],
        "manilhas": view["manilhas"],
        "cards": view["hands"],
    }
    return {"number": view["hand_number"], **shown, "strength": strengths}
