"""Players who behave as the table page does: reconnect anywhere, and resend what was not answered."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any

from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from tests.support.clients import Client
from tests.support.server import Server

Json = dict[str, Any]

BOARD = {"kind": "fischer", "base": 600, "increment": 2}
CARDS = {"kind": "turn", "seconds": 600}
TABLES: list[Json] = [
    {"game": "chess", "clock": BOARD, "rated": True},
    {"game": "draughts", "clock": BOARD, "rated": True},
    {"game": "truco", "clock": CARDS, "rated": True, "seats": 4},
    {"game": "uno", "clock": CARDS, "rated": True, "seats": 3},
    {"game": "truco", "clock": CARDS, "seats": 4, "bots": [1, 1]},
    {"game": "chess", "clock": {"kind": "days", "days": 1}, "rated": True},
    {"game": "truco", "clock": CARDS, "rated": True, "seats": 2},
    {"game": "draughts", "clock": BOARD, "bots": [1]},
    {"game": "uno", "clock": CARDS, "seats": 3, "bots": [1]},
]
RESIGN_AT = 150
REPEAT_SHARE = 0.05
RETRY_SECONDS = 0.3


@dataclass
class Ledger:
    """All that the players were told, and all that they sent."""

    acknowledged: set[tuple[str, int, int, str]] = field(default_factory=set)
    """Match, line number, seat and action, from a snapshot that showed a player their own action."""
    sent: set[tuple[str, int, int, str]] = field(default_factory=set)
    """Match, the seq seen, seat and action."""
    last_seen: dict[str, dict[str, Json]] = field(default_factory=dict)
    """By match and token, the newest snapshot."""
    refusals: Counter[str] = field(default_factory=Counter)
    games: Counter[str] = field(default_factory=Counter)


class Club:
    """A few accounts at many tables at once, so that matches which end together race for the same ratings."""

    def __init__(self, servers: Sequence[Server], tokens: Sequence[str], tables: int, seed: int) -> None:
        self.servers, self.tokens, self.seed = servers, tokens, seed
        self.ledger = Ledger()
        self.sockets: set[ClientConnection] = set()
        self.closing = False
        self.playing: list[str | None] = [None] * tables
        self.opened = 0

    async def keep_table(self, place: int) -> None:
        while not self.closing:
            number, self.opened = self.opened, self.opened + 1
            terms, chance = TABLES[number % len(TABLES)], random.Random(f"{self.seed} {number}")
            tokens = chance.sample(self.tokens, terms.get("seats", 2) - len(terms.get("bots", ())))
            match_id = (await self.ask(tokens[0], "POST", "matches/", terms, chance))["id"]
            for token in tokens[1:]:
                await self.ask(token, "POST", f"matches/{match_id}/join/", {}, chance)
            self.ledger.games[terms["game"]] += 1
            self.ledger.last_seen[match_id] = {token: {"version": -1} for token in tokens}
            self.playing[place] = match_id
            async with asyncio.TaskGroup() as seats:
                for token in tokens:
                    seats.create_task(Player(self, match_id, token, random.Random(chance.random())).play())
            self.playing[place] = None

    async def ask(
        self, token: str, method: str, path: str, body: Json | None, chance: random.Random, also: str = ""
    ) -> Json:
        """Asks any server until one answers. `also` is a refusal that will do for an answer."""
        while True:
            with suppress(OSError, HTTPException):
                client = Client(chance.choice(self.servers), token)
                answer = await asyncio.to_thread(client.request, method, path, body) or {}
                if "detail" not in answer or answer["code"] == also:
                    return answer
                self.ledger.refusals[answer["code"]] += 1
                if answer["code"] != "unavailable":
                    raise RuntimeError(f"{method} {path} was refused: {answer}")
            await asyncio.sleep(RETRY_SECONDS)


class Player:
    def __init__(
        self, club: Club, match_id: str, token: str, chance: random.Random, resign_at: int = RESIGN_AT
    ) -> None:
        self.resign_at = resign_at
        self.club, self.match_id, self.token, self.chance = club, match_id, token, chance
        self.shown: Json = {"version": -1, "outcome": None}
        self.pending: Json | None = None

    async def play(self) -> None:
        """Until it is shown the end. It never asks: a table that falls silent stays stuck, and is found."""
        headers = {"Authorization": f"Token {self.token}"}
        while not self.shown["outcome"]:
            address = f"{self.chance.choice(self.club.servers).ws_url}/ws/matches/{self.match_id}/"
            try:
                async with connect(
                    address, additional_headers=headers, proxy=None, ping_interval=None
                ) as socket:
                    self.club.sockets.add(socket)
                    try:
                        await self._converse(socket)
                    finally:
                        self.club.sockets.discard(socket)
            except (OSError, WebSocketException):
                await asyncio.sleep(RETRY_SECONDS)

    async def _converse(self, socket: ClientConnection) -> None:
        if self.pending:
            await socket.send(json.dumps(self.pending))
        while not self.shown["outcome"]:
            if not self.pending and (action := self._choice()):
                self.pending = {"type": "act", "seq": self.shown["seq"], "action": action}
                self.club.ledger.sent.add((self.match_id, self.shown["seq"], self.shown["you"], action))
                for _ in range(1 + (self.chance.random() < REPEAT_SHARE)):
                    await socket.send(json.dumps(self.pending))
            message = json.loads(await socket.recv())
            if message["type"] == "snapshot":
                self._note(message)
            elif message["type"] == "error":
                self.club.ledger.refusals[message["code"]] += 1
                if message["code"] == "unavailable" and self.pending:
                    await asyncio.sleep(RETRY_SECONDS)
                    await socket.send(json.dumps(self.pending))

    def _note(self, snapshot: Json) -> None:
        last, ledger = snapshot["last"], self.club.ledger
        if last and last["seat"] == snapshot["you"] and last["source"] == "player":
            ledger.acknowledged.add((self.match_id, last["seq"], last["seat"], last["action"]))
        if snapshot["version"] > self.shown["version"]:
            self.shown = snapshot
            ledger.last_seen[self.match_id][self.token] = {
                key: snapshot[key] for key in ("version", "seq", "outcome")
            }
        if self.pending and snapshot["seq"] > self.pending["seq"]:
            self.pending = None

    def _choice(self) -> str | None:
        shown = self.shown
        if "resign" not in shown.get("controls", ()) or shown["you"] not in shown["to_act"]:
            return None
        return (
            "resign"
            if self.club.closing or shown["seq"] >= self.resign_at
            else self.chance.choice(shown["legal"])
        )
