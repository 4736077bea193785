"""Tables that this process has seen. Nothing rests on them being current: every write checks the version."""

from collections import OrderedDict
from threading import Lock
from weakref import WeakValueDictionary

from matches.core.table import Table

SIZE = 1000

_lock = Lock()
_recent: OrderedDict[str, Table] = OrderedDict()
# A table that a socket still holds stays within reach after it has left `_recent`.
_alive: WeakValueDictionary[str, Table] = WeakValueDictionary()


def get(match_id: str) -> Table | None:
    return _alive.get(match_id)


def put(table: Table) -> None:
    with _lock:
        known = _alive.get(table.id)
        if known is not None and known.version > table.version:
            return
        _alive[table.id] = _recent[table.id] = table
        _recent.move_to_end(table.id)
        if len(_recent) > SIZE:
            _recent.popitem(last=False)


def drop(match_id: str) -> None:
    with _lock:
        _recent.pop(match_id, None)
        _alive.pop(match_id, None)


def clear() -> None:
    with _lock:
        _recent.clear()
        _alive.clear()
