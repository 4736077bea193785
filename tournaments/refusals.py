"""The refusals that more than one part of a tournament gives."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal

from .models import Ending, Stage, Tournament


def invalid(field: str, detail: Any) -> Refusal:
    return Refusal("invalid", detail, field=field)


def wrong_round(detail: Any) -> Refusal:
    return Refusal("wrong_round", detail, 409)


def over(tournament: Tournament) -> Refusal:
    cancelled = tournament.status == Stage.CANCELLED
    said = _("This tournament was cancelled.") if cancelled else _("This tournament has finished.")
    why = Ending(tournament.ending).label if tournament.ending else ""
    return Refusal("finished", f"{said} {why}".strip(), 409)


def check_not_over(tournament: Tournament) -> None:
    if tournament.over:
        raise over(tournament)


def round_running(tournament: Tournament) -> Refusal:
    return Refusal("round_running", _("Round %(n)d is still being played.") % {"n": tournament.round}, 409)
