"""The UNO bot: it calls, catches and challenges, and plays the card that leaves it best placed."""

from random import Random

from games.engines.uno.cards import WILDS, longest_colour

from ..contract import Situation
from .challenge import should_challenge
from .plays import best_play

ALERTNESS = {1: 0.7, 2: 1.0, 3: 1.0}
"""How often each level makes a call that is open to it."""


def choose(situation: Situation, rng: Random) -> str | None:
    legal, view = situation.legal, situation.view
    for call in ("uno", "catch"):
        if call in legal and _notices(situation, call, rng):
            return call
    if not situation.on_turn:
        return None
    if view["phase"] == "colour":
        return f"colour:{longest_colour(view['hand'])}"
    if view["phase"] == "challenge":
        return "challenge" if should_challenge(situation, rng) else "draw"
    plays = [action for action in legal if action.startswith("play:")]
    if not plays:
        return "draw"
    return _any_play(view["hand"], plays, rng) if situation.level == 1 else best_play(situation, plays, rng)


def _notices(situation: Situation, call: str, rng: Random) -> bool:
    alertness = ALERTNESS[situation.level]
    # A bot that forgot on its turn seldom remembers a moment later.
    forgot = call == "uno" and situation.view["exposed"] == situation.seat and alertness < 1
    return rng.random() < (1 - alertness if forgot else alertness)


def _any_play(hand: list[str], plays: list[str], rng: Random) -> str:
    card = rng.choice(sorted({play.split(":")[1] for play in plays}))
    return f"play:{card}:{longest_colour(hand)}" if card in WILDS else f"play:{card}"
