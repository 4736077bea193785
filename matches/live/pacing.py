"""Spreads out the messages that make pages ask for something, so that a crowd does not all ask at once."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar

from .tasks import spawn

Owed = TypeVar("Owed")

AT_ONCE = 50
"""So a class hears together."""
A_SECOND = 80
STEP_SECONDS = 0.025


class Pacer(Generic[Owed]):
    """Pays what is owed in order. Owing again what has not been paid yet adds nothing."""

    def __init__(self, pay: Callable[[Owed], Awaitable[None]]) -> None:
        self._pay = pay
        self._owed: dict[Owed, None] = {}
        self._paying: asyncio.Task[None] | None = None
        self._allowance, self._counted_at = float(AT_ONCE), 0.0

    def owe(self, items: Iterable[Owed]) -> None:
        self._owed |= dict.fromkeys(items)
        if self._paying is None or self._paying.done():
            self._paying = spawn(self._pay_all())

    async def _pay_all(self) -> None:
        while self._owed:
            now = asyncio.get_running_loop().time()
            self._allowance = min(AT_ONCE, self._allowance + A_SECOND * max(0, now - self._counted_at))
            self._counted_at = now
            while self._owed and self._allowance >= 1:
                item = next(iter(self._owed))
                del self._owed[item]
                self._allowance -= 1
                await self._pay(item)
            if self._owed:
                await asyncio.sleep(STEP_SECONDS)
