"""Real matches for `scripts/screenshots`, played to a moment that shows each well. The names are made up."""

import time
from itertools import cycle
from types import SimpleNamespace
from typing import NamedTuple

from django.core.management import call_command
from django.test import Client

from accounts.models import User
from clubs import membership
from clubs import tables as club_tables
from clubs.classes import pupils
from config.demo import selfplay
from matches.play import services
from study.reviews import queue as review_queue
from study.reviews import services as reviews
from tournaments.director import rounds
from tournaments.entering import entries, name_lists
from tournaments.organising import rulings, terms

ITALIAN_GAME = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 b1c3 f6e4"
LEGALS_MATE = "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5"
PUPILS = ["Ana", "Bento", "Cecília", "Davi", "Elisa", "Felipe", "Gabi", "Heitor"]
RAPID = {"kind": "fischer", "base": 600, "increment": 0}
SLOW = {"kind": "days", "days": 3}


class Site(NamedTuple):
    session: str
    """The cookie of the player whose turn it is at every table."""
    tables: dict[str, str]
    tournament: str
    classroom: int
    reviewed: str


def arrange():
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    me, *others = [User.objects.create_user(name) for name in ("arara", "boto", "capivara", "tucano")]
    User.objects.update(mail_notices=User.MailNotices.NEVER)  # or the inbox opens with a warning
    tables = {
        "draughts": _played_until(_skirmish, me, others[1:2], "draughts", SLOW),
        "truco": _played_until(_last_card_of_a_trick, me, others, "truco", SLOW),
        "uno": _played_until(_good_hand, me, others, "uno", SLOW),
        "chess": _chess(me, others[0], ITALIAN_GAME),
    }
    browser = Client()
    browser.force_login(me)
    ids = {game: table.id for game, table in tables.items()}
    return Site(browser.session.session_key, ids, _tournament(me), _class(me), _reviewed(me, others[1]))


def _tournament(organiser):
    """A Swiss in person, with three of its five rounds played."""
    swiss = terms.create(
        organiser, name="Copa da Escola", game="draughts", format="swiss", rounds=5, in_person=True
    )
    entries.enter_names(swiss.pk, name_lists.read("\n".join(PUPILS)))
    results = cycle(["1-0", "0-1", "1-0", "1/2-1/2", "1-0"])
    for _round in range(3):
        rounds.start_next(swiss.pk)
        for pairing in swiss.pairings.filter(result="").order_by("table"):
            rulings.set_result(swiss.pk, organiser, pairing.pk, next(results))
    return swiss.pk


def _class(teacher):
    """In the middle of a lesson, with every pupil at a board."""
    room = membership.start(teacher, "5º ano B", "class")
    pupils.add(room, teacher, PUPILS)
    children = pupils.by_name(room)
    for number, (one, other) in enumerate(zip(children[::2], children[1::2], strict=True)):
        table = services.join(club_tables.open_table(room, one, "draughts", clock=RAPID).id, other)
        while not table.over and table.seq < 8 + 3 * number:
            table = selfplay.step(table)
    return room.pk


def _reviewed(me, other):
    table = _chess(me, other, LEGALS_MATE)
    review = reviews.ask_of_match(table, SimpleNamespace(user=me))
    while not review.done:
        if not review_queue.step():
            time.sleep(1)  # the engine was too slow to start, and will be tried again
        review.refresh_from_db()
    return table.id


def _start(me, others, game, clock):
    table = services.open_table(me, game, seats=len(others) + 1, clock=clock, rated=True)
    for other in others:
        table = services.join(table.id, other)
    return table


def _chess(me, other, actions):
    while (table := _start(me, [other], "chess", RAPID)).seat_of(me.pk) != 0:
        selfplay.act(table, 0, "abort")
    for action in actions.split():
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
