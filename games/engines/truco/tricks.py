"""Who takes a trick, and which tricks take a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from ..dealing import Cards
from .cards import strength

COVERED = -1


class Play(NamedTuple):
    seat: int
    card: str
    covered: bool = False


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    side: int | None
    """None for a tie."""
    top_seat: int
    """It played the first of the highest cards, and leads next."""


def judge(plays: tuple[Play, ...], manilhas: Cards) -> Trick:
    strengths = [COVERED if play.covered else strength(play.card, manilhas) for play in plays]
    highest = max(strengths)
    top = [play.seat for play, value in zip(plays, strengths, strict=True) if value == highest]
    tied = len({seat % 2 for seat in top}) > 1
    return Trick(plays, None if tied else top[0] % 2, top[0])


def hand_winner(sides: Sequence[int | None]) -> int | None:
    """The side that these tricks give the hand to. None while it is open, and after three ties."""
    won = [side for side in sides if side is not None]
    if len(sides) < 2 or not won:
        return None
    if None in sides:
        return won[0]
    return next((side for side in (0, 1) if won.count(side) == 2), None)
