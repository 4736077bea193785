"""Truco: the score, the number of hands, and how each seat's raises fared."""

from collections import Counter
from collections.abc import Iterator

from games.engines.contract import View

from .contract import Brief, Played


def summarise(played: Played) -> Brief:
    facts: list[Counter[str]] = [Counter() for _ in range(played.setup.seats)]
    raisers: list[int] = []
    hands = 0
    for event in _events(played):
        if event["type"] == "raised":
            raisers.append(event["seat"])
        elif event["type"] in ("hand_won", "hand_tied"):
            for count, seat in enumerate(raisers, start=1):
                facts[seat][_fate(event, seat, last=count == len(raisers))] += 1
            raisers, hands = [], hands + 1
    view = played.last.view(None)
    several_games = sum(view.get("games", ())) > 1
    return Brief(hands, {"score": view["games" if several_games else "score"]}, facts=facts)


def _fate(hand_end: View, raiser: int, last: bool) -> str:
    if hand_end.get("side") != raiser % 2:
        return "raises_lost"
    return "raises_run_from" if hand_end["why"] == "run" and last else "raises_won"


def _events(played: Played) -> Iterator[View]:
    state = played.first
    for seat, action in played.moves:
        state = state.apply(seat, action)
        yield from state.view(None)["events"]
