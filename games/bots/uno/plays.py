"""Choosing a card: each play is scored by what it spends, what it leaves, and whom it stops."""

from collections.abc import Sequence
from random import Random

from games.engines.dealing import Cards, without
from games.engines.uno.cards import COLOUR, DRAW4, FACE, PENALTY, WILD, WILDS, matches
from games.engines.uno.rules import Rules

from ..contract import Situation
from .crowd import worth_in_a_crowd
from .family import cards_shed, companions, seat_after
from .memory import Memory

SPENDING = {WILD: (-7.3, -7.9), "draw4": (-7.8, 20.0), "draw2": (-1.1, 17.0), "skip": (-0.7, 2.0)}
"""What playing such a card is worth, and how much more when the next seat is about to go out."""
SPENDING["reverse"] = SPENDING["skip"]

# Fitted by playing simulated two-seat rounds under the digital rules.
WEIGHTS = {
    "holds_the_colour": 4.3,
    "share_of_the_colour": 3.5,
    "colours_held": -11.9,
    "faces_held": -6.3,
    "lone_action_cards": -5.1,
    "wastes_extra_turn": -5.8,
    "goes_out": 40.0,
    "blocks": 7.9,
}
BLUFFING = -15.0
A_CARD_FEWER = 15.0
LEVEL_2_SEES = ("holds_the_colour", "share_of_the_colour")
LONGEST_RUN = 5


def best_play(situation: Situation, plays: Sequence[str], rng: Random) -> str:
    if len(plays) == 1:
        return plays[0]
    memory = Memory(situation) if situation.level > 2 else None
    scores = {play: _score(situation, memory, play) + rng.random() / 100 for play in plays}
    if memory and _may_keep_its_wilds(situation, plays):
        view = situation.view
        scores["draw"] = worth_in_a_crowd(situation, memory, None, view["colour"], tuple(view["hand"]))
    return max(scores, key=scores.__getitem__)


def _in_a_crowd(situation: Situation) -> bool:
    return sum(map(bool, situation.view["counts"])) > 2


def _may_keep_its_wilds(situation: Situation, plays: Sequence[str]) -> bool:
    """Whether it could draw one card rather than spend a wild early."""
    view = situation.view
    cheap = (
        view["phase"] == "play" and view["pile"] and not situation.setup.options.get("draw_until_playable")
    )
    only_wilds = all(play.split(":")[1] in WILDS for play in plays)
    return bool(cheap) and only_wilds and len(view["hand"]) > 2 and _in_a_crowd(situation)


def _score(situation: Situation, memory: Memory | None, play: str) -> float:
    _, card, *named = play.split(":")
    following, kept = companions(situation, card), without(tuple(situation.view["hand"]), card)
    kept = tuple(other for other in kept if other not in following)
    # Of several that go down together, the last is the one that counts.
    worths = (_worth(situation, memory, last, COLOUR[last] or named[0], kept) for last in following or [card])
    return max(worths) + A_CARD_FEWER * cards_shed(situation, play)


def _worth(situation: Situation, memory: Memory | None, card: str, colour: str, kept: Cards) -> float:
    view, rules = situation.view, Rules.of(situation.setup)
    bluffs = card == DRAW4 and not rules.honest_draw4(kept, view["top"], view["colour"])
    if memory and _in_a_crowd(situation):
        return worth_in_a_crowd(situation, memory, card, colour, kept) + BLUFFING * bluffs
    always, in_danger = SPENDING.get(FACE[card], (0.0, 0.0))
    score = always + in_danger / view["counts"][seat_after(situation, 1)] ** 2 + BLUFFING * bluffs
    features = _hand_features(kept, colour)
    if memory is None:
        return score + sum(WEIGHTS[name] * features[name] for name in LEVEL_2_SEES)
    if _stops_next_seat(card):
        features["wastes_extra_turn"] = not any(matches(other, card, colour) for other in kept)
        features["goes_out"] = _runs_out(kept, card, colour)
    else:
        features["blocks"] = memory.cannot_follow(seat_after(situation, 1), card, colour)
    return score + sum(WEIGHTS[name] * value for name, value in features.items())


def _hand_features(kept: Cards, colour: str) -> dict[str, float]:
    coloured = [card for card in kept if card not in WILDS]
    in_colour = sum(COLOUR[card] == colour for card in coloured)
    with_numbers = {COLOUR[card] for card in coloured if not _stops_next_seat(card)}
    return {
        "holds_the_colour": in_colour > 0,
        "share_of_the_colour": in_colour / max(len(kept), 1),
        "colours_held": len({COLOUR[card] for card in coloured}),
        # A pair of one number is a bridge between two colours.
        "faces_held": len({FACE[card] for card in coloured}),
        "lone_action_cards": sum(COLOUR[card] not in with_numbers for card in coloured),
    }


def _runs_out(kept: Cards, top: str, colour: str | None) -> bool:
    """Whether, with two seats, these cards can all follow `top` without the opponent getting a turn."""
    if not kept:
        return True
    if not _stops_next_seat(top) or len(kept) > LONGEST_RUN:
        return False
    following = (card for card in set(kept) if colour is None or matches(card, top, colour))
    return any(_runs_out(without(kept, card), card, COLOUR[card]) for card in following)


def _stops_next_seat(card: str) -> bool:
    return FACE[card] in ("skip", "reverse", *PENALTY)
