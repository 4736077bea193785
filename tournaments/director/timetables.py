"""After the machine's date has gone back, brings tournaments' timetables to the present."""

from datetime import datetime, timedelta

from django.utils import timezone

from tournaments.models import Format, Stage, Tournament

from . import rounds
from .changes import changing
from .duties import LEASE


def rewind() -> None:
    """A start that an organiser chose stays as it is. So does a pause, which is counted when it ends."""
    for seen in Tournament.objects.filter(status__in=(Stage.OPEN, Stage.PLAYING), paused_at=None):
        if _bring_back(seen, timezone.now()):  # most need nothing, and so no lock
            with changing(seen.pk) as tournament:
                _bring_back(tournament, timezone.now())


def _bring_back(tournament: Tournament, now: datetime) -> bool:
    """Corrects the row's times, unsaved, and says whether any was wrong."""
    before = (tournament.next_round_at, tournament.ends_at, tournament.due_at)
    if tournament.status == Stage.PLAYING and tournament.format == Format.ARENA:
        _bring_back_arena(tournament, now)
    elif tournament.next_round_at:
        after_a_break = now + timedelta(seconds=tournament.break_seconds or 0)
        if tournament.status == Stage.PLAYING and tournament.next_round_at > after_a_break:
            rounds.schedule(tournament, after_a_break)
        elif tournament.due_at and tournament.due_at > max(tournament.next_round_at, now + LEASE):
            tournament.due_at = tournament.next_round_at
    return before != (tournament.next_round_at, tournament.ends_at, tournament.due_at)


def _bring_back_arena(arena: Tournament, now: datetime) -> None:
    """It keeps the time that it had left when the director was next to look."""
    if arena.ends_at is None or arena.paused_at:
        return
    if arena.due_at is None:  # its time was up, and its last games are being played
        arena.ends_at = min(arena.ends_at, now)
    elif arena.due_at > now + LEASE:
        arena.ends_at, arena.due_at = now + (arena.ends_at - arena.due_at), now
