"""The part of a tournament's page that is the viewer's own: their entry, and an organiser's next step."""

import hashlib
import time
from typing import Any

from tournaments import access, names
from tournaments.director import rounds
from tournaments.entering import entries, leaving, teams
from tournaments.models import Format, Game, Stage, Tournament

from .overview import Overview


def context(viewer: access.Viewer, tournament: Tournament) -> dict[str, Any]:
    entry = entries.entry_of(viewer.pk, tournament)
    asking = (
        list(teams.invitations(viewer.pk, tournament).values_list("entry", flat=True)) if viewer.pk else []
    )
    ids = [*asking, entry.pk] if entry else asking
    named = names.of(tournament, names.eyes(viewer, tournament), ids) if ids else {}
    organiser = access.organises(viewer, tournament)
    between_rounds = tournament.status == Stage.PLAYING and tournament.format != Format.ARENA
    return {
        "tournament": tournament,
        "own": named.get(entry.pk) if entry else None,
        "invitations": [named[each] for each in asking if each in named],
        "matches": _matches(viewer, tournament) if entry and not tournament.over else [],
        "still_in": entry is not None and not _is_knocked_out(tournament, entry.pk),
        "bye_rounds": leaving.bye_rounds(tournament),
        "takes_entries": entries.takes_entries(tournament),
        "needs_account": tournament.rated and getattr(viewer, "is_guest", True),
        "organiser": organiser,
        "left_out": _left_out(viewer, tournament) if organiser else [],
        "may_start": organiser
        and (tournament.status == Stage.OPEN or (between_rounds and not rounds.is_running(tournament))),
    }


def news(overview: Overview, user_id: int | None, organiser: bool) -> dict[str, Any]:
    """What a page needs to know of its viewer. When `stamp` changes, it fetches their part again."""
    tournament = overview.tournament
    entry, facts = overview.standing_of_each.get(user_id or 0, (None, ""))
    facts += f"{tournament.status}{entries.takes_entries(tournament)}{tournament.paused_at}"
    if organiser:
        facts += f"{tournament.round}{bool(overview.pending)}"
        facts += str([each.people for each in overview.named.values() if not each.entry.complete])
    standing = overview.places.get(entry) if entry and tournament.round else None
    return {
        "stamp": hashlib.sha256(facts.encode()).hexdigest()[:16],
        "entry": entry,
        "rank": standing and standing.rank,
        "points": standing and standing.points,
    }


def first_news(overview: Overview, user_id: int | None, organiser: bool) -> dict[str, Any]:
    return {**news(overview, user_id, organiser), "now": time.time()}


def _left_out(viewer: access.Viewer, tournament: Tournament) -> list[str]:
    """Who would lose their place if it started now, for want of a partner."""
    if tournament.status != Stage.OPEN or tournament.team_size == 1:
        return []
    short = list(tournament.entries.filter(complete=False).values_list("pk", flat=True))
    teams_short = names.of(tournament, names.eyes(viewer, tournament), short).values()
    return [person for team in teams_short for person in team.people]


def _is_knocked_out(tournament: Tournament, entry_id: int) -> bool:
    if tournament.format != Format.KNOCKOUT or not tournament.round:
        return False
    latest = [
        each.meeting
        for each in tournament.pairings.filter(round=tournament.round)
        if entry_id in each.entries
    ]
    plays_for_third = tournament.third_place and tournament.round + 1 == tournament.rounds
    return not any(each.result is None or each.winner == entry_id or plays_for_third for each in latest)


def _matches(viewer: access.Viewer, tournament: Tournament) -> list[str]:
    own = Game.objects.filter(
        pairing__tournament=tournament, match__seats__user=viewer.pk, match__seats__active=True
    )
    return [match for match in own.values_list("match", flat=True) if match]
