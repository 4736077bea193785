"""The one way to change a tournament: under a lock on its row, so that changes take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from tournaments.models import Tournament


@contextmanager
def changing(tournament_id: str) -> Iterator[Tournament]:
    """Gives the row as it stands, and saves it afterwards with the next version. Do not nest it."""
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update().get(pk=tournament_id)
        yield tournament
        tournament.version += 1
        tournament.save()
