"""Signing in within one request, under the same limits and second factor as the pages."""

from allauth.account.adapter import get_adapter
from allauth.mfa.utils import is_mfa_enabled
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal

from . import other_doors
from .forms import CodeForm


def authenticate(request: HttpRequest, username: str, password: str, code: str = "") -> User:
    if admitted := other_doors.try_each(request, username, password):
        return admitted
    limits.check("sign_ins", limits.client_address(request))
    try:
        user = get_adapter(request).authenticate(request, username=username, password=password)
    except ValidationError:
        raise limits.too_many() from None
    if user is None:
        raise Refusal("invalid_credentials", _("Wrong name or password."), 401)
    if not user.is_active:
        raise Refusal("suspended", _("This account has been suspended."), 403)
    if is_mfa_enabled(user):
        _check_code(user, code)
    return user


def _check_code(user: User, code: str) -> None:
    if not code:
        raise Refusal("code_required", _("This account has two-step sign-in. Send a code too."), 401)
    form = CodeForm({"code": code}, user=user)
    if form.has_error("code", "too_many_login_attempts"):
        raise limits.too_many()
    if not form.is_valid():
        raise Refusal("invalid_code", _("This code is wrong, or has been used."), 401)
    form.authenticator.record_usage()
