"""The UNO bot: it calls, catches and challenges, and plays the card that leaves it best placed."""

from functools import partial
from random import Random

from games.engines.uno.cards import WILDS, longest_colour

from ..contract import Situation
from .challenge import should_challenge
from .family import cards_shed, gives_away
from .plays import best_play

ALERTNESS = {1: 0.7, 2: 1.0, 3: 1.0}
"""How often each level makes a call, or jumps in, when it could."""


def choose(situation: Situation, rng: Random) -> str | None:
    legal, view = situation.legal, situation.view
    for call in ("uno", "catch"):
        if call in legal and _notices(situation, call, rng):
            return call
    plays = [action for action in legal if action.startswith("play:")]
    if not situation.on_turn:
        jumps = plays and _notices(situation, "jump", rng) and not gives_away(situation, plays)
        return _play(situation, plays, rng) if jumps else None
    if view["phase"] == "colour":
        return f"colour:{longest_colour(view['hand'])}"
    if view["phase"] == "challenge":
        return "challenge" if should_challenge(situation, rng) else "draw"
    if not plays or (view["pile"] and gives_away(situation, plays)):
        return "draw" if "draw" in legal else "pass"
    return _play(situation, plays, rng)


def _play(situation: Situation, plays: list[str], rng: Random) -> str:
    return _any_play(situation, plays, rng) if situation.level == 1 else best_play(situation, plays, rng)


def _notices(situation: Situation, call: str, rng: Random) -> bool:
    alertness = ALERTNESS[situation.level]
    # A bot that forgot on its turn seldom remembers a moment later.
    forgot = call == "uno" and situation.view["exposed"] == situation.seat and alertness < 1
    return rng.random() < (1 - alertness if forgot else alertness)


def _any_play(situation: Situation, plays: list[str], rng: Random) -> str:
    card = rng.choice(sorted({play.split(":")[1] for play in plays}))
    if card in WILDS:
        return f"play:{card}:{longest_colour(situation.view['hand'])}"
    return max((play for play in plays if play.split(":")[1] == card), key=partial(cards_shed, situation))
