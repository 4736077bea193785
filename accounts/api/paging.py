from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError
from django.utils.translation import gettext as _
from rest_framework import exceptions, pagination
from rest_framework.response import Response

from accounts.refusals import Refusal


class CursorPagination(pagination.CursorPagination):
    """Pages of exactly `{"results", "next"}`. Subclass it to set `ordering` and `page_size`."""

    page_size = 50
    ordering: Any = "-pk"

    def paginate_queryset(self, queryset: Any, request: Any, view: Any = None) -> list[Any] | None:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (exceptions.NotFound, ValidationError, ValueError, OverflowError, DataError):
            # The position inside a cursor comes from the caller, and goes into the query.
            if self.cursor_query_param not in request.query_params:
                raise
            raise invalid_cursor() from None

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: Any) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": {"type": "string", "format": "uri", "nullable": True}},
        }


def only_page(results: Any) -> Response:
    """A list that is never long, in the shape of every other."""
    return Response({"results": results, "next": None})


def invalid_cursor() -> Refusal:
    return Refusal("invalid_cursor", _("This cursor is not one of ours. Start from the first page."))
