"""A form that is sent twice is acted on once, and both taps get the same answer.

Django masks `{% csrf_token %}` anew for each page, so two posts with the same fields come from one showing
of one form. Every form that ends in a redirect is covered. A view that answers with a page of its own wraps
that page in `repeatable`.
"""

import time
from typing import Any, NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

from . import effort
from .refusals import Refusal, refused_page

REMEMBERED_SECONDS = 30
WAIT_SECONDS = 20

_WORKING = "working"
_STILL_WORKING = Refusal(
    "in_progress", _("We are still working on your first tap. Look again in a moment."), 409
)


class _Answer(NamedTuple):
    response: HttpResponse
    csrf_cookies: set[str]
    """The browser's, before and after. The answer may hold a session, so no other browser may have it."""


def repeatable(response: HttpResponse) -> HttpResponse:
    """Marks a page that reports something done, so that a second tap is shown it again."""
    response.repeatable = True  # type: ignore[attr-defined]
    return response


class OnceMiddleware(MiddlewareMixin):
    """It comes before the session's middleware, so that the answer it keeps has the cookies."""

    def __call__(self, request: HttpRequest) -> Any:
        # htmx may post one form over and over on purpose, and the API has its own rules for resends.
        if request.method != "POST" or request.path.startswith("/api/") or "HX-Request" in request.headers:
            return self.get_response(request)
        return super().__call__(request)

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if "csrfmiddlewaretoken" not in request.POST:
            return None
        key, patience = _key(request), time.monotonic() + WAIT_SECONDS
        while not cache.add(key, _WORKING, REMEMBERED_SECONDS):
            answer = cache.get(key)
            if isinstance(answer, _Answer):
                return answer.response if _csrf_cookie(request) in answer.csrf_cookies else None
            if time.monotonic() > patience:
                return refused_page(request, _STILL_WORKING)
            effort.step_aside()
            time.sleep(0.05)
        request.once_key = key  # type: ignore[attr-defined]
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if key := getattr(request, "once_key", None):
            if response.status_code in (302, 303) or hasattr(response, "repeatable"):
                cookies = {_csrf_cookie(request), request.META.get("CSRF_COOKIE", "")} - {""}
                cache.set(key, _Answer(response, cookies), REMEMBERED_SECONDS)
            else:
                cache.delete(key)
        return response


def _key(request: HttpRequest) -> str:
    files = [(name, [(file.name, file.size) for file in files]) for name, files in request.FILES.lists()]
    sent = ascii([request.get_full_path(), list(request.POST.lists()), files])
    return "once:" + salted_hmac("accounts.once", sent, algorithm="sha256").hexdigest()


def _csrf_cookie(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
