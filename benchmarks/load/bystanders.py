"""People who are only playing, while something else is done to the server."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle

from benchmarks.servers.process import Server, Table

from .driver import Sitting, sit, stand

TABLES, PLIES = 40, 100
MOVES_A_SECOND = 25


@dataclass
class Felt:
    """What they felt, and what the server spent meanwhile."""

    moves: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    cpu_seconds: float = 0
    seconds: float = 0

    def centile(self, number: int) -> float:
        """In milliseconds."""
        return 1000 * statistics.quantiles(self.moves, n=100, method="inclusive")[number - 1]


@asynccontextmanager
async def watching_memory(server: Server, felt: Felt) -> AsyncIterator[None]:
    """The server's own memory is sampled. Its workers are counted at the ends: finding them is slow."""
    own: list[float] = []

    def read_own() -> float:
        return sum(process.memory_info().rss for process in server.processes) / 1e6

    async def sample() -> None:
        while True:
            own.append(read_own())
            await asyncio.sleep(0.05)

    felt.megabytes.append(server.megabytes())
    sampler, cpu, began = asyncio.create_task(sample()), server.cpu_seconds(), time.perf_counter()
    try:
        yield
    finally:
        sampler.cancel()
    felt.cpu_seconds, felt.seconds = server.cpu_seconds() - cpu, time.perf_counter() - began
    felt.megabytes.append(server.megabytes() + max([0, *(each - read_own() for each in own)]))


@asynccontextmanager
async def bystanders(server: Server, tables: Sequence[Table]) -> AsyncIterator[Felt]:
    """A move falls due at a steady rate, whether or not the last one has been answered."""
    felt, sittings, moving = Felt(), await sit(server, tables), dict[str, asyncio.Task[None]]()

    async def move(sitting: Sitting) -> None:
        felt.moves.append(await sitting.move())
        del moving[sitting.table.id]

    async def keep_moving() -> None:
        for sitting in cycle(sittings):
            if sitting.table.id not in moving and sitting.table.played < len(sitting.table.moves):
                moving[sitting.table.id] = asyncio.create_task(move(sitting))
            await asyncio.sleep(1 / MOVES_A_SECOND)

    playing = asyncio.create_task(keep_moving())
    try:
        async with watching_memory(server, felt):
            yield felt
        await asyncio.sleep(2 / MOVES_A_SECOND)
    finally:
        playing.cancel()
        await asyncio.wait_for(asyncio.gather(*moving.values()), 120)
        stand(sittings)
