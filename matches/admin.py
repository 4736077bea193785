"""Matches for moderators: who played what, and a way to call one off. It shows no card and no seed."""

import time

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from .commits import perform
from .core.endings import abort
from .models import Match, Seat, Status

SUMMARY = ("id", "game", "rules", "status", "rated", "private", "created_at")


class ReadOnly:
    """A match changes only through its log."""

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline):
    model = Seat
    fields = ["number", "user", "bot_level", "presence", "left", "result", "rating_before", "rating_after"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin):
    list_display = SUMMARY
    list_filter = ["status", "game", "rated"]
    search_fields = ["id__exact", "seats__user__username__iexact"]
    ordering = ["-created_at"]
    fields = [*SUMMARY, "options", "clock", "seq", "winners", "reason", "started_at", "finished_at"]
    inlines = [SeatInline]
    actions = ["call_off"]
    show_full_result_count = False

    def has_call_off_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("matches.change_match")

    @admin.action(description=_("Call off the selected matches, with no result"), permissions=["call_off"])
    def call_off(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        for match in queryset.filter(status__in=[Status.OPEN, Status.PLAYING]):
            perform(match.id, lambda table: table if table.over else abort(table, "aborted", time.time()))
