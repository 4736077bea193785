"""Walks every route and socket as a stranger and as a pupil, for whom the other side must not exist.

A route is asked for the other side's people and things, and for some that nobody has: the two answers must
be the same. It is then asked for the teacher's, which both sides may see: no answer may name the other side.

A new route needs only its line in `routes.py`. A new kind of parameter needs one line here.
"""

import json
import re
from contextlib import ExitStack

import pytest

from accounts.models import User
from config.socket_routes import websocket_application
from tests.support.classes import browser
from tests.support.clients import Client, receive, until

from .routes import every_route, kind_of
from .school import School
from .test_every_route import ask

# Parameters that name a person, or something of theirs: each has a value that nobody has. `School` has the
# real ones.
NOBODYS = {
    "name": "ninguem404",
    "username": "ninguem404",
    "other": "nenhum404",
    "match_id": "NoSuchMatch0",
    "review_id": "NoSuchReview",
    "board_id": "NoSuchBoard0",
    "club_id": 987654,
    "code": "NOSUCHCODE",
    "tournament_id": "NoSuchEvent0",
}
# Parameters that say nothing of anyone, or only within one of the above.
PLAIN = {
    **{"game": "chess", "game_key": "chess", "pace": "live", "clock_name": "10m0", "step": "rook"},
    **dict.fromkeys(["device_id", "rules_id", "start", "token", "key", "uidb36"], 1),
    **dict.fromkeys(["entry_id", "number", "pairing_id", "puzzle_id"], 1),
}
SOCKETS = {
    "ws/matches/<str:match_id>/",
    "ws/lobby/",
    "ws/me/",
    "ws/boards/",
    "ws/tournaments/<str:tournament_id>/",
    "",
}

PARAMETER = re.compile(r"<(\w+)>")
SLOW_AND_EMPTY = {"/api/v1/schema/", "/api/v1/analysis/lines/"}


def walked():
    return [(r, view) for r, view in every_route() if kind_of(r, view) != "staff" and r not in SLOW_AND_EMPTY]


def test_the_walk_knows_every_route_and_socket():
    assert [route for route, view in walked() if kind_of(route, view) is None] == [], "See routes.py."
    unknown = {name for route, _view in walked() for name in PARAMETER.findall(route)} - {*NOBODYS, *PLAIN}
    assert not unknown, f"Add these parameters to NOBODYS or PLAIN in {__file__}"
    assert {str(route.pattern) for route in websocket_application.routes} == SOCKETS


def request(route, method, values):
    """One address and body, with a name wherever a route might read one."""
    name = values["name"]
    named = dict.fromkeys(["opponent", "partner", "player"], name)
    body = named | {
        "username": name,
        "name": name,
        "deed": "follow",
        "reason": "other",
        "match": values["match_id"],
    }
    body |= {
        "game": "chess",
        "who": "player",
        "seats": 2,
        "pace": "none",
        "rules": "standard",
        "phrase": "hello",
    }
    body |= {"seq": 0, "action": "resign", "level": 1, "text": "oi", "on": True, "role": "owner"}
    address = PARAMETER.sub(lambda found: str((PLAIN | values)[found[1]]), route)
    if method == "get" and values.get("asking"):
        address += "?" + "&".join(f"{key}={name}" for key in [*named, "q"])
    return method, address, body


def faults_of(school, viewer, hidden):
    client, faults = browser(viewer), []
    client.get("/")
    world = type("NoRows", (), {"rows_of_ana": staticmethod(set)})
    shared = NOBODYS | {"name": "rita", "username": "rita", "other": "lia", "match_id": school.common.id}
    if viewer:
        own = school.inside if hidden is school.outside else school.outside
        shared |= {key: own.values[key][0] for key in ("club_id", "tournament_id")}

    def answer(route, method, values):
        """The status and text, with what was asked for blanked out, since a refusal may repeat it."""
        got = ask(client, world, *request(route, method, values))
        text = got.text
        for key in NOBODYS.keys() - {"club_id"}:
            if key == "name" or f"<{key}>" in route:
                text = text.replace(values[key], "…")
        text = text.replace(f"clubs/{values['club_id']}/", "clubs/…/")
        if got.status >= 500 or any(word in text for word in hidden.words):
            faults.append(f"it shows the other side, or breaks: {method} {route} {values}")
        return got.status, text, got.wrote

    for route, view in walked():
        methods = ["get", "post"]
        if hasattr(view, "cls"):
            methods = [m for m in ("get", "post", "put", "patch", "delete") if hasattr(view.cls, m)]
        subjects = [key for key in PARAMETER.findall(route) if key in NOBODYS]
        for method in (
            methods if viewer else {"get"} & set(methods)
        ):  # a stranger can do all that a visitor can
            answer(route, method, shared)
            for key in {*subjects, "name"}:
                base = shared | {"asking": key == "name"}
                expected = answer(route, method, base | {key: NOBODYS[key]})
                for value in hidden.values[key]:
                    got = answer(route, method, base | {key: value})
                    # What is made by a request that works has a new id each time.
                    same = got[0] == expected[0] if got[2] and expected[2] else got == expected
                    if not same and not takes_a_name(route, method):
                        faults.append(f"it can tell: {method} {route} with {key}={value}")
    return faults


def takes_a_name(route, method):
    """Two accounts cannot share a username, so sign-up must refuse a pupil's. It says nothing of them."""
    return method == "post" and route in ("/api/v1/users/", "/accounts/signup/")


@pytest.fixture
def school(make_user, clock, settings):
    settings.RATE_LIMITS = False
    return School(make_user)


@pytest.mark.slow
@pytest.mark.parametrize("role", ["visitor", "stranger", "pupil"])
def test_the_other_side_does_not_exist(school, role):
    viewer = {"visitor": None, "stranger": school.stranger, "pupil": school.pupil}[role]
    faults = faults_of(school, viewer, school.outside if role == "pupil" else school.inside)
    assert not faults, "\n".join(faults)


def test_the_walk_would_notice(school, monkeypatch):
    monkeypatch.setitem(
        globals(), "walked", lambda: [each for each in every_route() if each[0] == "/u/<name>/"]
    )
    assert faults_of(school, school.other_room.pupils[0], school.inside) == []
    assert faults_of(school, school.other_room.teacher, school.inside) == []
    User.objects.filter(pk=school.pupil.pk).update(classroom=None)
    assert {fault.split(":")[0] for fault in faults_of(school, None, school.inside)} == {
        "it can tell",
        "it shows the other side, or breaks",
    }


@pytest.mark.slow
def test_the_other_side_does_not_exist_on_a_socket(server):
    teacher, stranger = (Client.registered(server, f"escola-{name}") for name in ("rita", "zeca"))
    club = teacher.post("clubs/", {"name": "5º B", "kind": "class"})["id"]
    (card,) = teacher.post(f"clubs/{club}/pupils/", {"names": ["Zuleica"]})["pupils"]
    pupil = Client(server, Client(server).post("tokens/", card)["token"], card["username"])

    def first_word(client, match_id):
        with client.socket(match_id) as socket:
            return receive(socket)

    for one, other in [(pupil, stranger), (stranger, pupil)]:
        with other.socket(path="lobby/") as lobby:
            own = one.post("matches/", {"game": "chess"})["id"]
            assert own not in json.dumps(receive(lobby))
        with other.socket(path="me/") as turns:
            one.post("matches/", {"game": "chess", "opponent": other.name})
            teacher.post("matches/", {"game": "chess", "opponent": other.name})
            while teacher.name not in (told := json.dumps(receive(turns))):
                assert one.name not in told
        assert first_word(other, own) == first_word(other, NOBODYS["match_id"])
        assert first_word(teacher, own)["id"] == own

        # Whoever watches the teacher's table loses it when the other side sits down.
        table = teacher.post("matches/", {"game": "uno", "seats": 3})["id"]
        with other.socket(table) as watching:
            receive(watching)
            one.post(f"matches/{table}/join/")
            assert receive(watching)["code"] == "not_found"

    cup = {"name": "Copa", "game": "chess", "format": "swiss"}
    for hidden_from, wishes in [(stranger, cup | {"club": club}), (pupil, cup)]:
        with hidden_from.socket(path=f"tournaments/{teacher.post('tournaments/', wishes)['id']}/") as socket:
            assert receive(socket)["code"] == "not_found"
    games = {
        client: client.post("matches/", {"game": "chess", "bots": [1]})["id"] for client in (pupil, stranger)
    }
    for client, own in games.items():
        with client.socket(path="boards/") as socket:
            socket.send(json.dumps({"type": "watch", "ids": list(games.values())}))
            assert list(receive(socket)["pictures"]) == [own]

    common = teacher.post("matches/", {"game": "chess"})["id"]
    with ExitStack() as stack:
        sockets = [stack.enter_context(client.socket(common)) for client in (pupil, stranger)]
        for socket in sockets:
            socket.send(json.dumps({"type": "chat"}))
            until(socket, lambda message: message["type"] == "chat")
        for _round in range(2):  # each hears only themselves, though the other spoke in between
            for client, socket in zip((pupil, stranger), sockets, strict=True):
                socket.send(json.dumps({"type": "say", "phrase": "hello"}))
                assert until(socket, lambda message: message["type"] == "said")["username"] == client.name
        sockets[0].send(json.dumps({"type": "say", "text": "oi"}))
        assert until(sockets[0], lambda message: message["type"] == "chat_error")["code"] == "phrases_only"
