"""What a report copies from the chat: only what the reporter and the player said to each other."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from community.chat import rooms, words
from community.chat.models import Message, Room
from matches.core.table import Table
from matches.models import Seat
from matches.play.snapshots import Json

LATEST_LINES = 200
LINES_AROUND = 30
MATCHES_OFFERED = 5


def at_table(table: Table, reporter: User, player: User, chosen: Message | None) -> list[Json]:
    """The latest lines, and however long ago it was, the chosen one with those before and after it."""
    between = rooms.said_in(table, reporter.pk).filter(author__in=[reporter, player])
    lines = set(between[:LATEST_LINES])
    if chosen:
        lines |= {*between.filter(pk__lte=chosen.pk)[:LINES_AROUND]}
        lines |= {*between.filter(pk__gt=chosen.pk).reverse()[:LINES_AROUND]}
    return _copied(lines, player, chosen)


def anywhere(reporter: User, player: User) -> list[Json]:
    """The latest lines from every room that the two have shared, if the player spoke there."""
    same_room = Message.objects.filter(match=OuterRef("match"), room=OuterRef("room"))
    seated = Q(Exists(Seat.objects.filter(match=OuterRef("match"), user=reporter)), room=Room.PLAYERS)
    theirs = Message.objects.filter(seated | Exists(same_room.filter(author=reporter)), author=player)
    answers = Message.objects.filter(Exists(same_room.filter(author=player)), author=reporter)
    lines = [*theirs.order_by("-pk")[:LATEST_LINES], *answers.order_by("-pk")[:LATEST_LINES]]
    return _copied(set(sorted(lines, key=lambda said: said.pk)[-LATEST_LINES:]), player, None)


def shared_matches(reporter: User, player: User) -> QuerySet[Seat]:
    """The reporter's seats in the latest matches that the two played."""
    seats = Seat.objects.filter(user=reporter, match__seats__user=player, match__started_at__isnull=False)
    return seats.select_related("match").order_by("-match__started_at")[:MATCHES_OFFERED]


def _copied(lines: set[Message], player: User, chosen: Message | None) -> list[Json]:
    return [
        {
            "reported_player": said.author_id == player.pk,
            "text": words.wording(said.phrase, said.text),
            "at": said.at.isoformat(),
            "chosen": said == chosen,
            "match": said.match_id,
        }
        for said in sorted(lines, key=lambda said: said.pk)
    ]
