"""Plays scripted tables, and times each move from one player's send to an opponent's receipt."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from benchmarks.servers.process import Server, Table

from .wire import Wire, frame

PATIENCE = 180


class Run(NamedTuple):
    rate: float
    """Moves a second."""
    cpu: float
    """The server's milliseconds a move."""
    p50: float
    p99: float
    client_cpu: float
    megabytes: float


@dataclass
class Sitting:
    """A table with a socket open at every seat."""

    server: Server
    table: Table
    wires: list[Wire]
    awaited: tuple[int, int] | None = None
    """The seat that must hear of the move under way, and the length of the log that it must see."""
    heard: asyncio.Future[float] = field(default_factory=asyncio.Future)

    def __post_init__(self) -> None:
        self.frames = [
            frame(self.server.act(self.table, seq, move).encode())
            for seq, move in enumerate(self.table.moves)
        ]
        for seat, wire in enumerate(self.wires):
            wire.on_text = partial(self._hear, seat)

    def _hear(self, seat: int, text: bytes) -> None:
        seq = self.server.seq_in(text, self.wires[seat])
        if (seat, seq) == self.awaited:
            self.awaited = None
            self.heard.set_result(time.perf_counter())

    async def move(self) -> float:
        """Plays the next move, and returns its seconds."""
        seq, moves = self.table.played, self.table.moves
        mover, following = moves[seq].seat, moves[min(seq + 1, len(moves) - 1)].seat
        self.awaited = (following if following != mover else (mover + 1) % len(self.wires), seq + 1)
        self.heard = asyncio.Future()
        sent = time.perf_counter()
        self.wires[mover].transport.write(self.frames[seq])
        seconds = await self.heard - sent
        self.table.played += 1
        return seconds


async def sit(server: Server, tables: Sequence[Table]) -> list[Sitting]:
    door = asyncio.Semaphore(20)

    async def one(table: Table) -> Sitting:
        async with door:
            return Sitting(
                server, table, [await server.connect(table, seat) for seat in range(len(table.keys))]
            )

    return await asyncio.gather(*map(one, tables))


def stand(sittings: Sequence[Sitting]) -> None:
    for sitting in sittings:
        for wire in sitting.wires:
            wire.transport.close()


async def play(sittings: Sequence[Sitting], until: int, at_once: int = 50, rate: float | None = None) -> Run:
    """Plays each table up to ply `until`: as fast as the server answers, or at `rate` moves a second."""
    server, waiting = sittings[0].server, iter(sittings)
    times: list[float] = []

    async def lane(number: int) -> None:
        turn = number
        for sitting in waiting:
            while sitting.table.played < min(until, len(sitting.table.moves)):
                if rate:
                    await asyncio.sleep(began + turn / rate - time.perf_counter())
                    turn += at_once
                times.append(await sitting.move())

    cpu, client_cpu, began = server.cpu_seconds(), time.process_time(), time.perf_counter()
    await asyncio.wait_for(asyncio.gather(*map(lane, range(at_once))), PATIENCE)
    seconds, centiles = time.perf_counter() - began, statistics.quantiles(times, n=100)
    return Run(
        rate=len(times) / seconds,
        cpu=1000 * (server.cpu_seconds() - cpu) / len(times),
        p50=1000 * centiles[49],
        p99=1000 * centiles[98],
        client_cpu=1000 * (time.process_time() - client_cpu) / len(times),
        megabytes=server.megabytes(),
    )


async def run(
    server: Server,
    tables: Sequence[Table],
    warm: int,
    until: int,
    at_once: int = 50,
    rate: float | None = None,
) -> Run:
    """Connects, plays up to ply `warm` untimed, and times the rest."""
    sittings = await sit(server, tables)
    await play(sittings, warm)
    result = await play(sittings, until, at_once, rate)
    stand(sittings)
    await asyncio.sleep(0.3)  # for the server to see them go
    return result


def median(runs: Sequence[Run]) -> Run:
    return Run(*map(statistics.median, zip(*runs, strict=True)))
