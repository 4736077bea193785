"""A player's finished matches as one file, made a few matches at a time."""

import json
from collections.abc import Iterable, Iterator

from django.db.models import Q

from accounts.models import User
from accounts.social import meeting
from games.engines import GAMES
from games.notation import NOTATIONS
from matches import store
from matches.core.table import Table
from matches.models import Seat
from matches.play.onlookers import watchable

from .exports import as_json, as_notation

BATCH = 20
JSON_LINES = "application/x-ndjson"


def file_type(game: str | None) -> tuple[str, str]:
    """The extension and media type of one game's history, or of every game's."""
    notation = NOTATIONS.get(game or "")
    return (notation.extension, notation.media_type) if notation else ("jsonl", JSON_LINES)


def history_file(
    user_id: int, game: str | None, with_private: bool, viewer: meeting.Viewer = None
) -> Iterator[bytes]:
    """`with_private` is for the player alone. Anyone else gets the public matches that exist for them."""
    write = as_notation if game in NOTATIONS else _json_line
    for match_ids in _batches(user_id, game, with_private, viewer):
        # Past the cache, or a long history would push the live tables out of it.
        tables = {table.id: table for table in store.read_records(match_ids)}
        yield "".join(write(tables[id_]) for id_ in match_ids if id_ in tables).encode()


def _json_line(table: Table) -> str:
    return json.dumps(as_json(table)) + "\n"


def _batches(
    user_id: int, game: str | None, with_private: bool, viewer: meeting.Viewer
) -> Iterator[list[str]]:
    """Newest first. Each batch is its own query, so no cursor stays open while a slow client reads."""
    seats = Seat.objects.filter(user_id=user_id, finished_at__isnull=False)
    seats = seats.filter(game=game) if game else seats
    seats = seats if with_private else watchable(seats.filter(private=False), viewer, "match")
    rows = seats.order_by("-finished_at", "-match_id").values_list("finished_at", "match_id")
    older = Q()
    while batch := list(rows.filter(older)[:BATCH]):
        yield [match_id for _, match_id in batch]
        at, match_id = batch[-1]
        older = Q(finished_at__lte=at) & ~Q(finished_at=at, match_id__gte=match_id)


def files_for_archive(user: User) -> Iterator[tuple[str, Iterable[bytes]]]:
    """A file for each game in which the player has finished a match."""
    for game in GAMES:
        if Seat.objects.filter(user=user, game=game, finished_at__isnull=False).exists():
            yield f"matches/{game}.{file_type(game)[0]}", history_file(user.pk, game, with_private=True)
