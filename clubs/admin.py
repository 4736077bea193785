"""For the site's administrators: to rename a club, hide it from the list, or take one in hand."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.players import caller

from . import membership
from .models import Club, Role


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin):
    list_display = ["name", "kind", "joining", "created_at"]
    list_filter = ["kind", "joining"]
    search_fields = ["name"]
    fields = ["name", "joining", "notice"]
    actions = ["take_over"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # An owner does that on the club's page, which deletes a class's pupils too.

    @admin.action(description=_("Make me an owner"), permissions=["change"])
    def take_over(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        for club in clubs:
            membership.give_role(club, caller(request), Role.OWNER)
            self.log_change(request, club, str(_("Make me an owner")))
