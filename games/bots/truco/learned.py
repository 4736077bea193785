"""The top level: it plays its cards as the others do, and bets as self-play taught it."""

from bisect import bisect
from random import Random

from games.engines.truco.rules import STAKES, TARGET

from ..contract import Situation
from . import strategy
from .betting import decide_eleven, lost_for_all_to_see
from .cards import play_action
from .odds import looks, own_odds


def choose_learned(situation: Situation, deals: int, rng: Random) -> str | None:
    phase, hand = situation.view["phase"], situation.view["hand"]
    if phase == "play" and len(hand) == 1 and "raise" not in situation.legal:
        return play_action(situation, hand[0])
    card, results, odds = own_odds(situation, deals, rng)
    if phase == "eleven":
        return decide_eleven(situation, results)
    if phase == "answer":
        return _answer(situation, _bet(situation, odds, looks(situation, deals // 2, rng), rng))
    if (
        "raise" in situation.legal
        and _bet(situation, odds, looks(situation, deals // 2, rng), rng) == "raise"
    ):
        return "raise"
    assert card is not None
    return play_action(situation, card)


def _answer(situation: Situation, bet: str) -> str | None:
    view = situation.view
    if bet == "run" and situation.may_leave:
        return None
    if bet == "run" and view["score"][1 - situation.seat % 2] + view["stake"] >= TARGET:
        return "accept"
    return bet


def _bet(situation: Situation, odds: float, outside: float, rng: Random) -> str:
    """`run`, `accept` or `raise`. With no raise to answer, anything but the last plays on."""
    if lost_for_all_to_see(situation):
        return "run"
    setup = situation.setup
    weights = strategy.chances(setup.rules, setup.seats, _spot(situation, odds, outside))
    return rng.choices(("run", "accept", "raise"), weights)[0]


def _spot(situation: Situation, odds: float, outside: float) -> int:
    view, rules, side = situation.view, situation.setup.rules, situation.seat % 2
    ours, theirs = (bisect(strategy.SCORE_BANDS[rules], view["score"][one]) for one in (side, 1 - side))
    raises = STAKES[rules].index((view["offer"] or view)["stake"])
    question = strategy.question_number(
        raises, bool(view["offer"]), view["turn"] % 2 == side, situation.may_leave
    )
    # The middle cards of a trick of six stand for the middle ones of four.
    place = (0, 1, 2, 1, 2, 3)[len(view["trick"])] if situation.setup.seats == 6 else len(view["trick"])
    bands = bisect(strategy.LOOKS_BANDS, outside), bisect(strategy.ODDS_BANDS, odds)
    return strategy.spot_number(ours, theirs, len(view["tricks"]), place, question, *bands)
