import json

import jsonschema
import pytest
from rest_framework.test import APIClient

from matches.api import views
from matches.models import Match
from matches.play import services
from tests.support.tables import BLITZ, TURN

API = "/api/v1"


@pytest.fixture
def as_user(make_user):
    def client(user=None):
        api = APIClient(HTTP_ACCEPT_LANGUAGE="en")
        api.force_authenticate(user or make_user())
        return api

    return client


def test_a_game_from_the_lobby_to_the_result(as_user):
    ana, bia = as_user(), as_user()
    opened = ana.post(f"{API}/matches/", {"game": "chess", "clock": BLITZ, "rated": True})
    path = f"{API}/matches/{opened.json()['id']}/"
    assert opened.status_code == 201
    assert [row["id"] for row in APIClient().get(f"{API}/matches/").json()["results"]] == [
        opened.json()["id"]
    ]
    joined = bia.post(f"{path}join/").json()
    seats = [bia, ana] if joined["you"] == 0 else [ana, bia]
    for seq, action in enumerate(["f2f3", "e7e5", "g2g4", "d8h4"]):
        snapshot = seats[seq % 2].post(f"{path}actions/", {"seq": seq, "action": action}).json()
    assert snapshot["outcome"] == {"winners": [1], "reason": "checkmate"}
    assert [player["rating_change"] > 0 for player in snapshot["players"]] == [False, True]
    assert [row["label"] for row in ana.get(f"{path}log/").json()["results"]] == ["f3", "e5", "g4", "Qh4#"]
    assert ana.get(f"{path}replay/").json()["frames"][-1]["view"]["fen"] == snapshot["view"]["fen"]
    assert ana.get(f"{API}/matches/").json() == {"results": [], "next": None}


def test_a_private_table_is_unlisted_but_open_by_its_link(as_user):
    match_id = as_user().post(f"{API}/matches/", {"game": "draughts", "private": True}).json()["id"]
    assert as_user().get(f"{API}/matches/").json()["results"] == []
    assert as_user().post(f"{API}/matches/{match_id}/join/").json()["status"] == "playing"


def test_a_refusal_says_why_in_the_callers_language(seated):
    match = seated("draughts", position="W:Wc3,g3:Bd4,h8")
    sent = (f"{API}/matches/{match.id}/actions/", {"seq": 0, "action": "g3-h4"})
    english = match.client(0).post(*sent)
    portuguese = match.client(0).post(*sent, HTTP_ACCEPT_LANGUAGE="pt-BR")
    assert (english.status_code, english.json()["code"]) == (400, "illegal_action")
    assert "compulsory" in english.json()["detail"]
    assert "obrigat" in portuguese.json()["detail"]


JUNK = [
    None,
    True,
    -1,
    10**30,
    1.5,
    "",
    "\x00",
    "\ud800",
    "x" * 5000,
    [],
    [[]],
    {},
    {"kind": {}},
    {"\ud800": 1},
]


@pytest.mark.parametrize(
    "field", ["game", "rules", "seats", "options", "clock", "rated", "opponent", "bots", "position", "join"]
)
def test_junk_in_a_new_table_is_never_a_server_error(as_user, field):
    api = as_user()
    for junk in JUNK:
        body = json.dumps({"game": "chess", field: junk})
        response = api.post(f"{API}/matches/", body, content_type="application/json")
        assert response.status_code in (201, 400), junk
        assert response.status_code == 201 or {"code", "detail"} <= set(response.json())


@pytest.mark.parametrize(("route", "field"), [("actions", "seq"), ("actions", "action"), ("bots", "level")])
def test_junk_at_a_table_changes_nothing(seated, route, field):
    match = seated()
    version = match.table.version
    for junk in JUNK:
        body = json.dumps({"seq": 0, "action": "e2e4", field: junk})
        response = match.client(0).post(
            f"{API}/matches/{match.id}/{route}/", body, content_type="application/json"
        )
        assert response.status_code == 400, junk
    assert match.table.version == version


@pytest.mark.parametrize("match_id", ["missing", "%00", "a" * 99])
def test_an_unknown_table_is_404(db, match_id):
    response = APIClient().get(f"{API}/matches/{match_id}/")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_the_log_is_paged(seated, monkeypatch):
    monkeypatch.setattr(views, "LOG_PAGE", 2)
    match = seated()
    match.play("e2e4", "e7e5", "g1f3")
    first = APIClient().get(f"{API}/matches/{match.id}/log/").json()
    second = APIClient().get(first["next"]).json()
    assert ([row["seq"] for row in first["results"] + second["results"]], second["next"]) == ([0, 1, 2], None)


def test_the_list_makes_the_same_queries_for_few_tables_and_many(make_user, django_assert_num_queries):
    for count in (2, 60):
        while Match.objects.count() < count:
            services.open_table(make_user(), "chess")
        with django_assert_num_queries(5):
            assert len(APIClient().get(f"{API}/matches/").json()["results"]) == min(count, 50)


def strict(schema):
    """OpenAPI 3.0 as JSON Schema that allows no undocumented field."""
    if isinstance(schema, list):
        return [strict(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: strict(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        result["additionalProperties"] = False
    return {"anyOf": [result, {"type": "null"}]} if schema.get("nullable") is True else result


@pytest.mark.parametrize(
    "terms", [{"game": "chess", "clock": BLITZ, "rated": True}, {"game": "truco", "clock": TURN}]
)
def test_the_schema_is_true(seated, terms):
    match = seated(**terms)
    api = match.client(0)
    document = strict(api.get(f"{API}/schema/?format=json").json())
    match.play(match.table.play.state.legal(0)[0])

    def check(*routes):
        for route in routes:
            described = document["paths"][API + route]["get"]["responses"]["200"]
            schema = described["content"]["application/json"]["schema"] | {
                "components": document["components"]
            }
            jsonschema.validate(api.get(API + route.format(match_id=match.id)).json(), schema)

    check("/games/", "/me/matches/", "/matches/{match_id}/", "/matches/{match_id}/log/")
    for seat in range(0, len(match.users), 2):
        match.act(seat, "resign")
    check("/matches/{match_id}/", "/matches/{match_id}/replay/")


def test_null_leaves_an_optional_field_out(as_user):
    nulls = dict.fromkeys(["rules", "seats", "options", "clock", "opponent", "bots", "position"])
    nulls |= dict.fromkeys(["rated", "private", "join"])
    for unsaid in (nulls, dict.fromkeys(["rules", "opponent", "position"], "")):
        opened = as_user().post(f"{API}/matches/", {"game": "chess", **unsaid}, format="json").json()
        assert (opened["rules"], opened["rated"], opened["private"]) == ("standard", False, False)
        assert [player["presence"] for player in opened["players"]] == ["joined"]


def test_too_many_bots_are_refused_with_the_seat_count(as_user):
    refusal = as_user().post(f"{API}/matches/", {"game": "uno", "bots": [2, 2, 2]}).json()
    assert refusal["detail"] == "This table has 2 seats, and its players and bots need 4."
