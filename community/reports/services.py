from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.players import check_not_oneself
from accounts.refusals import Refusal
from community.chat import rooms, words
from community.chat.models import Message
from matches.core.table import Table
from matches.play.onlookers import table_for
from matches.play.snapshots import Json

from .models import Report

LINES_KEPT = 30


def report(
    reporter: User,
    player: User,
    reason: str,
    details: str = "",
    match: str | None = None,
    message: int | None = None,
) -> Report:
    """Queues a report. With a match, it takes a copy of what the two said there, up to `message`."""
    check_not_oneself(reporter, player)
    table = table_for(match, reporter) if match else None
    said = chosen_message(reporter, player, table, message)
    if table and not said and not table.player(player.pk):
        raise Refusal("invalid_match", _("That player has no seat in this match."))
    limits.check("reports", reporter.pk)
    return Report.objects.create(
        reporter=reporter,
        player=player,
        reason=reason,
        details=details,
        match_id=table.id if table else None,
        chat=_conversation(table, reporter, player, said) if table else [],
    )


def chosen_message(reporter: User, player: User, table: Table | None, message: int | None) -> Message | None:
    if message is None:
        return None
    said = rooms.said_in(table, reporter.pk).filter(pk=message, author=player).first() if table else None
    if said is None:
        raise Refusal("invalid_message", _("That player sent no such message at this table."))
    return said


def _conversation(table: Table, reporter: User, player: User, chosen: Message | None) -> list[Json]:
    between = rooms.said_in(table, reporter.pk).filter(Q(author=reporter) | Q(author=player))
    if chosen:
        between = between.filter(pk__lte=chosen.pk)
    return [
        {
            "reported_player": said.author == player,
            "text": words.wording(said.phrase, said.text),
            "at": said.at.isoformat(),
            "chosen": said == chosen,
        }
        for said in reversed(between[:LINES_KEPT])
    ]
