"""The demo's players, and the rated matches that they play."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from django.db.models import QuerySet

from accounts.models import User
from games.engines import GAMES
from matches.core.play import ACCEPT_DRAW, OFFER_DRAW
from matches.core.table import Table
from matches.lobby.pairing import pools
from matches.models import Match, Seat, Status
from matches.play import services

from . import selfplay

LEVELS = {
    "demo-bot-arara": 3,
    "demo-bot-boto": 2,
    "demo-bot-capivara": 2,
    "demo-bot-mico": 1,
    "demo-bot-tatu": 1,
    "demo-bot-tucano": 3,
}
LONGEST_BOARD_GAME = 160
"""Bots in a hurry can shuffle pieces for ever. After so many moves they agree to a draw."""


def accounts() -> list[User]:
    """The bots' accounts, made if need be. They have no password, so nobody can sign in to them."""
    return [User.objects.named(name).first() or User.objects.create_user(name) for name in LEVELS]


def finished() -> QuerySet[Match]:
    """The league's matches: not the tournaments', nor those that visitors have played."""
    opened = Seat.objects.filter(creator=True, user__username__in=LEVELS).values("match")
    return Match.objects.filter(status=Status.FINISHED, origin="", pk__in=opened)


def play(rounds: int) -> Iterator[Table]:
    """A match of each game a round, as each ends."""
    players = accounts()
    draw = Random()
    clocks = {game.key: cycle(pools.offered(game).values()) for game in GAMES.values()}
    for _round in range(rounds):
        for game in GAMES.values():
            host, *guests = draw.sample(players, game.default_seats)
            table = services.open_table(
                host, game.key, seats=game.default_seats, clock=next(clocks[game.key]), rated=True
            )
            for guest in guests:
                table = services.join(table.id, guest)
            yield to_the_end(table)


def to_the_end(table: Table) -> Table:
    while not table.over:
        if table.seq >= LONGEST_BOARD_GAME and not table.game.dealt:
            return selfplay.act(selfplay.act(table, 0, OFFER_DRAW), 1, ACCEPT_DRAW)
        table = selfplay.step(table, LEVELS)
    return table
