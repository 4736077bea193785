"""What a notice says, from its table as that stands now."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts import preferences
from accounts.models import User
from games.ratings.skill import shown_change
from matches import store
from matches.core.controls import offer_to
from matches.core.endings import ended_by
from matches.core.play import MISSES_ALLOWED
from matches.core.table import Player, Table
from matches.models import Result
from matches.play import dates, words
from matches.store.writing import moment

from .models import Kind, Notice


@dataclass(frozen=True, slots=True)
class Message:
    notice: Notice
    title: str
    body: str


@contextmanager
def as_read_by(user: User) -> Iterator[None]:
    """Their language and zone, for words written outside a request of theirs."""
    with translation.override(preferences.unprompted_language(user)), timezone.override(None):
        preferences.activate(user)
        yield


def messages(notices: Iterable[Notice]) -> list[Message]:
    notices = list(notices)
    tables = {table.id: table for table in store.load_many({n.match_id for n in notices if n.match_id})}
    found = []
    for notice in notices:
        if notice.match_id is None:
            found.append(Message(notice, *_about_vacation(notice.kind)))
        elif (table := tables.get(notice.match_id)) and (me := table.player(notice.user_id)):
            found.append(Message(notice, _title(notice.kind, table, me), _body(notice.kind, table, me)))
    return found


def _about_vacation(kind: str) -> tuple[str, str]:
    if kind == Kind.VACATION_STARTED:
        body = _("Your time was running out, so your clocks have stopped. End it when you are back.")
        return _("Your vacation has started"), body
    return _("Your vacation is over"), _("You have used this year’s days, and your clocks are running again.")


def _title(kind: str, table: Table, me: Player) -> str:
    names = {"game": _(table.game.name)}
    if kind == Kind.INVITATION:
        host = next(player for player in table.players if player.creator)
        return _("%(name)s invites you to play %(game)s") % {
            **names,
            "name": words.player(host.shown_name, None),
        }
    if kind == Kind.OFFER and offer_to(table, me.seat) == "takeback":
        return _("%(game)s: your opponent asks to take a move back") % names
    by_kind: dict[str, str] = {
        Kind.TURN: _("%(game)s: it is your turn"),
        Kind.REMINDER: _("%(game)s: your time is running out"),
        Kind.STARTED: _("%(game)s: your match has started"),
        Kind.CALL: _("%(game)s: the table is waiting for you"),
        Kind.OFFER: _("%(game)s: you are offered a draw"),
        Kind.REPLACED: _("%(game)s: a bot has taken your seat"),
    }
    return (by_kind.get(kind) or _result_title(table, me)) % names


def _result_title(table: Table, me: Player) -> str:
    reason = table.outcome and table.outcome.reason
    if reason == "declined":
        return _("%(game)s: your invitation was declined")
    if reason == "expired":
        return _("%(game)s: the table was closed")
    titles = {
        Result.WIN: _("%(game)s: you won"),
        Result.LOSS: _("%(game)s: you lost"),
        Result.DRAW: _("%(game)s: it is a draw"),
        None: _("%(game)s: the match was called off"),
    }
    return titles[table.result(me.seat)]


def _body(kind: str, table: Table, me: Player) -> str:
    others = {p.seat: words.player(p.shown_name, p.bot_level) for p in table.players if p is not me}
    company = (
        words.company(table.game, me.seat, others) if table.started_at else words.listed(others.values())
    )
    clock = words.clock(table.terms.clock.spec if table.terms.clock else None)
    if kind == Kind.INVITATION:
        parts = [
            _(table.game.rule_sets[table.terms.setup.rules].label),
            clock,
            words.rated(table.terms.rated),
        ]
    elif kind == Kind.RESULT and table.outcome:
        parts = [company, _ending(table, table.outcome.reason, me), _rating(me)]
    elif kind in (Kind.STARTED, Kind.CALL):
        parts = [company, clock]
    elif kind == Kind.REPLACED:
        parts = [company, _("You missed three turns in a row, so a bot took your seat.")]
    else:
        parts = [company, "" if kind == Kind.OFFER else _at_stake(table, me), _play_by(table, me)]
    return " · ".join(filter(None, parts))


def _ending(table: Table, reason: str, me: Player) -> str:
    seat = ended_by(table)
    if seat is None or reason not in words.ENDINGS:
        return words.reason(table.game, reason)
    named, own = words.ENDINGS[reason]
    other = next(player for player in table.players if player.seat == seat)
    return str(own) if other is me else named % {"name": words.player(other.shown_name, other.bot_level)}


def _at_stake(table: Table, me: Player) -> str:
    if table.play.misses[me.seat] == MISSES_ALLOWED - 1:
        return _("Miss one more turn and you lose your seat")
    return words.offer(offer_to(table, me.seat))


def _play_by(table: Table, me: Player) -> str:
    seconds = table.deadline_of(me.seat)
    if seconds is None:
        return ""
    local = timezone.localtime(moment(seconds))
    return _("Play by %(day)s at %(time)s") % {"day": dates.day(local), "time": f"{local:%H:%M}"}


def _rating(me: Player) -> str:
    if me.rating is None or me.rating_after is None:
        return ""
    change = shown_change(me.rating, me.rating_after)
    return _("Rating %(rating)d (%(change)s)") % {
        "rating": round(me.rating_after),
        "change": words.signed(change),
    }
