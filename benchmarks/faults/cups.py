"""Tournaments of every format, which are played to their podiums while the faults come."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from .players import BOARD, CARDS, RETRY_SECONDS, Club, Json, Player

CUPS: list[Json] = [
    {"format": "swiss", "game": "chess", "clock": BOARD, "rated": True, "rounds": 3},
    {"format": "knockout", "game": "truco", "clock": CARDS, "best_of": 3},
    {"format": "round_robin", "game": "draughts", "clock": BOARD},
    {"format": "knockout", "game": "uno", "clock": CARDS, "seats": 3},
    {"format": "arena", "game": "chess", "clock": BOARD},
]
RESIGN_AT = 6
ARENA_GAMES = 8
STALL_SECONDS = 240
OPENED = """
import json
from matches.models import Match
print(json.dumps(list(Match.objects.exclude(origin="").values_list("id", "origin"))))
"""


class Held(NamedTuple):
    """A finished tournament, as its routes describe it."""

    id: str
    format: str
    pairings: list[Json]
    points: dict[int, float]
    winners: dict[str, set[int]]
    """By match, the entries that its players were shown to have won."""


class Series:
    """One kind of tournament, over and over, among people of its own: an arena pairs nobody who is busy."""

    def __init__(self, club: Club, terms: Json, tokens: Sequence[str]) -> None:
        self.club, self.terms, self.tokens, self.chance = club, terms, tokens, random.Random(club.seed)
        self.held: list[Held] = []

    async def keep_going(self) -> None:
        while not self.club.closing:
            self.held.append(await self._hold(self.terms))

    async def _hold(self, terms: Json) -> Held:
        """The directors start it, and every round: the servers race for each."""
        body = {"name": "Copa", "break_seconds": 0, "grace_seconds": 600, **terms}
        cup_id = (await self._ask("POST", "tournaments/", body))["id"]
        route = f"tournaments/{cup_id}/"
        entries = {
            token: (await self._ask("POST", f"{route}entries/", {}, token))["id"] for token in self.tokens
        }
        await self._ask("PATCH", route, {"starts_at": datetime.now(UTC).isoformat()})
        winners: dict[str, set[int]] = {}
        version, changed_at, ending = None, time.monotonic(), False
        async with asyncio.TaskGroup() as seats:
            while (state := await self._ask("GET", route))["status"] != "finished":
                if state["version"] != version:
                    version, changed_at = state["version"], time.monotonic()
                elif time.monotonic() - changed_at > STALL_SECONDS:
                    raise RuntimeError(f"Tournament {cup_id} stood still")
                for pairing in await self._pairings(route, state["round"], state["round"]):
                    tokens = [token for token, entry in entries.items() if entry in pairing["entries"]]
                    for match_id in set(pairing["matches"]) - winners.keys():
                        won = winners[match_id] = set()
                        self.club.ledger.last_seen[match_id] = {token: {"version": -1} for token in tokens}
                        self.club.ledger.games[terms["game"]] += 1
                        for token in tokens:
                            seats.create_task(self._play(match_id, token, entries[token], won))
                if terms["format"] == "arena" and len(winners) < ARENA_GAMES:
                    await asyncio.gather(
                        *(self._ask("PUT", f"{route}presence/", {}, token) for token in entries)
                    )
                elif terms["format"] == "arena" and not ending:
                    ending = bool(await self._ask("POST", f"{route}finish/", {}, also="finished"))
                await asyncio.sleep(RETRY_SECONDS)
        rows = (await self._ask("GET", f"{route}standings/"))["results"]
        pairings = await self._pairings(route, 1, state["round"])
        return Held(cup_id, terms["format"], pairings, {row["entry"]: row["points"] for row in rows}, winners)

    async def _play(self, match_id: str, token: str, entry: int, winners: set[int]) -> None:
        player = Player(self.club, match_id, token, random.Random(self.chance.random()), RESIGN_AT)
        await player.play()
        if player.shown["you"] in player.shown["outcome"]["winners"]:
            winners.add(entry)

    async def _pairings(self, route: str, first: int, last: int) -> list[Json]:
        rounds = [await self._ask("GET", f"{route}rounds/{n}/") for n in range(max(1, first), last + 1)]
        return [pairing for each in rounds for pairing in each["pairings"]]

    async def _ask(
        self, method: str, path: str, body: Json | None = None, token: str = "", also: str = ""
    ) -> Json:
        return await self.club.ask(token or self.tokens[0], method, path, body, self.chance, also)


def problems(cup: Held, opened: Sequence[str]) -> Iterator[str]:
    """`opened` are all the matches that the database has from this tournament."""
    listed = [match_id for pairing in cup.pairings for match_id in pairing["matches"]]
    if sorted(listed) != sorted(opened):
        yield f"Tournament {cup.id} lists {len(listed)} matches, and opened {len(opened)}"
    earned = Counter[int]()
    for pairing in cup.pairings:
        entries, matches = pairing["entries"], pairing["matches"]
        if len(entries) == 1:
            earned[entries[0]] += pairing["result"] == "+-"
        elif not matches or (len(matches) > 1 and cup.format != "knockout"):
            yield f"Pairing {pairing['id']} of tournament {cup.id} has {len(matches)} matches"
        else:
            # Whoever won the last game has won the pairing: no game here lasts long enough to be drawn.
            earned.update(cup.winners.get(matches[-1], ()))
    if wrong := {entry: points for entry, points in cup.points.items() if points != earned[entry]}:
        yield f"Tournament {cup.id} gives the points {wrong}, where its players won {dict(earned)}"
