"""A teacher's pages for making and managing pupils, and the page at which a pupil signs in."""

from collections import Counter
from collections.abc import Sequence

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import effort
from accounts.models import User
from accounts.once import repeatable
from accounts.players import caller
from accounts.refusals import Refusal
from accounts.signin import shared_devices
from clubs import access, links
from clubs.access import Visit
from clubs.classes import cards, pupils, register
from clubs.models import ORGANISERS, Club, Kind
from community.personal_data.views import archive_of

from .forms import CardForm
from .frame import at_club, button, page


@effort.heavy
@at_club
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Three steps at one address: paste, check the preview, print."""
    club = visit.as_teacher()
    if "size" in request.POST:
        return _confirm(request, visit)
    text = request.POST.get("text")
    if text is None:
        return page(request, visit, "paste")
    try:
        reading = register.read(text)
        if not reading.names:
            raise register.no_names()
        pupils.check_room(club, len(reading.names))
    except Refusal as refusal:
        return page(request, visit, "paste", 400, text=text, refusal=refusal)
    return _preview(request, visit, reading)


def _confirm(request: HttpRequest, visit: Visit) -> HttpResponse:
    names, size = request.POST.getlist("name"), request.POST["size"]
    try:
        expected = int(size) if size.isdecimal() and len(size) < 9 else -1
        return _sheet(request, visit, pupils.add(visit.club, caller(request), names, expected))
    except Refusal as refusal:
        return _preview(request, visit, register.Reading(names, []), refusal)


def _preview(
    request: HttpRequest, visit: Visit, reading: register.Reading, refusal: Refusal | None = None
) -> HttpResponse:
    enrolled = [register.plain(name) for name in pupils.of(visit.club).values_list("real_name", flat=True)]
    keys = [register.plain(name) for name in reading.names]
    counts = Counter(filter(None, keys))
    rows = [
        {"name": name, "enrolled": key in enrolled, "namesake": counts[key] > 1}
        for name, key in zip(reading.names, keys, strict=True)
    ]
    context = {"rows": rows, "left_out": reading.left_out, "size": len(enrolled), "refusal": refusal}
    return page(request, visit, "preview", 400 if refusal else 200, **context)


def _sheet(request: HttpRequest, visit: Visit, printed: Sequence[cards.Printed]) -> HttpResponse:
    addresses = [links.card_address(request, card.key) for card in printed]
    sheet = [
        {"card": card, "words": card.password.split("-"), "address": address, "qr": links.qr_code(address)}
        for card, address in zip(printed, addresses, strict=True)
    ]
    return repeatable(page(request, visit, "cards", sheet=sheet, door=links.card_door(request)))


@effort.heavy
@button("club_members")
def renew_cards(request: HttpRequest, visit: Visit) -> HttpResponse:
    club = visit.as_teacher()
    return _sheet(request, visit, pupils.renew_cards(club, caller(request), pupils.by_name(club)))


@button("class_lesson")
def sign_out(request: HttpRequest, visit: Visit) -> None:
    pupils.sign_out(list(pupils.of(visit.as_teacher())))
    messages.success(request, _("Every pupil has been signed out. Their cards still work."))


@at_club
def manage(request: HttpRequest, visit: Visit, name: str) -> HttpResponse:
    club = visit.as_teacher()
    pupil, refusal = pupils.find(club, name), None
    taught = access.memberships(request.user.pk).filter(club__kind=Kind.CLASS, role__in=ORGANISERS)
    others = {str(member.club_id): member.club for member in taught.exclude(club=club)}
    try:
        if response := _do(request, visit, pupil, others):
            return response
    except Refusal as refused:
        pupil, refusal = pupils.find(club, name), refused
    return page(
        request, visit, "pupil", 400 if refusal else 200, pupil=pupil, others=others.values(), refusal=refusal
    )


def _do(request: HttpRequest, visit: Visit, pupil: User, others: dict[str, Club]) -> HttpResponse | None:
    asked, name = request.POST, pupil.shown_name
    match asked.get("deed"):
        case "card":
            return _sheet(request, visit, pupils.renew_cards(visit.club, caller(request), [pupil]))
        case "release":
            password = pupils.release(pupil, asked.get("username", "").strip())
            return repeatable(page(request, visit, "released", name=name, player=pupil, password=password))
        case "rename":
            pupils.rename(pupil, asked.get("name", ""))
            messages.success(request, _("Saved."))
        case "move" if to := others.get(asked.get("to", "")):
            pupils.move(pupil, to)
            messages.success(request, _("%(name)s is now in “%(class)s”.") % {"name": name, "class": to.name})
        case "delete":
            pupils.delete([pupil])
            messages.success(request, _("“%(name)s” has been deleted.") % {"name": name})
        case _:
            return None
    return redirect("club_members", visit.club.pk)


@at_club
def download(request: HttpRequest, visit: Visit, name: str) -> HttpResponseBase:
    return archive_of(request, pupils.find(visit.as_teacher(), name))


@never_cache
@sensitive_post_parameters("key", "words")
def card(request: HttpRequest) -> HttpResponse:
    """Signs a pupil in by the key of a QR code, which the page's script sends, or by their words."""
    form = CardForm(request.POST if "words" in request.POST else None)
    refusal = None
    try:
        if key := request.POST.get("key"):
            return _enter(request, cards.by_key(key))
        if form.is_valid():
            return _enter(request, cards.by_words(request, **form.cleaned_data))
    except Refusal as refused:
        refusal = refused
    return render(
        request, "clubs/card.html", {"form": form, "refusal": refusal}, status=400 if refusal else 200
    )


def _enter(request: HttpRequest, pupil: User) -> HttpResponse:
    logout(request)  # whoever had this computer before
    login(request, pupil, backend=settings.AUTHENTICATION_BACKENDS[0])
    if "own_device" not in request.POST:
        shared_devices.begin(request)
    return redirect("club", pupil.classroom)
