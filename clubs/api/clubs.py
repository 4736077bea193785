"""The routes of any club or class."""

from typing import Any

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.paging import CursorPagination, only_page
from accounts.api.parsing import read
from accounts.players import caller
from clubs import access, contests, endings, leaderboard, membership, tables
from clubs.access import Visit
from clubs.models import Member
from games.engines import GAMES
from matches import store
from matches.api.shapes import SnapshotSerializer
from matches.api.views import answer
from matches.models import Match, Status
from matches.play import snapshots

from . import serializers as shapes


class OldestFirst(CursorPagination):
    ordering = "pk"


class SignedInView(APIView):
    permission_classes = [IsAuthenticated]


class ListView(GenericAPIView):
    permission_classes = [IsAuthenticated]
    pagination_class = OldestFirst


def described(visit: Visit) -> dict[str, Any]:
    club = visit.club
    known = {"role": visit.role or None, "members": membership.members(club).count()}
    if visit.is_member:
        known["notice"] = club.notice
    if visit.is_organiser and not club.is_class:
        known["code"] = club.join_code
    return {**shapes.ListedClubSerializer(club).data, **known}


class ClubsView(GenericAPIView):
    pagination_class = OldestFirst

    @extend_schema(operation_id="clubs_list", responses=shapes.ListedClubSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The clubs that anyone may join, or ask to."""
        page = self.paginate_queryset(access.listed_for(request.user))
        return self.get_paginated_response(shapes.ListedClubSerializer(page, many=True).data)

    @extend_schema(request=shapes.NewClubSerializer, responses={201: shapes.ClubSerializer})
    def post(self, request: Request) -> Response:
        """Starts a club or a class, which you own."""
        club = membership.start(caller(request), **read(shapes.NewClubSerializer, request.data))
        return Response(described(access.visit(club.pk, request.user)), 201)


class MyClubsView(ListView):
    @extend_schema(operation_id="me_clubs_list", responses=shapes.ClubSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your clubs and classes, on one page."""
        return only_page([described(Visit(m.club, m.role)) for m in access.memberships(request.user.pk)])


class ClubView(APIView):
    @extend_schema(responses=shapes.ClubSerializer)
    def get(self, request: Request, club_id: int) -> Response:
        """A club or a class."""
        return Response(described(access.visit(club_id, request.user)))

    @extend_schema(request=shapes.ClubChangeSerializer, responses=shapes.ClubSerializer)
    def patch(self, request: Request, club_id: int) -> Response:
        """Changes its name, its notice or how it is joined. For organisers."""
        visit = access.visit(club_id, request.user)
        membership.change(visit.as_organiser(), **read(shapes.ClubChangeSerializer, request.data))
        return Response(described(visit))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club_id: int) -> Response:
        """Deletes it for good, and with a class every pupil's account. For owners."""
        endings.delete(access.visit(club_id, request.user).as_owner())
        return Response(status=204)


class LinkView(SignedInView):
    @extend_schema(request=None, responses=shapes.ClubSerializer)
    def post(self, request: Request, club_id: int) -> Response:
        """Replaces the link's code, so that the old one admits nobody. For organisers."""
        visit = access.visit(club_id, request.user)
        membership.replace_link(visit.as_organiser())
        return Response(described(visit))


class MembersView(ListView):
    @extend_schema(responses=shapes.MemberSerializer(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """For members. Organisers also see who waits for approval."""
        visit = access.visit(club_id, request.user)
        rows = Member.objects.filter(club=visit.as_member()).select_related("user")
        page = self.paginate_queryset(rows if visit.is_organiser else rows.admitted())
        return self.get_paginated_response(shapes.MemberSerializer(page, many=True).data)

    @extend_schema(request=shapes.ClubJoinSerializer, responses={201: shapes.MemberSerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Joins, or asks to."""
        club = access.invited_to(read(shapes.ClubJoinSerializer, request.data).get("code", ""))
        if club and club.pk == club_id:
            member = membership.join(club, caller(request), invited=True)
        else:
            member = membership.join(access.visit(club_id, request.user).club, caller(request))
        return Response(shapes.MemberSerializer(member).data, 201)


class MemberView(SignedInView):
    @extend_schema(request=shapes.RoleSerializer, responses=shapes.MemberSerializer)
    def put(self, request: Request, club_id: int, name: str) -> Response:
        """Gives a role. An organiser admits someone by making them a `member`; the rest is for owners."""
        visit = access.visit(club_id, request.user)
        member = membership.set_role(visit, name, read(shapes.RoleSerializer, request.data)["role"])
        return Response(shapes.MemberSerializer(member).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club_id: int, name: str) -> Response:
        """Removes a member or a teacher, or turns a request down. With your own name, you leave."""
        membership.remove(access.visit(club_id, request.user), caller(request), name)
        return Response(status=204)


class TablesView(SignedInView):
    @extend_schema(responses=shapes.ClubNowSerializer)
    def get(self, request: Request, club_id: int) -> Response:
        """Who is here now, the open tables and the matches in play. For members."""
        club, user = access.visit(club_id, request.user).as_member(), caller(request)

        def shown(matches: list[Match]) -> list[snapshots.Json]:
            return [snapshots.snapshot(table, user.pk) for table in store.load_many(m.pk for m in matches)]

        return Response(
            {
                "here": shapes.PersonSerializer(tables.here_now(club, user), many=True).data,
                "open": shown(tables.with_a_free_seat(club, user)),
                "playing": shown(tables.current(club, user, Status.PLAYING)),
            }
        )

    @extend_schema(request=shapes.ClubTableSerializer, responses={201: SnapshotSerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Opens a table at which only members can sit."""
        club = access.visit(club_id, request.user).as_member()
        terms = read(shapes.ClubTableSerializer, request.data)
        if "house_rules" in terms:
            terms |= tables.terms_of(tables.find_rules(club, terms.pop("house_rules")))
        return answer(request, tables.open_table(club, caller(request), **terms), 201)


class HouseRulesView(ListView):
    @extend_schema(responses=shapes.HouseRulesSerializer(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """The saved house rules, on one page. For members."""
        saved = access.visit(club_id, request.user).as_member().house_rules.all()
        return only_page(shapes.HouseRulesSerializer(saved, many=True).data)

    @extend_schema(request=shapes.HouseRulesSerializer, responses={201: shapes.HouseRulesSerializer})
    def post(self, request: Request, club_id: int) -> Response:
        """Saves house rules, over any of the same name. For organisers."""
        club = access.visit(club_id, request.user).as_organiser()
        saved = tables.save_rules(club, **read(shapes.HouseRulesSerializer, request.data))
        return Response(shapes.HouseRulesSerializer(saved).data, 201)


class SavedRulesView(SignedInView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, club_id: int, rules_id: int) -> Response:
        """Deletes saved house rules. For organisers."""
        tables.find_rules(access.visit(club_id, request.user).as_organiser(), rules_id).delete()
        return Response(status=204)


class LeaderboardView(ListView):
    @extend_schema(
        parameters=[OpenApiParameter("game", str, OpenApiParameter.PATH, enum=list(GAMES))],
        responses=shapes.ClubRankSerializer(many=True),
    )
    def get(self, request: Request, club_id: int, game: str) -> Response:
        """The first hundred by points scored against fellow members in the last year. For members."""
        club = access.visit(club_id, request.user).as_member()
        if game not in GAMES:
            raise Http404
        return only_page(shapes.ClubRankSerializer(leaderboard.rows(club, game), many=True).data)


class ChampionsView(ListView):
    @extend_schema(responses=shapes.ChampionSerializer(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """The winners of its latest tournaments. For members."""
        won = contests.champions(access.visit(club_id, request.user).as_member(), caller(request))
        return only_page(shapes.ChampionSerializer(won, many=True).data)
