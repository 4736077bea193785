"""The routes of a tournament's entries."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.paging import only_page
from accounts.api.parsing import read
from accounts.players import caller, find_player
from tournaments import access, names, refusals
from tournaments.entering import entries, leaving, name_lists
from tournaments.models import Entry, Tournament

from . import serializers
from .shapes import TournamentEntrySerializer
from .views import looked_at


def described(request: Request, tournament: Tournament, only: Sequence[Entry] | None = None) -> Any:
    ids = None if only is None else [entry.pk for entry in only]
    named = names.of(tournament, names.eyes(request.user, tournament), ids)
    return TournamentEntrySerializer(list(named.values()), many=True).data


class EntriesView(GenericAPIView):
    @extend_schema(responses=TournamentEntrySerializer(many=True))
    def get(self, request: Request, tournament_id: str) -> Response:
        """Every entry, in the order in which they came, on one page."""
        return only_page(described(request, looked_at(request, tournament_id)))

    @extend_schema(request=serializers.NewEntrySerializer, responses={201: TournamentEntrySerializer})
    def post(self, request: Request, tournament_id: str) -> Response:
        """Enters you, or brings you back. In person, an organiser enters a name."""
        tournament = access.find(tournament_id, request.user)
        wish = read(serializers.NewEntrySerializer, request.data)
        name = wish.get("name") or ""
        if tournament.in_person:
            access.check_organiser(request.user, tournament)
            (entry,) = entries.enter_names(tournament_id, [name_lists.Line(name, wish.get("rating") or 0)])
        else:
            partners = list(filter(None, [wish.get("partner"), *wish.get("partners", ())]))
            entry = entries.enter(tournament_id, caller(request), partners, name)
        return Response(described(request, tournament, [entry])[0], 201)


class EntryListView(GenericAPIView):
    @extend_schema(
        request=serializers.EntryListSerializer, responses={201: TournamentEntrySerializer(many=True)}
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: enters a pasted list of names in person, or members in a club's tournament."""
        tournament = access.find_to_organise(tournament_id, request.user)
        sent = read(serializers.EntryListSerializer, request.data)
        if len(sent) != 1:
            raise refusals.invalid("text", _("Send either “text” or “usernames”."))
        if "text" in sent:
            new = entries.enter_names(tournament_id, name_lists.read(sent["text"]))
        else:
            users = [find_player(name, request.user) for name in sent["usernames"]]
            new = entries.enter_all(tournament_id, caller(request), users)
        return Response(only_page(described(request, tournament, new)).data, 201)


class EntryView(APIView):
    @extend_schema(request=serializers.EntryChangeSerializer, responses=TournamentEntrySerializer)
    def patch(self, request: Request, tournament_id: str, entry_id: int) -> Response:
        """Asks for half-point byes. An organiser may also take an entry back in, or correct its name."""
        tournament = access.find(tournament_id, request.user)
        changes = read(serializers.EntryChangeSerializer, request.data)
        if changes.get("withdrawn"):
            raise refusals.invalid("withdrawn", _("To withdraw an entry, use DELETE."))
        if "name" not in changes:
            entry = leaving.amend(tournament_id, entry_id, caller(request), **changes)
        elif len(changes) == 1:
            entry = entries.rename(tournament_id, entry_id, caller(request), changes["name"])
        else:
            raise refusals.invalid("name", _("Send a new name by itself."))
        return Response(described(request, tournament, [entry])[0])

    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: str, entry_id: int) -> Response:
        """Withdraws your entry, or declines its invitation. An organiser removes any entry."""
        leaving.withdraw(access.find(tournament_id, request.user).pk, entry_id, caller(request))
        return Response(status=204)
