"""A club's tables: those for members only, its saved house rules, and what its members are playing."""

from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import blocks, meeting
from matches.core.table import Table
from matches.models import Match, Seat, Status
from matches.play import opening, presence, services
from matches.play.onlookers import watchable

from . import access, membership
from .models import Club, HouseRules

SHOWN = 30


def open_table(club: Club, user: User, game: str, **terms: Any) -> Table:
    """Opens a table that is listed on the club's page alone, and at which only members can sit."""
    invited = meeting.named(terms["opponent"], user).first() if terms.get("opponent") else None
    if invited and not access.belongs(invited, club.pk):
        raise access.members_only()
    return services.open_table(user, game, **{**terms, "private": True}, origin=club.origin)


def check_admission(table: Table, user: User) -> None:
    """Refuses an outsider a seat at a club's table."""
    kind, _colon, club_id = table.terms.origin.partition(":")
    if kind == "club" and not table.player(user.pk) and not access.belongs(user, int(club_id)):
        raise access.members_only()


def close_waiting(club: Club) -> None:
    for match_id in Match.objects.filter(origin=club.origin, status=Status.OPEN).values_list("pk", flat=True):
        services.expire_if_open(match_id)


def current(club: Club, viewer: User, status: str, most: int = SHOWN) -> list[Any]:
    """The club's own tables and its members' public ones, oldest first, each with its `players`.

    A class's teachers are also shown their pupils' private matches.
    """
    seats = Seat.objects.filter(active=True, user__in=membership.members(club).values("user"))
    shown = Q(private=False) | Q(match__origin=club.origin)
    if club.is_class:
        own = Q(user__classroom=club.pk)
        shown = (own & shown if viewer.is_pupil else own) | Q(match__origin=club.origin)
    matches = watchable(
        Match.objects.filter(pk__in=seats.filter(shown).values("match"), status=status), viewer
    )
    if status == Status.OPEN:
        kept_apart = Seat.objects.filter(match=OuterRef("pk"), user__in=blocks.kept_from(viewer.pk))
        matches = matches.exclude(Exists(kept_apart))
    players = Prefetch("seats", Seat.objects.select_related("user"), to_attr="players")
    return list(matches.order_by("-created_at").prefetch_related(players)[:most])[::-1]


def with_a_free_seat(club: Club, viewer: User) -> list[Match]:
    waiting = current(club, viewer, Status.OPEN)
    return [match for match in waiting if len(match.players) < match.seat_count]


def here_now(club: Club, viewer: User) -> list[User]:
    """The members who are online, and let this viewer know it."""
    members = membership.members(club).values_list("user", flat=True)
    online = meeting.meetable(User.objects.filter(pk__in=presence.online(members)), viewer)
    return sorted(meeting.showing_presence(viewer, online), key=lambda user: user.shown_name.casefold())


def save_rules(club: Club, name: str, game: str, **wishes: Any) -> HouseRules:
    """Saves `rules`, `seats`, `options` and `clock`, over any house rules of the same name."""
    chosen: dict[str, Any] = {key: wishes.get(key) for key in ("rules", "seats", "options", "clock")}
    terms = opening.settle_terms(game, **chosen)
    saved = {
        "game": game,
        "rules": terms.setup.rules,
        "seats": terms.setup.seats,
        "options": dict(terms.setup.options),
        "clock": terms.clock.spec if terms.clock else None,
    }
    with membership.locked(club):
        if club.house_rules.exclude(name=name).count() >= (most := settings.CAPS["house_rules"]):
            detail = _("A club can save %(n)d sets of house rules. Delete one first.") % {"n": most}
            raise Refusal("too_many_house_rules", detail, 409)
        return HouseRules.objects.update_or_create(club=club, name=name, defaults=saved)[0]


def find_rules(club: Club, rules_id: int) -> HouseRules:
    saved = club.house_rules.filter(pk=rules_id).first()
    if saved is None:
        raise Refusal("not_found", _("These house rules have been deleted."), 404)
    return saved


def terms_of(saved: HouseRules) -> dict[str, Any]:
    return {key: getattr(saved, key) for key in ("game", "rules", "seats", "options", "clock")}
