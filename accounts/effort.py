"""How a view tells the server what it costs. `config/pages/turns.py` acts on it.

Only a couple of requests run at once, so that a move never queues behind a crowd of them.
"""

import threading
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

View = TypeVar("View")


class Lane(IntEnum):
    """In the order in which waiting requests are started."""

    MOVE = 0
    PAGE = 1
    HEAVY = 2


class _Running(threading.local):
    step_aside: Callable[[], object] | None = None


running = _Running()


def heavy(view: View) -> View:
    """Marks a view, function or class, that may compute for a tenth of a second or more.

    Such requests run one at a time, after the others. Each piece of a streamed answer does so unmarked.
    """
    view.lane = Lane.HEAVY  # type: ignore[attr-defined]
    return view


def urgent(view: View) -> View:
    """Marks a view that a player's clock is waiting for."""
    view.lane = Lane.MOVE  # type: ignore[attr-defined]
    return view


def lane_of(view: Any) -> Lane:
    return getattr(getattr(view, "view_class", view), "lane", Lane.PAGE)


def step_aside() -> None:
    """Lets another request start. Call it before waiting for something slow, such as a bot or a hash."""
    if running.step_aside:
        running.step_aside()
