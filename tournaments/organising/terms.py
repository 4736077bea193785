"""Setting a tournament up: the defaults, and the refusal of what cannot be played."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.engines import GAMES
from matches.core.clocks import DAY
from matches.play import opening
from tournaments import access, names
from tournaments.director import rounds
from tournaments.models import NAME_LENGTH, Format, Stage, Tournament
from tournaments.refusals import invalid

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # without those that look like another
CODE_LENGTH = 6
RANGES = {
    "rounds": (1, 15),
    "best_of": (1, 9),
    "minutes": (1, 720),
    "break_seconds": (0, 30 * DAY),
    "grace_seconds": (1, 3600),
}
USUAL_MINUTES, USUAL_BREAK = 45, 30
FURTHEST = timedelta(days=366)
LATENESS = timedelta(minutes=5)
"""A start this recently past is taken as now: a form takes a while to fill, and clocks differ."""

_ONLY_FOR = {
    "rounds": Format.SWISS,
    "double": Format.ROUND_ROBIN,
    "all_at_once": Format.ROUND_ROBIN,
    "best_of": Format.KNOCKOUT,
    "level_tie": Format.KNOCKOUT,
    "third_place": Format.KNOCKOUT,
    "minutes": Format.ARENA,
}


@transaction.atomic
def create(user: User, **wishes: Any) -> Tournament:
    """A new tournament, from the fields of `POST tournaments/`. Its creator organises it."""
    _check_creator(user, wishes.get("club"))
    tournament = drafted(wishes)
    limits.check("tournaments", user.pk)
    tournament.id = _secret(opening.ID_ALPHABET, opening.ID_LENGTH)
    while not tournament.code or Tournament.objects.filter(code=tournament.code).exists():
        tournament.code = _secret(CODE_ALPHABET, CODE_LENGTH)
    rounds.schedule(tournament, tournament.starts_at)
    tournament.save(force_insert=True)
    tournament.organisers.create(user=user)
    return tournament


def drafted(wishes: Mapping[str, Any]) -> Tournament:
    """An unsaved tournament, checked, with the defaults filled in."""
    tournament = Tournament(**{name: value for name, value in wishes.items() if value is not None})
    tournament.name = checked_name(tournament.name)
    _resolve_table(tournament, wishes)
    _check_format(tournament)
    _check_company(tournament)
    check_start(tournament)
    if wishes.get("private") is None:
        tournament.private = tournament.in_person  # its names are of people who never signed up
    if tournament.format == Format.ARENA:
        tournament.minutes = tournament.minutes or USUAL_MINUTES
    if "break_seconds" not in wishes and not tournament.in_person:
        tournament.break_seconds = 0 if tournament.by_correspondence else USUAL_BREAK
    return tournament


def checked_name(name: str) -> str:
    name = names.tidy(name)
    if not 0 < len(name) <= NAME_LENGTH:
        raise invalid("name", _("A name needs from 1 to %(n)d characters.") % {"n": NAME_LENGTH})
    return name


def check_start(tournament: Tournament) -> None:
    now = timezone.now()
    if tournament.starts_at and not now - LATENESS <= tournament.starts_at <= now + FURTHEST:
        raise invalid("starts_at", _("The start must be in the future, and within a year."))


def _check_creator(user: User, club: int | None) -> None:
    if user.is_guest:
        raise Refusal("account_required", _("Create an account to organise a tournament."), 403)
    if club is not None and not access.may_organise_for(user, club):
        raise Refusal("not_organiser", _("You cannot organise a tournament for this club."), 403)
    if user.is_pupil:
        raise Refusal("not_organiser", _("Ask your teacher to set the tournament up."), 403)
    most = settings.CAPS["open_tournaments"]
    unfinished = user.organising.filter(tournament__status__in=(Stage.OPEN, Stage.PLAYING))
    if settings.RATE_LIMITS and unfinished.count() >= most:
        detail = _("You are already organising %(n)d tournaments. Finish or cancel one first.")
        raise Refusal("too_many_tournaments", detail % {"n": most}, 409)


def _resolve_table(tournament: Tournament, wishes: Mapping[str, Any]) -> None:
    """The game, rules and clock are checked as those of any table."""
    game, seats = GAMES.get(tournament.game), wishes.get("seats")
    if seats is None and game and not game.two_sides and tournament.format != Format.KNOCKOUT:
        seats = 2
    terms = opening.settle_terms(
        tournament.game,
        rules=wishes.get("rules"),
        seats=seats,
        options=wishes.get("options"),
        clock=tournament.clock,
        rated=tournament.rated,
    )
    tournament.rules, tournament.seats = terms.setup.rules, terms.setup.seats
    tournament.options = dict(terms.setup.options)
    tournament.clock = dict(terms.clock.spec) if terms.clock else None


def _check_format(tournament: Tournament) -> None:
    for name, format_ in _ONLY_FOR.items():
        if tournament.format != format_ and getattr(tournament, name) != getattr(Tournament(), name):
            detail = _("“%(setting)s” is a setting of another format: %(format)s.")
            raise invalid(name, detail % {"setting": name, "format": format_.label})
    if tournament.entries_a_table > 2 and tournament.format != Format.KNOCKOUT:
        raise invalid("seats", _("Only a knock-out is played with more than two rivals at a table."))
    if tournament.entries_a_table > 2 and tournament.third_place:
        raise invalid("third_place", _("A knock-out in heats has no match for third place."))
    if tournament.all_at_once and (tournament.in_person or not tournament.by_correspondence):
        raise invalid("all_at_once", _("All the games can start at once only by correspondence."))
    if tournament.format == Format.ARENA and (tournament.in_person or tournament.by_correspondence):
        raise invalid("format", _("An arena is played live on the site, not in person or by correspondence."))


def _check_company(tournament: Tournament) -> None:
    if tournament.in_person and tournament.rated:
        raise Refusal("cannot_be_rated", _("A tournament in person cannot be rated."), field="rated")
    if tournament.vacations and not tournament.by_correspondence:
        raise invalid("vacations", _("Vacations pause only games by correspondence."))


def _secret(alphabet: str, length: int) -> str:
    return "".join(secrets.choice(alphabet) for _index in range(length))
