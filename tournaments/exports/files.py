"""The downloads of a stored tournament."""

import json
from collections.abc import Iterator

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts import limits
from accounts.refusals import Refusal
from accounts.social import meeting
from games.notation import NOTATIONS
from matches import store
from matches.play import onlookers
from study.files import downloads, exports, history
from tournaments import names
from tournaments.director.contests import contest_of
from tournaments.models import Format, Game, Tournament

from . import sheet, trf

KINDS = ("trf", "csv", "games")


def kinds_of(tournament: Tournament) -> list[str]:
    """TRF holds one game between two in each round, and in person the site has no games."""
    lacks = {"trf": tournament.system in ("heats", Format.ARENA), "games": tournament.in_person}
    return [kind for kind in KINDS if not lacks.get(kind)]


def download(request: HttpRequest, tournament: Tournament, kind: str) -> HttpResponseBase:
    if kind not in (kinds := kinds_of(tournament)):
        raise Refusal("invalid_export", _("This tournament can be exported as: %s.") % ", ".join(kinds))
    limits.check_visitor("exports" if kind == "games" else "replays", request)
    stem = slugify(tournament.name) or tournament.pk
    if kind == "games":
        extension, media_type = history.file_type(tournament.game)
        return downloads.stream(request, _games(tournament, request.user), f"{stem}.{extension}", media_type)
    contest = contest_of(tournament)
    called = {
        pk: each.name for pk, each in names.of(tournament, names.eyes(request.user, tournament)).items()
    }
    if kind == "csv":
        return downloads.download(
            exports.File(f"{stem}.csv", "text/csv", sheet.write(tournament.system, contest, called))
        )
    began, ended = (at and timezone.localdate(at) for at in (tournament.started_at, tournament.finished_at))
    text = trf.write(trf.Heading(tournament.name, tournament.format, began, ended), contest, called)
    return downloads.download(exports.File(f"{stem}.trf", "text/plain", text))


def _games(tournament: Tournament, viewer: meeting.Viewer) -> Iterator[bytes]:
    """The matches that are over and exist for the viewer, in the order of play, a few at a time."""
    games = Game.objects.filter(pairing__tournament=tournament, match__isnull=False).exclude(result="")
    if tournament.club is not None:  # a pupil who has left the class takes their matches along
        games = onlookers.watchable(games, viewer, "match")
    rows = list(
        games.order_by("pairing__round", "pairing__table", "number").values_list(
            "match", "pairing__round", "pairing__table"
        )
    )
    for start in range(0, len(rows), history.BATCH):
        batch = rows[start : start + history.BATCH]
        tables = {table.id: table for table in store.read_through([row[0] for row in batch])}
        yield "".join(
            exports.as_notation(tables[match_id], {"Event": tournament.name, "Round": f"{number}.{board}"})
            if tournament.game in NOTATIONS
            else json.dumps({**exports.as_json(tables[match_id]), "round": number, "table": board}) + "\n"
            for match_id, number, board in batch
            if match_id in tables and tables[match_id].over
        ).encode()
