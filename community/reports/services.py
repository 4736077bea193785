from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.players import check_not_oneself
from accounts.refusals import Refusal
from community.chat import rooms
from community.chat.models import Message
from matches.core.table import Table
from matches.play.onlookers import table_for
from matches.play.snapshots import Json

from . import evidence
from .models import Report


def report(
    reporter: User,
    player: User,
    reason: str,
    details: str = "",
    match: str | None = None,
    message: int | None = None,
) -> Report:
    """Queues a report. It copies what the two said in `match` or, with none, wherever they last talked."""
    check_not_oneself(reporter, player)
    table = table_for(match, reporter) if match else None
    said = chosen_message(reporter, player, table, message)
    if table and not said and not table.player(player.pk):
        raise Refusal("invalid_match", _("That player has no seat in this match."))
    limits.check("reports", reporter.pk)
    chat = evidence.at_table(table, reporter, player, said) if table else evidence.anywhere(reporter, player)
    terms = {"reporter": reporter, "player": player, "reason": reason, "details": details}
    match_id = table.id if table else chat[-1]["match"] if chat else None
    # Sent again, by Back or a retry, it is the same report.
    waiting = Report.objects.filter(**terms, match=match_id, verdict=Report.Verdict.WAITING)
    same = next((each for each in waiting if _chosen(each.chat) == _chosen(chat)), None)
    filed = same or Report(**terms, match_id=match_id)
    filed.chat = [line for line in filed.chat if line not in chat] + chat
    filed.save()
    return filed


def chosen_message(reporter: User, player: User, table: Table | None, message: int | None) -> Message | None:
    if message is None:
        return None
    said = rooms.said_in(table, reporter.pk).filter(pk=message, author=player).first() if table else None
    if said is None:
        raise Refusal("invalid_message", _("That player sent no such message at this table."))
    return said


def _chosen(chat: list[Json]) -> list[str]:
    return [line["at"] for line in chat if line["chosen"]]
