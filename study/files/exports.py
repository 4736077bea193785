"""A match as a file: in its game's notation if it has one, and else as JSON."""

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.bots.catalogue import character
from games.notation import NOTATIONS, UNFINISHED, Record, result_for, write_game
from games.ratings.skill import shown_change
from matches.core.table import Player, Table
from matches.models import Status
from matches.play.snapshots import shuffle_part

_TERMINATIONS = {"timeout": "time forfeit", "abandonment": "abandoned"}


class File(NamedTuple):
    name: str
    media_type: str
    text: str


def export(table: Table) -> File:
    if table.game.dealt and not table.over:
        raise Refusal("not_finished", _("A card match can be downloaded once it has ended."), 409)
    if table.status == Status.OPEN:
        raise Refusal("not_started", _("The match has not started yet."), 409)
    name = f"mesa-aberta-{table.game.key}-{table.id}"
    if notation := NOTATIONS.get(table.game.key):
        return File(f"{name}.{notation.extension}", notation.media_type, as_notation(table))
    return File(f"{name}.json", "application/json", json.dumps(as_json(table), ensure_ascii=False, indent=1))


def as_notation(table: Table, tags: dict[str, str] | None = None) -> str:
    labels = [move.label for move in table.play.moves]
    return write_game(as_record(table, tags), labels=labels if all(labels) else None)


def as_record(table: Table, tags: dict[str, str] | None = None) -> Record:
    setup = table.terms.setup
    decided = table.outcome if table.status == Status.FINISHED else None
    result = result_for(decided.winners) if decided else UNFINISHED
    actions = [move.action for move in table.play.moves]
    tags = _tags(table) | (tags or {})
    return Record(setup.game, setup.rules, tags, actions, setup.position, result)


def as_json(table: Table) -> dict[str, Any]:
    """It shows the seed and every covered card, so a card match must have ended."""
    assert table.over or not table.game.dealt
    terms, setup = table.terms, table.terms.setup
    in_force = {move.seq for move in table.play.moves}
    return {
        "id": table.id,
        "game": setup.game,
        "rules": setup.rules,
        "rules_version": setup.version,
        "options": dict(setup.options),
        "position": setup.position,
        "seats": setup.seats,
        "clock": terms.clock.spec if terms.clock else None,
        "rated": terms.rated,
        "status": table.status,
        "started_at": _instant(table.started_at),
        "finished_at": _instant(table.finished_at),
        "players": [_player(player) for player in table.players],
        "outcome": table.outcome and {"winners": list(table.outcome.winners), "reason": table.outcome.reason},
        "shuffle": shuffle_part(table) if table.game.dealt else None,
        "log": [
            {
                "seq": line.seq,
                "seat": line.seat,
                "action": line.action,
                "source": line.source,
                "at": _instant(line.at),
                "move": line.seq in in_force,
            }
            for line in table.play.log
        ],
    }


def _player(player: Player) -> dict[str, Any]:
    return {
        "seat": player.seat,
        "username": player.username,
        "level": player.bot_level,
        "rating": player.rating,
        "rating_after": player.rating_after,
    }


def _tags(table: Table) -> dict[str, str]:
    """In English, whoever asks: they are for other programs."""
    began = datetime.fromtimestamp(table.started_at or table.terms.created_at, UTC)
    tags = {
        "Event": f"{'Rated' if table.terms.rated else 'Casual'} game at Mesa Aberta",
        "Site": settings.SITE_URL + reverse("table", args=[table.id]),
        "Date": f"{timezone.localtime(began):%Y.%m.%d}",
        "Round": "-",
        "UTCDate": f"{began:%Y.%m.%d}",
        "UTCTime": f"{began:%H:%M:%S}",
        "TimeControl": _time_control(table),
    }
    for player in table.players:
        side = ("White", "Black")[player.seat]
        named = character(player.bot_level)
        bot = f"{named.name} (bot)" if named else f"Bot level {player.bot_level}"
        tags[side] = player.username or (bot if player.bot_level else "?")
        if player.rating is not None:
            tags[f"{side}Elo"] = f"{player.rating:.0f}"
            if player.rating_after is not None:
                tags[f"{side}RatingDiff"] = f"{shown_change(player.rating, player.rating_after):+}"
    if table.outcome:
        usual = "normal" if table.status == Status.FINISHED else "abandoned"
        tags["Termination"] = _TERMINATIONS.get(table.outcome.reason, usual)
    return tags


def _time_control(table: Table) -> str:
    day = 24 * 3600
    match table.terms.clock.spec if table.terms.clock else None:
        case {"base": base, "increment": increment}:
            return f"{base}+{increment}"
        case {"days": days, "increment_days": increment}:
            return f"{days * day:.0f}+{increment * day:.0f}"
        case {"days": days}:
            return f"1/{days * day:.0f}"
    return "-"


def _instant(seconds: float | None) -> str | None:
    return datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z") if seconds else None
