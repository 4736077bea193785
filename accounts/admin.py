from typing import Any

import knox.admin  # noqa: F401
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from . import moderation
from .models import User
from .signin.views import admin_sign_in

admin.site.site_header = admin.site.site_title = "Mesa Aberta"
admin.site.login = admin_sign_in  # type: ignore[assignment, method-assign]
# Knox's page would let staff make a token for anyone, and delete one without closing its sockets.
admin.site.unregister(AuthToken)


@admin.register(User)
class UserAdmin(auth.UserAdmin):
    list_display = ["username", "email", "is_active", "is_guest", "is_staff", "date_joined", "last_seen"]
    list_filter = ["is_active", "is_guest", "is_staff"]
    search_fields = ["username", "name_key", "email"]
    ordering = ["-pk"]
    actions = ["ban", "unban"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_guest", "is_active"]}),
        (_("Permissions"), {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
        (_("Important dates"), {"fields": ["date_joined", "last_login", "last_seen"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = ["email", "is_guest", "is_active", "date_joined", "last_login", "last_seen"]
        if obj and obj.is_guest:
            fixed.append("username")
        if not request.user.is_superuser:
            fixed += ["is_staff", "is_superuser", "groups", "user_permissions"]
        return fixed

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # A moderator who could set a colleague's password could become them.
        if obj and (obj.is_staff or obj.is_superuser) and not request.user.is_superuser:
            return False
        return super().has_change_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "username" in form.changed_data:
            moderation.renamed(obj)

    @admin.action(description=_("Ban the selected players"), permissions=["change"])
    def ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in self._within_reach(request, users):
            moderation.ban(user)
            self._record(request, user, _("%(name)s is banned."))

    @admin.action(description=_("Lift the ban on the selected players"), permissions=["change"])
    def unban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in self._within_reach(request, users):
            moderation.unban(user)
            self._record(request, user, _("%(name)s may play again."))

    def _within_reach(self, request: HttpRequest, users: QuerySet[User]) -> list[User]:
        allowed = [
            user for user in users if user != request.user and self.has_change_permission(request, user)
        ]
        if len(allowed) < len(users):
            self.message_user(
                request, _("Your own account, and staff above you, were left alone."), "warning"
            )
        return allowed

    def _record(self, request: HttpRequest, user: User, sentence: Any) -> None:
        message = sentence % {"name": user.username}
        self.log_change(request, user, message)
        self.message_user(request, message)
