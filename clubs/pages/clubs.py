"""The list of clubs, a club's own page, its leaderboard and its settings."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import effort
from accounts.players import caller
from accounts.refusals import Refusal
from accounts.views import registered_required
from clubs import access, contests, endings, leaderboard, membership, reporting, tables
from clubs.access import Visit
from clubs.classes import pupils
from clubs.models import Kind, Member
from games.engines import GAMES
from matches.models import Status
from tournaments.pages import listing

from .forms import ClubTableForm, NewClubForm, SettingsForm
from .frame import at_club, button, page, posted

LISTED = 50


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    mine = list(access.memberships(request.user.pk))
    if mine and caller(request).is_pupil:
        return redirect(mine[0].club)
    wanted = request.GET.get("q", "").replace("\0", "").strip()[:100]
    others = access.listed_for(request.user).exclude(pk__in=[member.club_id for member in mine])
    sizes = Member.objects.admitted().filter(club=OuterRef("pk")).values("club").annotate(n=Count("pk"))
    found = others.filter(name__icontains=wanted).annotate(size=Subquery(sizes.values("n")))
    context = {"mine": mine, "others": found.order_by("-size", "pk")[:LISTED], "wanted": wanted}
    return render(request, "clubs/index.html", context)


@registered_required
def start(request: HttpRequest, kind: str) -> HttpResponse:
    form = NewClubForm(posted(request))
    if form.is_valid():
        try:
            club = membership.start(caller(request), form.cleaned_data["name"], kind)
            return redirect("class_add" if club.is_class else "club_members", club.pk)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "is_class": kind == Kind.CLASS}
    return render(request, "clubs/start.html", context, status=400 if form.is_bound else 200)


@require_safe
@at_club
def home(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.is_member:
        return page(request, visit, "door", size=membership.members(visit.club).count())
    past = {
        "saved": visit.club.house_rules.all(),
        "champions": contests.champions(visit.club, caller(request)),
    }
    return page(request, visit, "home", 200, **past, **_now(request, visit))


@require_safe
@at_club
def now_part(request: HttpRequest, visit: Visit) -> HttpResponse:
    return page(request, visit, "now", **_now(request, visit))


def _now(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    club, user = visit.as_member(), caller(request)
    return {
        "here": tables.here_now(club, user),
        "open": tables.with_a_free_seat(club, user),
        "playing": tables.current(club, user, Status.PLAYING),
        "tournaments": listing.rows(contests.of(club).filter(status__in=contests.UNFINISHED)),
    }


@require_safe
@at_club
def board(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = GAMES.get(request.GET.get("game", "")) or next(iter(GAMES.values()))
    rows = leaderboard.rows(visit.as_member(), game.key)
    return page(request, visit, "leaderboard", game=game, games=GAMES.values(), rows=rows)


@at_club
def new_table(request: HttpRequest, visit: Visit) -> HttpResponse:
    club = visit.as_member()
    game = GAMES.get((posted(request) or request.GET).get("game", "")) or next(iter(GAMES.values()))
    form = ClubTableForm(game, posted(request))
    if form.is_valid():
        try:
            if "save" not in request.POST:
                return _open(request, visit, game=game.key, **form.terms)
            name = form.cleaned_data["rules_name"] or _(game.name)
            tables.save_rules(visit.as_organiser(), name, game.key, **form.terms)
            messages.success(request, _("The house rules “%(name)s” are saved.") % {"name": name})
            return redirect(club)
        except Refusal as refusal:
            form.refuse(refusal)
    status = 400 if form.is_bound else 200
    return page(request, visit, "new_table", status, form=form, game=game, games=GAMES.values())


@button("club")
def house_rules(request: HttpRequest, visit: Visit, rules_id: int) -> HttpResponse | None:
    if "delete" in request.POST:
        tables.find_rules(visit.as_organiser(), rules_id).delete()
        return None
    return _open(request, visit, **tables.terms_of(tables.find_rules(visit.as_member(), rules_id)))


@button("club")
def report_notice(request: HttpRequest, visit: Visit) -> None:
    reporting.report_notice(visit.as_member(), caller(request))
    messages.success(request, _("Thank you. A moderator will read your report."))


def _open(request: HttpRequest, visit: Visit, game: str, **terms: Any) -> HttpResponse:
    # At a card table the creator joins from the table's page, so that their cut follows the published hash.
    table = tables.open_table(
        visit.as_member(), caller(request), game, join=not GAMES[game].dealt, wait=True, **terms
    )
    return redirect("table", table.id)


@at_club
def change(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = SettingsForm(visit.as_organiser(), posted(request))
    if form.is_valid():
        membership.change(visit.club, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect(visit.club)
    return page(request, visit, "settings", 400 if form.is_bound else 200, form=form)


@effort.heavy
@at_club
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    club = visit.as_owner()
    if "understood" in request.POST:
        endings.delete(club)
        messages.success(request, _("“%(name)s” has been deleted.") % {"name": club.name})
        return redirect("clubs")
    return page(request, visit, "delete", pupils=pupils.of(club).count())


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "clubs/guide.html")
