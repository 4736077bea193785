"""A refusal in the client's language, for when no Django request exists yet."""

import json

from django.http import HttpRequest
from django.utils import translation
from django.utils.html import format_html

from accounts.refusals import Refusal

# It has no stylesheet, which would take another connection.
PAGE = (
    '<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="color-scheme" content="light dark"><title>Mesa Aberta</title><h1>Mesa Aberta</h1><p>{}</p>'
)


def as_answer(refusal: Refusal, headers: dict[bytes, bytes]) -> tuple[str, bytes]:
    """The content type and body: a page for someone who asked for a page, and JSON for a program."""
    error = worded(refusal, headers.get(b"accept-language", b"").decode("latin-1"))
    if headers.get(b"accept", b"").startswith(b"text/html"):
        return "text/html; charset=utf-8", format_html(PAGE, error["detail"]).encode()
    return "application/json", json.dumps(error).encode()


def worded(refusal: Refusal, accept_language: str) -> dict[str, object]:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    with translation.override(translation.get_language_from_request(request)):
        return refusal.as_json()
