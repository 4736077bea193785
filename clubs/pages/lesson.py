"""A teacher's live page for a lesson, and the progress table."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from accounts import effort
from accounts.players import caller
from accounts.refusals import Refusal, unreadable_request
from clubs import contests, tables
from clubs.access import Visit
from clubs.classes import lesson, progress
from matches import store
from matches.models import Status
from tournaments.pages import listing

from .forms import PairingForm, PeriodForm
from .frame import at_club, button, page

MOST_GAMES = 150
LAST_PAIRING = "last_pairing"


@require_safe
@at_club
def room(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PairingForm(visit.as_teacher(), initial=request.session.get(LAST_PAIRING))
    return page(request, visit, "lesson", form=form, **_room(request, visit))


@require_safe
@at_club
def room_part(request: HttpRequest, visit: Visit) -> HttpResponse:
    return page(request, visit, "room", **_room(request, visit))


def _room(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    club = visit.as_teacher()
    everyone = lesson.attendance(club)
    playing = tables.current(club, caller(request), Status.PLAYING, MOST_GAMES)
    return {
        "attendance": everyone,
        "online": sum(each.online for each in everyone),
        "free": sum(each.free for each in everyone),
        "tables": store.load_many(match.pk for match in playing),
        "tournaments": listing.rows(contests.of(club).filter(status__in=contests.UNFINISHED)),
    }


@effort.heavy
@button("class_lesson")
def pair(request: HttpRequest, visit: Visit) -> None:
    form = PairingForm(visit.as_teacher(), request.POST)
    if not form.is_valid():
        raise unreadable_request()
    request.session[LAST_PAIRING] = form.cleaned_data
    count = len(lesson.pair_the_room(visit.club, caller(request), **form.terms()))
    messages.success(
        request, ngettext("%(n)d match has started.", "%(n)d matches have started.", count) % {"n": count}
    )


@button("class_lesson")
def enter(request: HttpRequest, visit: Visit, tournament_id: str) -> HttpResponse:
    count = contests.enter_class(
        visit.as_teacher(), caller(request), tournament_id, "only_online" in request.POST
    )
    messages.success(request, ngettext("%(n)d new entry.", "%(n)d new entries.", count) % {"n": count})
    return redirect("tournament", tournament_id)


@require_safe
@at_club
def table(request: HttpRequest, visit: Visit) -> HttpResponse:
    club, form, rows = visit.as_teacher(), PeriodForm(request.GET), []
    if form.is_valid():
        try:
            rows = progress.table(club, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error("until", str(refusal))
    today = timezone.localdate()
    periods = {
        _("Today"): today.isoformat(),
        _("7 days"): (today - timedelta(days=6)).isoformat(),
        _("30 days"): (today - timedelta(days=29)).isoformat(),
        _("All time"): "",
    }
    chosen = {name: str(value) for name, value in form.cleaned_data.items() if value}
    return page(
        request,
        visit,
        "progress",
        400 if form.errors else 200,
        form=form,
        rows=rows,
        periods=periods,
        chosen=chosen,
        file_query=urlencode(chosen),
    )
