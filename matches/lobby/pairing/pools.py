"""A pool is a game and a clock. The pages offer only a few, so that people meet."""

from collections.abc import Mapping
from typing import Any

from games.engines import Game

Spec = Mapping[str, Any]

_SLOW = {"3d": {"kind": "days", "days": 3}}
_BOARD = {
    f"{minutes}m{increment}": {"kind": "fischer", "base": 60 * minutes, "increment": increment}
    for minutes, increment in ((3, 2), (10, 0))
}
_CARDS = {f"{seconds}s": {"kind": "turn", "seconds": seconds} for seconds in (15, 30)}


def offered(game: Game) -> Mapping[str, Spec]:
    """Clocks, by the name that they have in an address."""
    return {**(_CARDS if game.dealt else _BOARD), **_SLOW}


def key(game: str, clock: Spec, programs: bool = False) -> str:
    """Programs wait in pools of their own."""
    return " ".join([game, *(str(clock[field]) for field in sorted(clock))]) + " programs" * programs
