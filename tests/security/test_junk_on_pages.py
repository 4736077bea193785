"""Junk in every page's address, query and form. The API gets its share from schemathesis."""

import re
from urllib.parse import quote

import pytest
from django.db import transaction
from django.test import Client

from tests.support.tables import ONE_DAY

from .routes import every_route

JUNK = ["\x00", "9" * 30, "²"]  # what PostgreSQL cannot store, no column holds, and int() cannot read
QUERY = ["game", "cursor", "after", "besides", "graph", "match", "message", "opponent", "next"]
ADMIN_QUERY = ["q", "p", "o", "id", "status__exact", "reason__exact", "game"]
FIELD = re.compile(r'<(?:input|select|textarea|button)\b[^>]* name="([^"]+)"')


def ask(client, method, address, fields=None):
    """Makes one request, and then undoes it."""
    with transaction.atomic():
        visitor = Client(raise_request_exception=False)
        visitor.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
        response = getattr(visitor, method)(address, fields)
        transaction.set_rollback(True)
    return response


def requests(route, address, page):
    fields = FIELD.findall(page.getvalue().decode(errors="replace"))
    for junk in JUNK:
        yield "get", address, dict.fromkeys(QUERY, junk)
        yield "post", address, dict.fromkeys(fields, junk)
        if "<" in route:
            yield "get", re.sub(r"<\w+>", quote(junk), route), None
        if "_selected_action" in fields:  # a list in the admin, which gives up at the first bad filter
            yield from (("get", address, {name: junk}) for name in ADMIN_QUERY)
            yield "post", address, {"action": "ban", "_selected_action": junk}


@pytest.mark.slow
def test_no_page_fails(seated, client, admin_client, settings):
    settings.RATE_LIMITS = False
    match = seated(clock=ONE_DAY)
    player = match.users[0]
    known = {"name": player.username, "game": "chess", "pace": "live", "match_id": match.id}
    faults = []
    for route, _view in every_route():
        if route.startswith("/api/"):
            continue
        address = re.sub(r"<(\w+)>", lambda name: str(known.get(name[1], player.pk)), route)
        visitor = client if re.search("/(login|signup|reset)/", route) else admin_client
        for request in requests(route, address, ask(visitor, "get", address)):
            if (response := ask(visitor, *request)).status_code >= 500:
                faults.append(f"{request}: {response.exc_info and response.exc_info[1]!r}")
    assert not faults, "\n".join(faults)
