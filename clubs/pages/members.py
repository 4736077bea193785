"""A club's people: its link, joining and leaving, and giving roles."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import entry
from accounts.models import User
from accounts.players import caller
from accounts.refusals import Refusal
from clubs import access, links, membership
from clubs.access import Visit
from clubs.classes import pupils
from clubs.models import ORGANISERS, Role

from .frame import at_club, button, page

PAGE_SIZE = 100


@require_safe
@at_club
def members(request: HttpRequest, visit: Visit) -> HttpResponse:
    club = visit.as_member()
    people = membership.members(club).exclude(role=Role.PUPIL)
    in_charge_first = people.order_by(Case(When(role__in=ORGANISERS, then=0), default=1), "user__name_key")
    context: dict[str, object] = {
        "members": Paginator(in_charge_first, PAGE_SIZE).get_page(request.GET.get("page"))
    }
    if club.is_class:
        return page(request, visit, "class_members", 200, pupils=pupils.by_name(club), **context)
    if visit.is_organiser:
        link = links.join_address(request, club)
        context |= {"link": link, "qr": links.qr_code(link), "waiting": membership.waiting(club)[:PAGE_SIZE]}
    return page(request, visit, "members", 200, **context)


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    club = access.invited_to(code)
    user = request.user if isinstance(request.user, User) and not request.user.is_guest else None
    if club is None or (user and user.is_pupil):
        raise Refusal("not_found", _("This link no longer works. Ask the club for its new one."), 404)
    if user is None:
        entry.hold_invitation(request, code)
    elif request.method == "POST":
        membership.join(club, user, invited=True)
    if user and access.belongs(user, club.pk):
        return redirect(club)
    context = {"club": club, "size": membership.members(club).count(), "invited": True}
    return render(request, "clubs/door.html", context)


@button("club")
def join(request: HttpRequest, visit: Visit) -> None:
    membership.join(visit.club, caller(request))


@button("club_members")
def replace_link(request: HttpRequest, visit: Visit) -> None:
    membership.replace_link(visit.as_organiser())
    messages.success(request, _("This is the new link. The old one no longer works."))


@button("club_members")
def add_teacher(request: HttpRequest, visit: Visit) -> None:
    name = request.POST.get("name", "").strip().removeprefix("@")
    member = membership.add_teacher(visit.as_teacher(), caller(request), name)
    messages.success(request, _("%(name)s now teaches this class.") % {"name": member.user.username})


@button("club_members")
def member(request: HttpRequest, visit: Visit, name: str) -> HttpResponse | None:
    if "role" in request.POST:
        membership.set_role(visit, name, request.POST["role"])
        return None
    membership.remove(visit, caller(request), name)
    return None if access.belongs(caller(request), visit.club.pk) else redirect("clubs")
