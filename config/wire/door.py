"""Who gets in when connections run short. An idle one gives its place to one that is needed."""

import logging
import time
from collections import Counter
from typing import Protocol

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal

logger = logging.getLogger(__name__)

MOST_LEAVING = 32
"""Of a full process: connections that have been told to go, and whose descriptors are not yet free."""
WARN_SECONDS = 60

TOO_MANY = Refusal("too_many_connections", _("Too many connections are open from your network."), 429)
FULL = Refusal("site_full", _("This site is full right now. Try again in a few minutes."), 503)


class Connection(Protocol):
    address: str | None
    """What it is counted by, or None for a connection that no address is charged for."""

    def loseConnection(self) -> None: ...


class Door:
    """Counts every connection of the process, and the HTTP ones of each address."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.inside: set[Connection] = set()
        self.leaving: set[Connection] = set()
        self.by_address: Counter[str] = Counter()
        self.idle: dict[str | None, dict[Connection, None]] = {}
        """Longest idle first. They are all under None, and again under their address."""
        self.warned_at = -float("inf")

    def admit(self, connection: Connection) -> Refusal | None:
        """Counts a new connection in, or says why not."""
        address, refusal = connection.address, None
        crowded = address and self.by_address[address] >= settings.CAPS["connections_per_address"]
        if crowded and not self._close_idle(address):
            refusal = TOO_MANY
        elif len(self.inside) >= self.room and not self._close_idle(None):
            refusal = FULL
            self._warn()
        if refusal:
            self.leaving.add(connection)
        else:
            self.inside.add(connection)
            if address:
                self.by_address[address] += 1
        return refusal

    def is_jammed(self) -> bool:
        """Whether even refusing one more politely could take the last descriptors."""
        return len(self.inside) + len(self.leaving) >= self.room + MOST_LEAVING

    def rest(self, connection: Connection) -> None:
        """It has had its answer, and is kept alive in case of another request."""
        if connection in self.inside:
            for key in {None, connection.address}:
                self.idle.setdefault(key, {})[connection] = None

    def wake(self, connection: Connection) -> None:
        for key in {None, connection.address}:
            if connection in (waiting := self.idle.get(key, {})):
                del waiting[connection]
                if not waiting:
                    del self.idle[key]

    def upgrade(self, connection: Connection) -> None:
        """It has become a socket. It keeps its place in the process, but an address's sockets count apart."""
        self._discharge(connection)
        connection.address = None

    def leave(self, connection: Connection) -> None:
        self._discharge(connection)
        self.inside.discard(connection)
        self.leaving.discard(connection)

    def _discharge(self, connection: Connection) -> None:
        self.wake(connection)
        if connection.address and connection in self.inside:
            self.by_address[connection.address] -= 1
            if not self.by_address[connection.address]:
                del self.by_address[connection.address]

    def _close_idle(self, address: str | None) -> bool:
        oldest = next(iter(self.idle.get(address, ())), None)
        if oldest is not None:
            self.leave(oldest)
            self.leaving.add(oldest)
            oldest.loseConnection()
        return oldest is not None

    def _warn(self) -> None:
        if time.monotonic() - self.warned_at > WARN_SECONDS:
            self.warned_at = time.monotonic()
            logger.warning(
                "All %d connections that this process can hold are in use, so newcomers are told that the "
                "site is full. Raise the limit on open files (ulimit -Hn), or add a process.",
                self.room,
            )
