from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _


class Refusal(Exception):
    """The one way to say no: a stable code for programs, a sentence for people, an HTTP status.

    `detail` may be a lazy translation, which is then read in the language of whoever is answered.
    """

    def __init__(self, code: str, detail: Any, status: int = 400, **extra: Any) -> None:
        super().__init__(code, detail, status)
        self.code = code
        self.detail = detail
        self.status = status
        self.extra = extra

    def __str__(self) -> str:
        return str(self.detail)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "detail": str(self.detail), **self.extra}


def refused_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return render(request, "accounts/refused.html", {"refusal": refusal}, status=refusal.status)


def not_authenticated() -> Refusal:
    return Refusal("not_authenticated", _("Sign in first."), 401)


def invalid_token() -> Refusal:
    return Refusal("invalid_token", _("This token is wrong or has been revoked."), 401)


def unreadable_request() -> Refusal:
    return Refusal("malformed", _("The request could not be read."))


def of_a_lost_race(error: BaseException) -> Refusal | None:
    """The plain answer for a write that pointed at an account, or a table, deleted at that very moment."""
    cause = error.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    if code not in ("23503", "SQLITE_CONSTRAINT_FOREIGNKEY"):
        return None
    return Refusal("not_found", _("That player or table has just left the site."), 404)


def managed_by_teacher() -> Refusal:
    return Refusal("managed_pupil", _("Your teacher looks after this for you."), 403)
