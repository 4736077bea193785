from typing import Any

from allauth.account.auth_backends import AuthenticationBackend

from accounts.models import User


class NameOrEmailBackend(AuthenticationBackend):
    def _authenticate_by_username(self, username: str, password: str) -> Any:
        return self._check_password(User.objects.named(username).first(), password)
