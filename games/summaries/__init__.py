"""A finished match in brief, for histories and insights. It loads no Django."""

from collections.abc import Callable

from . import boards, truco, uno
from .contract import Brief, Played

__all__ = ["Brief", "Played", "summarise"]

_BY_GAME: dict[str, Callable[[Played], Brief]] = {
    "chess": boards.chess,
    "draughts": boards.draughts,
    "truco": truco.summarise,
    "uno": uno.summarise,
}


def summarise(played: Played) -> Brief:
    """A game with no summary of its own is told by its length."""
    own = _BY_GAME.get(played.setup.game)
    return own(played) if own else Brief(len(played.moves))
