from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.conf import settings
from django.db.models import QuerySet

from accounts.models import User
from accounts.prepared import prepared


@prepared
def _user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)


class NameOrEmailBackend(AuthenticationBackend):
    def _authenticate_by_username(self, username: str, password: str) -> Any:
        return self._check_password(User.objects.named(username).first(), password)

    def get_user(self, user_id: int) -> Any:
        return next(filter(self.user_can_authenticate, _user(user_id)), None)

    def get_user_permissions(self, user_obj: Any, obj: Any = None) -> set[str]:
        """Every member of staff is a moderator, with no list of permissions to pick from."""
        granted = super().get_user_permissions(user_obj, obj)
        return (
            granted | settings.MODERATOR_PERMISSIONS if user_obj.is_active and user_obj.is_staff else granted
        )
