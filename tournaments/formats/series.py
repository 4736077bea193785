"""A pairing's games: who sits where in each, and when they have settled it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from . import results

PLAYOFF, SEED = "playoff", "seed"
PLAYOFF_GAMES = 2
Side = TypeVar("Side")


class Rules(NamedTuple):
    best_of: int = 1
    level_tie: str | None = None
    """How a knock-out finds a winner. With None, a draw stands."""


def seating(sides: Sequence[Side], game: int) -> list[Side]:
    """The sides in seat order for a game, counting from 0. Colours alternate, and a heat's seats turn."""
    first = game % len(sides)
    return [*sides[first:], *sides[:first]]


def result(rules: Rules, games: Sequence[str], seeds: Sequence[int]) -> str | None:
    """The pairing's result from those of its games, or None while it needs another. A default ends it."""
    if not games:
        return None
    if rules.level_tie is None or games[-1] in results.UNPLAYED:
        return games[-1]
    scores = [sum(results.points(game, place) for game in games) for place in range(len(seeds))]
    best, second = sorted(scores, reverse=True)[:2]
    to_play = rules.best_of - len(games)
    if best - second > max(0, to_play):
        return results.won_by(scores.index(best), len(seeds))
    if to_play + (PLAYOFF_GAMES if rules.level_tie == PLAYOFF else 0) > 0:
        return None
    level = [place for place, score in enumerate(scores) if score == best]
    return results.won_by(min(level, key=seeds.__getitem__), len(seeds))
