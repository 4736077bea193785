from django.contrib import admin
from django.http import HttpRequest

from .models import Rating


@admin.register(Rating)
class RatingAdmin(admin.ModelAdmin):
    """Read-only: a rating follows from matches alone. A row is deleted only with its user."""

    list_display = ["user", "game", "pace", "rating", "deviation", "games", "played_at"]
    list_filter = ["game", "pace"]
    list_select_related = ["user"]
    search_fields = ["user__username"]
    show_full_result_count = False
    actions = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Rating | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Rating | None = None) -> bool:
        return False
