"""A refusal in the client's language, for when no Django request exists yet."""

from django.http import HttpRequest
from django.utils import translation

from accounts.refusals import Refusal


def worded(refusal: Refusal, accept_language: str) -> dict[str, object]:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    with translation.override(translation.get_language_from_request(request)):
        return refusal.as_json()
