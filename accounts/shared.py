"""What many pages show is built once for each change, and shared.

    standings = Shared[str]()
    html = standings.get((tournament.pk, tournament.version), lambda: render_to_string(...))

The key names all that the result depends on, with a version read from the database, so nothing has to be
told of a change and every process is right by itself. The language is added for you. Leave out of the result
whatever belongs to one viewer: their name, their CSRF token, and people who exist only for them.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from django.utils.translation import get_language

Value = TypeVar("Value")


class Shared(Generic[Value]):
    """Keeps the `size` latest results, each for at most `seconds`. Those who ask meanwhile wait for one."""

    def __init__(self, size: int = 64, seconds: float = 300) -> None:
        self.size, self.seconds = size, seconds
        self._lock = threading.Lock()
        self._slots: OrderedDict[Hashable, _Slot[Value]] = OrderedDict()

    def get(self, key: Hashable, build: Callable[[], Value]) -> Value:
        key, now = (key, get_language()), time.time()
        with self._lock:
            slot = self._slots.get(key)
            if slot is None or not 0 <= now - slot.made_at < self.seconds:
                slot = self._slots[key] = _Slot(now)
            self._slots.move_to_end(key)
            if len(self._slots) > self.size:
                self._slots.popitem(last=False)
        with slot.lock:
            if not slot.result:
                slot.result.append(build())
        return slot.result[0]


class _Slot(Generic[Value]):
    def __init__(self, made_at: float) -> None:
        self.made_at = made_at
        self.lock = threading.Lock()
        self.result: list[Value] = []
