from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet

from accounts.models import User
from accounts.prepared import prepared

_FIELDS = [field.attname for field in User._meta.concrete_fields]


@prepared
def _user(user_id: int) -> QuerySet[Any]:
    return User.objects.filter(pk=user_id).values_list(*_FIELDS)


class NameOrEmailBackend(AuthenticationBackend):
    def _authenticate_by_username(self, username: str, password: str) -> Any:
        return self._check_password(User.objects.named(username).first(), password)

    def get_user(self, user_id: int) -> Any:
        found = (User.from_db(DEFAULT_DB_ALIAS, _FIELDS, row) for row in _user(user_id))
        return next(filter(self.user_can_authenticate, found), None)

    def get_user_permissions(self, user_obj: Any, obj: Any = None) -> set[str]:
        """Every member of staff is a moderator, with no list of permissions to pick from."""
        granted = super().get_user_permissions(user_obj, obj)
        return (
            granted | settings.MODERATOR_PERMISSIONS if user_obj.is_active and user_obj.is_staff else granted
        )
