"""How many connections this process can hold, and what it takes to hold that many on a Mac or on Windows."""

import selectors
import sys
from contextlib import suppress
from typing import Any

WANTED = (65_536, 24_576, 10_240)
"""macOS says that it has no hard limit, and then refuses more than one of these."""
SET_ASIDE = 128
"""For the database, the bots' pipes, and connections that are being refused or closed."""
MOST_WITH_SELECT = 4000
"""`select()` looks at every socket on every turn of the loop, so more would slow each move."""


def make_room() -> int:
    """Raises the limits that a process may raise, and returns how many connections it can then hold.

    Call it before the event loop is made.
    """
    room = MOST_WITH_SELECT if sys.platform == "win32" else _raise_limit() - SET_ASIDE
    if selectors.DefaultSelector is selectors.SelectSelector:
        selectors.DefaultSelector = SplitSelector  # type: ignore[misc,assignment]
        return min(room, MOST_WITH_SELECT)
    return room


def _raise_limit() -> int:
    import resource  # Windows has none

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return WANTED[0]
    for wanted in WANTED:
        limit = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return limit
    return soft


class SplitSelector(selectors.SelectSelector):
    """Asks `select()` about the sockets in groups, because on Windows it raises an error past 512.

    Only one group can be waited on. That is the first, which holds the loop's own wake-up socket, and while
    there are others the wait is cut short.
    """

    GROUP = 500
    NAP_SECONDS = 0.005

    def __init__(self) -> None:
        super().__init__()
        self.groups = [selectors.SelectSelector()]

    def register(self, fileobj: Any, events: int, data: Any = None) -> selectors.SelectorKey:
        key = super().register(fileobj, events, data)
        if all(len(group.get_map()) >= self.GROUP for group in self.groups):
            self.groups.append(selectors.SelectSelector())
        next(group for group in self.groups if len(group.get_map()) < self.GROUP).register(key.fd, events)
        return key

    def unregister(self, fileobj: Any) -> selectors.SelectorKey:
        key = super().unregister(fileobj)
        group = next(group for group in self.groups if key.fd in group.get_map())
        group.unregister(key.fd)
        if not group.get_map() and len(self.groups) > 1:
            self.groups.remove(group)
        return key

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        first, *others = self.groups
        ready = [found for group in others for found in group.select(0)]
        if others:
            nap = 0 if ready else self.NAP_SECONDS
            timeout = nap if timeout is None else min(timeout, nap)
        return [(self.get_key(key.fd), events) for key, events in first.select(timeout) + ready]
