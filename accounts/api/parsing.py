"""The API reads and writes JSON, and nothing else."""

import json
import math
import re
from typing import IO, Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import negotiation, parsers, serializers

from accounts.refusals import Refusal

# JSON can spell these, but no database can store them.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class JSONObjectParser(parsers.JSONParser):
    """Hands a view only an object of bounded size and depth, whose every value is safe to store."""

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise too_large()
        try:
            data = json.loads(body)
        except RecursionError:
            raise _too_deep() from None
        except ValueError:
            raise Refusal("malformed", _("The request's body is not valid JSON.")) from None
        if not isinstance(data, dict):
            raise Refusal("malformed", _("The request's body must be a JSON object."))
        _check_length(data)
        _inspect(data, depth=1)
        return data


class AlwaysJSON(negotiation.DefaultContentNegotiation):
    """Answers with the view's first renderer, whatever `Accept` asks for."""

    def select_renderer(self, request: Any, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


def read(shape: type[serializers.Serializer], data: Any) -> dict[str, Any]:
    """The checked fields of a body or a query. What is at fault is refused as `invalid`."""
    checked = shape(data=data)
    checked.is_valid(raise_exception=True)
    return checked.validated_data


def too_large() -> Refusal:
    return Refusal("too_large", _("The request is too large."), 413)


def _too_deep() -> Refusal:
    return Refusal(
        "malformed", _("The JSON is nested more than %(n)d levels deep.") % {"n": settings.CAPS["json_depth"]}
    )


def _check_length(body: dict[str, Any]) -> None:
    """Counts by the length of each list and object, and so refuses a huge one without reading its items."""
    most = settings.CAPS["json_values"]
    left = most - len(body)
    for name, value in body.items():
        unread = [value]
        while unread and left >= 0:
            if isinstance(inner := unread.pop(), dict | list) and (left := left - len(inner)) >= 0:
                unread += inner.values() if isinstance(inner, dict) else inner
        if left < 0:
            detail = _("A request may hold at most %(n)d values.") % {"n": most}
            raise Refusal("invalid", detail, field=ascii(name[:50])[1:-1])


def _inspect(value: Any, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > settings.CAPS["json_depth"]:
            raise _too_deep()
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _inspect(item, depth + 1)
    elif isinstance(value, str) and _UNSTORABLE.search(value):
        raise Refusal("malformed", _("The text holds a NUL or a broken Unicode character."))
    elif isinstance(value, float) and not math.isfinite(value):
        raise Refusal("malformed", _("The JSON holds a number that is not finite."))
