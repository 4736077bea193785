"""The routes of a class, which are all for its teachers."""

import io
from collections.abc import Sequence

from django.http import FileResponse, HttpResponseBase
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import effort
from accounts.api.paging import only_page
from accounts.api.parsing import read
from accounts.players import caller
from clubs import access, contests, links, membership
from clubs.classes import lesson, progress, pupils, register
from clubs.classes.cards import Printed
from clubs.models import Club
from matches.api.shapes import SnapshotSerializer
from matches.play import snapshots

from . import serializers as shapes
from .clubs import ListView, SignedInView

_NOT_KEPT = {"Cache-Control": "no-store"}


def _taught(request: Request, club_id: int) -> Club:
    return access.visit(club_id, request.user).as_teacher()


def _cards(request: Request, printed: Sequence[Printed]) -> Response:
    cards = [{**card._asdict(), "url": links.card_address(request, card.key)} for card in printed]
    return Response(shapes.CardsSerializer({"pupils": cards}).data, 201, headers=_NOT_KEPT)


class PreviewView(SignedInView):
    @extend_schema(request=shapes.PastedSerializer, responses=shapes.ReadingSerializer)
    def post(self, request: Request, club_id: int) -> Response:
        """Reads the names in pasted text. Nothing is stored."""
        _taught(request, club_id)
        return Response(register.read(read(shapes.PastedSerializer, request.data)["text"])._asdict())


@effort.heavy
class PupilsView(SignedInView):
    @extend_schema(request=shapes.NewPupilsSerializer, responses={201: shapes.CardsSerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Makes a pupil and a card for every name, or for none."""
        club = _taught(request, club_id)
        names = read(shapes.NewPupilsSerializer, request.data)["names"]
        return _cards(request, pupils.add(club, caller(request), names))


class PupilView(SignedInView):
    @extend_schema(request=shapes.PupilChangeSerializer, responses=shapes.PersonSerializer)
    def patch(self, request: Request, club_id: int, name: str) -> Response:
        """Renames a pupil, or moves them to another class of yours."""
        pupil = pupils.find(_taught(request, club_id), name)
        change = read(shapes.PupilChangeSerializer, request.data)
        if "name" in change:
            register.checked([change["name"]])  # before anything has changed
        if "club" in change:
            pupils.move(pupil, _taught(request, change["club"]))
        if "name" in change:
            pupils.rename(pupil, change["name"])
        return Response(shapes.PersonSerializer(pupil).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club_id: int, name: str) -> Response:
        """Deletes a pupil's account for good."""
        pupils.delete([pupils.find(_taught(request, club_id), name)])
        return Response(status=204)


class CardView(SignedInView):
    @extend_schema(request=None, responses={201: shapes.CardsSerializer})
    def post(self, request: Request, club_id: int, name: str) -> Response:
        """Renews a pupil's card, and signs them out."""
        club = _taught(request, club_id)
        return _cards(request, pupils.renew_cards(club, caller(request), [pupils.find(club, name)]))


@effort.heavy
class CardsView(SignedInView):
    @extend_schema(request=None, responses={201: shapes.CardsSerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Renews every pupil's card, and signs them out."""
        club = _taught(request, club_id)
        return _cards(request, pupils.renew_cards(club, caller(request), pupils.by_name(club)))


class ReleaseView(SignedInView):
    @extend_schema(request=shapes.ReleaseSerializer, responses=shapes.ReleaseSerializer)
    def post(self, request: Request, club_id: int, name: str) -> Response:
        """Turns a pupil into an ordinary account, with its history and without the class's protection."""
        pupil = pupils.find(_taught(request, club_id), name)
        password = pupils.release(pupil, **read(shapes.ReleaseSerializer, request.data))
        return Response({"username": pupil.username, "password": password}, headers=_NOT_KEPT)


class SignOutView(SignedInView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, club_id: int) -> Response:
        """Ends every pupil's sessions and tokens. Their cards still work."""
        pupils.sign_out(list(pupils.of(_taught(request, club_id))))
        return Response(status=204)


class TeachersView(SignedInView):
    @extend_schema(request=shapes.TeacherSerializer, responses={201: shapes.MemberSerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Adds a teacher, who then sees and manages every pupil."""
        club, name = _taught(request, club_id), read(shapes.TeacherSerializer, request.data)["username"]
        return Response(
            shapes.MemberSerializer(membership.add_teacher(club, caller(request), name)).data, 201
        )


class LessonView(ListView):
    @extend_schema(responses=shapes.AttendanceSerializer(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """Every pupil, on one page: who is online, and who is playing."""
        return only_page(
            shapes.AttendanceSerializer(lesson.attendance(_taught(request, club_id)), many=True).data
        )


@effort.heavy
class PairingsView(ListView):
    @extend_schema(request=shapes.RoomPairingSerializer, responses={201: SnapshotSerializer(many=True)})
    def post(self, request: Request, club_id: int) -> Response:
        """Starts a match for every pupil who is online and free."""
        club, terms = _taught(request, club_id), read(shapes.RoomPairingSerializer, request.data)
        made = lesson.pair_the_room(club, caller(request), **terms)
        return Response(
            {"results": [snapshots.snapshot(table, request.user.pk) for table in made], "next": None}, 201
        )


class EntriesView(SignedInView):
    @extend_schema(request=shapes.ClassEntrySerializer, responses={201: shapes.ClassEntrySerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Enters the whole class in one of its tournaments."""
        club, wish = _taught(request, club_id), read(shapes.ClassEntrySerializer, request.data)
        count = contests.enter_class(club, caller(request), wish["tournament"], wish["only_online"])
        return Response({**wish, "entered": count}, 201)


class ProgressView(ListView):
    @extend_schema(
        parameters=[shapes.ProgressQuerySerializer], responses=shapes.PupilProgressSerializer(many=True)
    )
    def get(self, request: Request, club_id: int) -> Response:
        """What each pupil did in a period, on one page."""
        rows = progress.table(
            _taught(request, club_id), **read(shapes.ProgressQuerySerializer, request.query_params)
        )
        return only_page(shapes.PupilProgressSerializer(rows, many=True).data)


class ProgressFileView(SignedInView):
    @extend_schema(
        parameters=[shapes.ProgressQuerySerializer], responses={(200, "text/csv"): OpenApiTypes.STR}
    )
    def get(self, request: Request, club_id: int) -> HttpResponseBase:
        """The progress table as CSV."""
        club = _taught(request, club_id)
        rows = progress.table(club, **read(shapes.ProgressQuerySerializer, request.query_params))
        file = io.BytesIO(progress.as_csv(rows))
        name = f"{slugify(club.name) or club.pk}.csv"
        return FileResponse(
            file, as_attachment=True, filename=name, content_type="text/csv; charset=utf-8", headers=_NOT_KEPT
        )
