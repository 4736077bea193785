"""Real matches for `scripts/screenshots`, played up to a moment that shows each game well."""

from typing import NamedTuple

from django.core.management import call_command
from django.test import Client

from accounts.models import User
from config.demo import selfplay
from matches.play import services

ITALIAN_GAME = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 b1c3 f6e4"
RAPID = {"kind": "fischer", "base": 600, "increment": 0}
SLOW = {"kind": "days", "days": 3}


class Site(NamedTuple):
    session: str
    """The cookie of the player whose turn it is at every table."""
    tables: dict[str, str]


def arrange():
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    me, *others = [User.objects.create_user(name) for name in ("arara", "boto", "capivara", "tucano")]
    tables = {
        "draughts": _played_until(_skirmish, me, others[1:2], "draughts", SLOW),
        "truco": _played_until(_last_card_of_a_trick, me, others, "truco", SLOW),
        "uno": _played_until(_good_hand, me, others, "uno", SLOW),
        "chess": _chess(me, others[0]),
    }
    browser = Client()
    browser.force_login(me)
    return Site(browser.session.session_key, {game: table.id for game, table in tables.items()})


def _start(me, others, game, clock):
    table = services.open_table(me, game, seats=len(others) + 1, clock=clock, rated=True)
    for other in others:
        table = services.join(table.id, other)
    return table


def _chess(me, other):
    while (table := _start(me, [other], "chess", RAPID)).seat_of(me.pk) != 0:
        selfplay.act(table, 0, "abort")
    for action in ITALIAN_GAME.split():
        table = selfplay.act(table, table.to_act[0], action)
    return table


def _played_until(suits, me, others, game, clock):
    while True:
        table = _start(me, others, game, clock)
        seat = table.seat_of(me.pk)
        while not (table := selfplay.step(table)).over:
            state = table.play.state
            if seat in state.to_act and suits(table.seq, state.view(seat), state.legal(seat)):
                return table


def _skirmish(seq, view, legal):
    return seq >= 12 and len(legal) > 3


def _last_card_of_a_trick(seq, view, legal):
    return view["phase"] == "play" and len(view["trick"]) == len(view["hand"]) == 3 and any(view["score"])


def _good_hand(seq, view, legal):
    playable = {action.split(":")[1] for action in legal if action.startswith("play:")}
    return seq >= 8 and len(view["hand"]) >= 5 and len(playable) >= 2 and not view["pending"]
