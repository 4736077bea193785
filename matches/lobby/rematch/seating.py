"""The table of a rematch: the same terms, people, bots and partners, and at a board the other colours."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from accounts.models import User
from games.engines.shuffle import cut_key, draw_seats
from matches.core import seating
from matches.core.table import Player, Table, in_joining_order
from matches.models import Presence
from matches.play import opening, services


def same_again(previous: Table, asker: User, users: Mapping[int, User], now: float) -> tuple[Table, Table]:
    """The new table while empty, and with everyone's seat."""
    terms, setup, game = previous.terms, previous.terms.setup, previous.game
    clock = terms.clock and terms.clock.spec
    empty = opening.empty_table(
        setup.game,
        setup.rules,
        setup.seats,
        setup.options,
        setup.position,
        clock,
        terms.rated,
        terms.private,
        now,
    )
    players = sorted(in_joining_order(previous.players), key=lambda player: player.user_id != asker.pk)
    if not game.dealt:
        empty = replace(empty, terms=replace(empty.terms, seed=_seed_that_moves_on(players)))

    table = empty
    for old in players:
        new = (
            services.as_player(users[old.user_id], terms) if old.user_id else Player(bot_level=old.bot_level)
        )
        if old.user_id == asker.pk:
            new = replace(new, creator=True, presence=Presence.HELD if game.dealt else Presence.JOINED)
        elif old.user_id:
            new = replace(new, presence=Presence.INVITED)
        table = seating.add(table, new, now)
    if game.two_sides:
        partnered = zip(table.players, players, strict=True)
        table = replace(
            table, players=tuple(replace(new, party=game.side(old.seat)) for new, old in partnered)
        )
    return empty, table


def _seed_that_moves_on(players: list[Player]) -> bytes:
    """Seats always follow from the seed. A board game's does nothing else, so it can be chosen for them."""
    wanted = [(player.seat + 1) % len(players) for player in players]
    while True:
        seed = secrets.token_bytes(32)
        if draw_seats(cut_key(seed, [""] * len(players)), range(len(players))) == wanted:
            return seed
