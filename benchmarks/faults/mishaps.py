"""The faults. Each breaks something from outside the product, waits, and puts it back."""

import asyncio
import random
from collections.abc import Awaitable, Callable

from .players import Club
from .stack import Stack, limit_writes


class Mishaps:
    def __init__(self, stack: Stack, club: Club, seed: int) -> None:
        self.stack, self.club, self.chance = stack, club, random.Random(seed)

    def schedule(self, count: int) -> list[Callable[[], Awaitable[None]]]:
        """Every kind comes once before any comes again."""
        kinds = [self.kill_server, self.cut_sockets, self.restart_redis, self.fail_writes]
        kinds += [self.crash_postgres, self.restart_postgres] if self.stack.postgres else []
        rarer = [self.kill_every_server, self.stop_server]
        faults: list[Callable[[], Awaitable[None]]] = []
        while len(faults) < count:
            faults += self.chance.sample(kinds, len(kinds)) + self.chance.sample(rarer, len(rarer))
        return faults[:count]

    async def kill_server(self) -> None:
        server = self.chance.choice(self.stack.servers)
        await asyncio.to_thread(server.kill)
        await asyncio.to_thread(server.start)

    async def kill_every_server(self) -> None:
        await asyncio.gather(*(asyncio.to_thread(server.kill) for server in self.stack.servers))
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in self.stack.servers))

    async def stop_server(self) -> None:
        server = self.chance.choice(self.stack.servers)
        if status := await asyncio.to_thread(server.stop):
            raise RuntimeError(f"After SIGTERM a server exited with {status}")
        await asyncio.to_thread(server.start)

    async def cut_sockets(self) -> None:
        for _ in range(5):
            for socket in list(self.club.sockets):
                if random.random() < 0.5:  # not `chance`: the schedule must not depend on who is connected
                    socket.transport.abort()
            await asyncio.sleep(0.2)

    async def restart_redis(self) -> None:
        self.stack.redis.kill()
        await self._pause()
        self.stack.redis.start()

    async def crash_postgres(self) -> None:
        await self._bounce_postgres(crash=True)

    async def restart_postgres(self) -> None:
        await self._bounce_postgres(crash=False)

    async def fail_writes(self) -> None:
        """It lasts until a player has been refused, which shows that writes did fail."""
        postgres, refusals = self.stack.postgres, self.club.ledger.refusals
        pids, refused = [server.process.pid for server in self.stack.servers], refusals["unavailable"]
        await asyncio.to_thread(postgres.fail_writes if postgres else lambda: limit_writes(pids, True))
        while refusals["unavailable"] == refused:
            await asyncio.sleep(0.05)
        if postgres:
            await self._bounce_postgres(crash=True)  # unable to write its log, it has given up by itself
        else:
            await self._pause()
            await asyncio.to_thread(limit_writes, pids, False)

    async def _bounce_postgres(self, crash: bool) -> None:
        assert self.stack.postgres
        await asyncio.to_thread(self.stack.postgres.stop, crash)
        await self._pause()
        await asyncio.to_thread(self.stack.postgres.start)

    async def _pause(self) -> None:
        await asyncio.sleep(self.chance.uniform(0.2, 3))
