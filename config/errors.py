"""The answer to a request that raised. It reads nothing from the database, which may be the cause."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views import defaults

from matches.core import refusals


def server_error(request: HttpRequest) -> HttpResponse:
    if not isinstance(sys.exception(), OperationalError | InterfaceError):
        return defaults.server_error(request)
    headers = {"Retry-After": "2", "Cache-Control": "no-store"}
    if request.path.startswith("/api/"):
        return JsonResponse(refusals.unavailable().as_json(), status=503, headers=headers)
    return HttpResponse(render_to_string("503.html"), status=503, headers=headers)
