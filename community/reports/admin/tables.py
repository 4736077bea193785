"""Matches for moderators: who played what, and a way to call one off. It shows no card and no seed."""

import time
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from community.reports.models import ModeratedMatch
from games.engines import GAMES
from matches.core.endings import abort
from matches.models import Match, Status
from matches.play import words
from matches.play.commits import perform


@admin.register(ModeratedMatch)
class MatchAdmin(admin.ModelAdmin):
    list_display = fields = ("table", "players", "status", "terms", "opened")
    list_display_links = None
    list_filter = ["status"]
    search_fields = ["seats__user__name_key__exact"]
    search_help_text = _("A player's name, or the code in a match's address.")
    ordering = ["-created_at"]
    actions = ["call_off"]
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("seats__user")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        if by_code := queryset.filter(id=search_term.strip()):
            return by_code, False
        return super().get_search_results(request, queryset, names.key(search_term))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would take `?seed__startswith=`, which spells out the cards a digit at a time."""
        return lookup == "status__exact"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False  # A match changes only through its log.

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    @admin.display(description=_("Game"))
    def table(self, match: Match) -> str:
        return format_html('<a href="{}">{}</a>', match.get_absolute_url(), gettext(GAMES[match.game].name))

    @admin.display(description=_("Players"))
    def players(self, match: Match) -> str:
        seats = match.seats.all()
        return ", ".join(
            words.player(seat.user.username if seat.user else None, seat.bot_level) for seat in seats
        )

    @admin.display(description=_("Clock"))
    def terms(self, match: Match) -> str:
        return f"{words.clock(match.clock)} · {words.rated(match.rated)}"

    @admin.display(description=_("Opened on"), ordering="created_at")
    def opened(self, match: Match) -> Any:
        return match.created_at

    @admin.action(description=_("Call off the selected matches, with no result"), permissions=["view"])
    def call_off(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        if not request.user.is_superuser:  # or a moderator could wipe out a loss
            queryset = queryset.exclude(seats__user=request.user.pk)
        running = list(queryset.filter(status__in=[Status.OPEN, Status.PLAYING]))
        for match in running:
            perform(match.id, lambda table: table if table.over else abort(table, "aborted", time.time()))
            self.log_change(request, match, str(Status.ABORTED.label))
        self.message_user(request, _("Matches called off: %(n)d.") % {"n": len(running)})
