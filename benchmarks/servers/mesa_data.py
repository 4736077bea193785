"""Seats players in a benchmark site's database, or reads its logs back. It prints JSON."""
# ruff: noqa: E402

import json
import secrets
import sys
import time
from collections import defaultdict
from dataclasses import replace
from functools import cache

import django

django.setup()

from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.db import transaction
from knox.models import AuthToken

from accounts.models import User
from benchmarks.load import games
from games.engines import GAMES
from matches.core import referee, seating
from matches.core.table import Player
from matches.models import Entry
from matches.play import opening, services

from .mesa import PASSWORD

DISTINCT_GAMES = 50
hashed = cache(make_password)


def open_table(number: int, plies: int, game: str, seats: int, bot: int) -> list[object]:
    """A live match with its clocks running: rated, unless it is against a bot."""
    now, dealt = time.time(), GAMES[game].dealt
    clock = {"kind": "turn", "seconds": 600} if dealt else {"kind": "fischer", "base": 3600, "increment": 2}
    empty = opening.empty_table(game, None, seats, None, None, clock, not bot, False, now)
    table = empty = replace(empty, terms=replace(empty.terms, seed=number.to_bytes(32)))
    keys = {}
    for _ in range(seats - bool(bot)):
        name = f"p{secrets.token_hex(6)}" if User.objects.exists() else "first"
        user = User.objects.create(username=name, password=hashed(PASSWORD))
        keys[user.pk] = AuthToken.objects.create(user, expiry=None)[1]
        table = seating.add(table, services.as_player(user, empty.terms), now)
    if bot:
        table = seating.add(table, Player(bot_level=bot), now)
    seed = number % DISTINCT_GAMES
    moves = games.chess(seed, plies) if game == "chess" else games.script(table.play.state, seed, plies)
    for seat, action in moves[:2]:  # until both sides have moved, a 30-second timer stands in for the clock
        table = referee.act(table, seat, referee.Attempt(table.seq, action, now))
    services.save_new(empty, table)
    return [table.id, [keys[player.user_id] for player in table.players if player.user_id], moves, table.seq]


def logs() -> dict[str, list[str]]:
    found = defaultdict(list)
    for match_id, action in Entry.objects.order_by("match_id", "seq").values_list("match_id", "action"):
        found[match_id].append(action)
    return found


if __name__ == "__main__":
    match json.loads(sys.argv[1]):
        case ["open", count, *terms]:
            call_command("migrate", verbosity=0, skip_checks=True)
            with transaction.atomic():
                print(json.dumps([open_table(number, *terms) for number in range(count)]))
        case ["logs"]:
            print(json.dumps(logs()))
