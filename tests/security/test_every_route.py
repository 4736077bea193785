"""Walks the whole URLconf as people who should get nowhere.

No list of forbidden words decides whether a card leaked. The walk is made twice, with the hidden cards
moved about in between, and every answer must be the same.
"""

import io
import logging
import re
import zipfile
from copy import deepcopy
from typing import NamedTuple

import pytest
from django.db import connection, transaction
from django.test import Client

from matches.store import cache

from .routes import LISTED, every_route, kind_of
from .world import World

WRITE = re.compile(r'\s*(INSERT|UPDATE|DELETE|WITH)(?!.*"django_session")', re.DOTALL)
CSRF_TOKEN = re.compile(r"\b(?![0-9a-f]{64})[A-Za-z0-9]{64}\b")


class Answer(NamedTuple):
    status: int
    text: str
    wrote: bool
    rows_of_ana: set | None


def test_every_route_is_classified():
    routes = dict(every_route())
    unlisted = [route for route, view in routes.items() if kind_of(route, view) is None]
    assert not unlisted, f"Add these to tests/security/routes.py: {' '.join(unlisted)}"
    assert set(LISTED) - set(routes) == set()


def visits(world, role):
    """The kind, method, address and body of each request. One body suits every route that reads one."""
    values = {
        "name": "ana",
        "other": "bia",
        "game": "chess",
        "game_key": "chess",
        "pace": "live",
        "device_id": 1,
    }
    values |= {"start": world.token_start, "id": world.ana.pk, "app_label": "reports"}
    tables = [world.truco.table, world.uno.table, world.chess.table]
    if role == "blocked user":  # anyone else is welcome to the free seat
        tables.append(world.waiting)
    wishes = [wish(world, table) for table in tables]
    for route, view in every_route():
        kind = kind_of(route, view)
        per_match = "<match_id>" in route or route.startswith("/admin/reports/moderatedmatch/<")
        methods = ["get"] if role == "moderator" else ["get", "post"]
        if role != "moderator" and hasattr(view, "cls"):
            methods += [method for method in ("put", "patch", "delete") if hasattr(view.cls, method)]
        for table, body in list(zip(tables, wishes, strict=True))[: None if per_match else 1]:
            known = values | {"match_id": table.id, "object_id": table.id if per_match else 1}
            address = re.sub(r"<(\w+)>", lambda name, known=known: str(known.get(name[1], "x")), route)
            if address != "/api/v1/schema/":  # slow to make, and it reads no row
                yield from ((kind, method, address, body) for method in methods)


def wish(world, table):
    """What would work, if Ana sent it."""
    seat = table.seat_of(world.ana.pk)
    legal = table.play.state.legal(seat) if table.play.state else ()
    hers = [action for action in legal if action not in table.play.state.legal(1 - seat)]
    body = {"seq": table.seq, "action": hers[0] if hers else "cover:3c", "level": 1, "text": "oi", "on": True}
    return body | {"game": "chess", "opponent": "ana", "username": "ana", "reason": "other"}


def ask(client, world, method, address, body):
    """Makes one request, and then undoes it."""
    statements, cookies = [], deepcopy(client.cookies)

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with transaction.atomic():
        with connection.execute_wrapper(note):
            as_json = {"content_type": "application/json"} if address.startswith("/api/") else {}
            send = getattr(client, method)
            response = send(address) if method == "get" else send(address, body, **as_json)
            content = response.getvalue()
        wrote = any(map(WRITE.match, statements))
        rows = world.rows_of_ana() if wrote else None
        transaction.set_rollback(True)
    client.cookies = cookies
    if wrote:
        cache.clear()
    if response.get("Content-Type") == "application/zip":
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    assert "frame-ancestors 'none'" in response["Content-Security-Policy"], address
    text = f"{response.get('Location')} {CSRF_TOKEN.sub('', content.decode(errors='replace'))}"
    return Answer(response.status_code, text, wrote, rows)


@pytest.mark.slow
@pytest.mark.parametrize("role", ["stranger", "spectator", "blocked user", "wrong seat", "moderator"])
def test_nobody_changes_or_sees_what_is_not_theirs(role, make_user, clock, settings, caplog):
    settings.RATE_LIMITS = False
    caplog.set_level(logging.INFO)
    world, client = World(make_user), Client()
    if visitor := world.visitors[role]:
        client.force_login(visitor)
    client.get("/")
    rows, never_logged = world.rows_of_ana(), list(world.secrets())
    secrets = never_logged.copy()
    if role in ("stranger", "spectator", "blocked user"):
        secrets += [*world.unlisted, world.ana.email]
    faults, repeatable = [], []
    for kind, *request in visits(world, role):
        answer = ask(client, world, *request)
        method, address, _ = request
        barred = (kind == "seated" and role != "wrong seat") or (kind == "staff" and role != "moderator")
        own_clock = role == "wrong seat" and "/vacation/" in address  # it is kept in the match they share
        kept = rows
        if address.endswith("/program/"):  # the badge shows at the tables that they share, so versions rise
            kept = {row for row in rows if "matches.models.Match'" not in row}
        if role == "wrong seat" and "/blocks/" in address:  # blocking Ana declines her invitation
            kept = {row for row in rows if world.invitation.id not in row}
        rules = {
            "a server error": answer.status >= 500,
            "a change": answer.wrote and (kind == "reads" or barred),
            "no refusal": barred and method != "get" and answer.status < 300 and "/login/" not in address,
            "a staff page": barred and kind == "staff" and answer.status == 200 and "/login/" not in address,
            "a change to Ana's things": answer.wrote and not own_clock and not kept <= answer.rows_of_ana,
            "Ana was reached": answer.wrote and role == "blocked user" and rows != answer.rows_of_ana,
            "a secret": any(secret in answer.text for secret in secrets),
            "inline code": re.search(r"<style|<script>|<\w[^<>]* (style|on\w+)=\"", answer.text)
            and not address.endswith(".js"),
        }
        faults += [f"{fault}: {method} {address}" for fault, broken in rules.items() if broken]
        if (method == "get" or answer.status >= 400) and "/2fa/" not in address and kind != "staff" * barred:
            repeatable.append((request, answer))
    with world.with_other_hidden_cards(visitor):
        for request, answer in repeatable:
            if ask(client, world, *request).text != answer.text:
                faults.append(f"it depends on hidden cards: {request[:2]}")
    assert not faults, "\n".join(faults)
    assert not [secret for secret in never_logged if secret in caplog.text]
    assert "cover:" not in caplog.text


def test_the_walk_would_notice(make_user, clock):
    """Ana herself can do and see what the others must not."""
    world, client = World(make_user), Client()
    client.force_login(world.ana)
    rows, table = world.rows_of_ana(), world.chess.table
    moved = ask(client, world, "post", f"/api/v1/matches/{table.id}/actions/", wish(world, table))
    assert moved.wrote
    assert not rows <= moved.rows_of_ana
    addresses = [f"/m/{world.uno.id}/", f"/api/v1/matches/{world.truco.id}/log/"]
    hers = {ask(client, world, "get", address, None).text for address in addresses}
    assert hers == {ask(client, world, "get", address, None).text for address in addresses}
    with world.with_other_hidden_cards(world.bia):
        assert not hers & {ask(client, world, "get", address, None).text for address in addresses}


@pytest.mark.slow
def test_no_route_takes_a_cookie_without_its_csrf_token(make_user, clock):
    world, client = World(make_user), Client(enforce_csrf_checks=True)
    client.force_login(world.ana)
    client.get("/")
    forged = [request for _, *request in visits(world, "spectator") if request[0] != "get"]
    assert [request[:2] for request in forged if ask(client, world, *request).wrote] == []
