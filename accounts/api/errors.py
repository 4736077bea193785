"""Every error of the API, whatever raised it, leaves as `{"code", "detail"}`."""

import logging
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core import exceptions as django
from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, serializers
from rest_framework.response import Response

from accounts.refusals import (
    Refusal,
    invalid_token,
    not_authenticated,
    of_a_lost_race,
    refused_page,
    unreadable_request,
)

from .parsing import too_large

logger = logging.getLogger(__name__)

MOST_FAULTS = 20

_NOT_FOUND = Refusal("not_found", gettext_lazy("There is nothing at this address."), 404)
_FORBIDDEN = Refusal("forbidden", gettext_lazy("You are not allowed to do this."), 403)
_WORDED: dict[type[Exception], Refusal] = {
    Http404: _NOT_FOUND,
    django.PermissionDenied: _FORBIDDEN,
    exceptions.NotAuthenticated: not_authenticated(),
    exceptions.AuthenticationFailed: invalid_token(),
    exceptions.UnsupportedMediaType: Refusal(
        "unsupported_media_type", gettext_lazy("Send JSON, with Content-Type: application/json."), 415
    ),
}


class ErrorSerializer(serializers.Serializer):
    code = serializers.CharField(help_text="Stable, for programs. New codes may appear.")
    detail = serializers.CharField(help_text="A sentence in the caller's language.")
    field = serializers.CharField(required=False, help_text="The first field at fault.")
    reason = serializers.CharField(required=False, help_text="With `illegal_action`, the engine's code.")
    retry_after = serializers.IntegerField(required=False, help_text="With `rate_limited`, seconds to wait.")


def handle(error: Exception, context: dict[str, Any]) -> HttpResponseBase:
    request = context["request"]._request
    refusal = _as_refusal(error) or _report(error, request)
    # A person who followed a page's link to a download reads a page.
    is_link = request.path.endswith("/export/") and "text/html" in request.headers.get("Accept", "")
    response = refused_page(request, refusal) if is_link else Response(refusal.as_json(), refusal.status)
    if refusal.status == 401:
        response["WWW-Authenticate"] = "Token"
    if "retry_after" in refusal.extra:
        response["Retry-After"] = str(refusal.extra["retry_after"])
    return response


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    body = _NOT_FOUND.as_json()
    if not request.path.endswith("/"):
        body["detail"] += " " + _("Every route ends with a slash.")
    return JsonResponse(body, status=404)


def _as_refusal(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if type(error) in _WORDED:
        return _WORDED[type(error)]
    if isinstance(error, exceptions.ValidationError | django.ValidationError):
        return _invalid(serializers.as_serializer_error(error))
    if isinstance(error, exceptions.Throttled):
        return Refusal("rate_limited", error.detail, 429)
    if isinstance(error, exceptions.APIException):
        return Refusal(getattr(error.detail, "code", error.default_code), error.detail, error.status_code)
    if isinstance(error, django.RequestDataTooBig):
        return too_large()
    if isinstance(error, django.SuspiciousOperation | django.BadRequest):
        return unreadable_request()
    return of_a_lost_race(error)


def _invalid(errors: Any) -> Refusal:
    faults = list(islice(_faults(errors, ()), MOST_FAULTS))
    detail = " ".join(f"{field}: {message}" if field else message for field, message in faults)
    fields = [field for field, _message in faults if field]
    return Refusal("invalid", detail, 400, **({"field": fields[0]} if fields else {}))


def _faults(errors: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """DRF's tree of errors as pairs such as ("clock.base", message)."""
    if isinstance(errors, dict):
        for name, inner in errors.items():
            yield from _faults(inner, path if name == "non_field_errors" else (*path, str(name)))
    elif isinstance(errors, list):
        for inner in errors:
            yield from _faults(inner, path)
    else:
        yield ".".join(path), str(errors)


def _report(error: Exception, request: HttpRequest) -> Refusal:
    logger.error("%s %r failed", request.method, request.path, exc_info=error)
    if isinstance(error, OperationalError | InterfaceError):
        return Refusal("unavailable", _("The site cannot reach its storage. Try again in a moment."), 503)
    got_request_exception.send(sender=None, request=request)
    return Refusal("server_error", _("Something went wrong on our side. Try again in a moment."), 500)
