from base64 import b64encode

import pytest
from rest_framework.request import Request

from accounts.api.paging import CursorPagination
from accounts.models import User
from accounts.refusals import Refusal


def page(request, ordering="-pk"):
    pages = CursorPagination()
    pages.page_size, pages.ordering = 2, ordering
    rows = pages.paginate_queryset(User.objects.all(), Request(request))
    return pages.get_paginated_response([user.username for user in rows]).data


def test_next_leads_to_the_rest(rf, make_user):
    for name in "abc":
        make_user(name)
    first = page(rf.get("/"))
    assert first["results"] == ["c", "b"]
    assert page(rf.get(first["next"])) == {"results": ["a"], "next": None}


@pytest.mark.parametrize("ordering", ["-pk", "date_joined"])
@pytest.mark.parametrize(
    "cursor", ["é", "a", *(b64encode(text).decode() for text in [b"p=x", b"p=%00", b"o=-1"])]
)
def test_a_made_up_cursor_is_refused(rf, db, ordering, cursor):
    with pytest.raises(Refusal) as refusal:
        page(rf.get("/", {"cursor": cursor}), ordering)
    assert refusal.value.code == "invalid_cursor"
