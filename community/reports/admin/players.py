"""Accounts for moderators: renaming, passwords, bans, roles and deletion."""

from typing import Any

from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import moderation, names
from accounts.models import User
from community.personal_data.deletion import delete_account

ROLES = {"is_staff": _("Moderator"), "is_superuser": _("Administrator")}
POWERS = {
    "is_staff": _("Settles reports, bans and renames players, sets their passwords and calls off matches."),
    "is_superuser": _("A moderator who also appoints moderators, and adds and deletes accounts."),
}


@admin.register(User)
class PlayerAdmin(auth.UserAdmin):
    list_display = ["username", "email", "is_active", "is_guest", "is_staff", "date_joined", "last_seen"]
    list_filter = ["is_active", "is_guest", "is_staff"]
    search_fields = ["name_key", "email"]
    ordering = ["-pk"]
    actions = ["ban", "unban", "turn_off_two_steps"]
    fieldsets = [
        (None, {"fields": ["username", "new_password", "email", "is_guest", "banned"]}),
        (_("Permissions"), {"fields": list(ROLES)}),
        (_("Important dates"), {"fields": ["date_joined", "last_login", "last_seen"]}),
    ]
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]

    @admin.display(description=_("Banned"))
    def banned(self, user: User) -> Any:
        return _("No") if user.is_active else _("Yes")

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        """Django's own field shows a summary of the hash, which nobody here needs."""
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a class="button" href="{}">{}</a>', url, _("Change password"))

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset, names.key(search_term))

    def get_form(self, request: HttpRequest, obj: Any = None, **options: Any) -> Any:  # type: ignore[override]
        return super().get_form(request, obj, labels=ROLES, help_texts=POWERS, **options)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        fixed = ["new_password", "email", "is_guest", "banned", "date_joined", "last_login", "last_seen"]
        if obj and obj.is_guest:
            return [*fixed, "username", *ROLES]
        # An administrator cannot step down, so nobody locks themselves out by a slip.
        return fixed if request.user.is_superuser and obj != request.user else [*fixed, *ROLES]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # A moderator who could set a colleague's password could become them.
        if obj and (obj.is_staff or obj.is_superuser) and not request.user.is_superuser:
            return False
        return super().has_change_permission(request, obj)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser and obj != request.user

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff |= obj.is_superuser
        super().save_model(request, obj, form, change)
        if change and "username" in form.changed_data:
            moderation.renamed(obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Only the names. Django would list every row of theirs, private notes included."""
        barred = {str(user) for user in objs if not self.has_delete_permission(request, user)}
        return list(map(str, objs)), {self.opts.verbose_name_plural: len(objs)}, barred, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)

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

    @admin.action(description=_("Turn off two-step sign-in for the selected players"), permissions=["change"])
    def turn_off_two_steps(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in self._within_reach(request, users):
            Authenticator.objects.filter(user=user).delete()
            self._record(request, user, _("%(name)s now signs in with the password alone."))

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
