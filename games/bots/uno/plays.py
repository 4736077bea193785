"""Choosing a card: each play is scored by what it spends, what it leaves, and whom it stops."""

from collections.abc import Sequence
from random import Random

from games.engines.dealing import Cards, without
from games.engines.uno.cards import COLOUR, DRAW4, FACE, PENALTY, WILD, WILDS, matches
from games.engines.uno.rules import Rules

from ..contract import Situation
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
LEVEL_2_SEES = ("holds_the_colour", "share_of_the_colour")
LONGEST_RUN = 5


def best_play(situation: Situation, plays: Sequence[str], rng: Random) -> str:
    if len(plays) == 1:
        return plays[0]
    memory = Memory(situation) if situation.level > 2 else None
    return max(plays, key=lambda play: _score(situation, memory, play) + rng.random() / 100)


def _score(situation: Situation, memory: Memory | None, play: str) -> float:
    view, rules = situation.view, Rules.of(situation.setup)
    _, card, *named = play.split(":")
    colour = COLOUR[card] or named[0]
    kept = without(tuple(view["hand"]), card)
    always, in_danger = SPENDING.get(FACE[card], (0.0, 0.0))
    score = always + in_danger / view["counts"][_seat_after(situation, 1)] ** 2
    if card == DRAW4 and not rules.honest_draw4(kept, view["top"], view["colour"]):
        score += BLUFFING
    features = _hand_features(kept, colour)
    if memory is None:
        return score + sum(WEIGHTS[name] * features[name] for name in LEVEL_2_SEES)
    if rules.seats == 2 and _stops_next_seat(card):
        features["wastes_extra_turn"] = not any(matches(other, card, colour) for other in kept)
        features["goes_out"] = _runs_out(kept, card, colour)
    else:
        steps = -1 if FACE[card] == "reverse" else 2 if _stops_next_seat(card) else 1
        features["blocks"] = memory.cannot_follow(_seat_after(situation, steps), card, colour)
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


def _seat_after(situation: Situation, steps: int) -> int:
    return int((situation.seat + steps * situation.view["direction"]) % situation.setup.seats)
