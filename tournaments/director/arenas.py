"""Running an arena: who is waiting on its page, and pairing them."""

import time
from collections import defaultdict
from datetime import timedelta

from django.core.cache import cache
from django.utils import timezone

from matches.core.clocks import LIVE
from matches.models import Seat, Status
from tournaments.formats import arena
from tournaments.models import Format, Stage, Tournament

from . import rounds
from .changes import changing
from .contests import contest_of

PRESENT_SECONDS = 30
"""A look at the tournament counts for this long. Its page looks every ten seconds while it is in sight."""
WAVE = timedelta(seconds=1)


def note_presence(tournament: Tournament, user_id: int | None) -> None:
    if user_id and tournament.format == Format.ARENA and not tournament.over:
        key = _key(tournament, user_id)
        cache.set(key, cache.get(key, time.time()), PRESENT_SECONDS)


def note_absence(tournament: Tournament, user_id: int) -> None:
    cache.delete(_key(tournament, user_id))


def run(tournament: Tournament) -> None:
    """Pairs whoever is free. Once time is up it pairs nobody, and the last result finishes the arena."""
    if not time_is_up(tournament) and not _worth_pairing(tournament):
        Tournament.objects.filter(pk=tournament.pk, due_at__isnull=False).update(due_at=timezone.now() + WAVE)
        return
    with changing(tournament.pk) as tournament:
        if tournament.status != Stage.PLAYING or tournament.paused_at:
            tournament.due_at = None
        elif time_is_up(tournament):
            tournament.due_at = None
            rounds.catch_up(tournament)
        else:
            tournament.due_at = timezone.now() + WAVE
            rounds.add_pairings(tournament, arena.pair(contest_of(tournament), _waiting(tournament)))


def time_is_up(tournament: Tournament) -> bool:
    return tournament.ends_at is None or tournament.ends_at <= (tournament.paused_at or timezone.now())


def _worth_pairing(tournament: Tournament) -> bool:
    waiting = _waiting(tournament)
    return len(waiting) > 1 and bool(arena.pair(contest_of(tournament), waiting))


def _waiting(tournament: Tournament) -> dict[int, float]:
    """The entries whose members are all here and at no live table, with the seconds that each has waited."""
    members = tournament.members.filter(accepted=True, entry__complete=True, entry__exit="")
    entries = dict(members.values_list("user", "entry"))
    here = cache.get_many([_key(tournament, user) for user in entries])
    seats = Seat.objects.filter(
        user__in=members.values("user"), active=True, pace=LIVE, match__status=Status.PLAYING
    )
    playing = set(seats.values_list("user", flat=True))
    waits = defaultdict(list)
    for user, entry in entries.items():
        if user not in playing and (since := here.get(_key(tournament, user))):
            waits[entry].append(time.time() - since)
    return {entry: min(each) for entry, each in waits.items() if len(each) == tournament.team_size}


def _key(tournament: Tournament, user_id: int) -> str:
    return f"arena:{tournament.pk}:{user_id}"
