import pytest
from django.core.cache import cache

from games.notation import MAX_BYTES

pytestmark = pytest.mark.django_db


@pytest.fixture
def send(client):
    cache.clear()

    def post(route, body, content_type="application/octet-stream", language="en"):
        return client.post(f"/api/v1/{route}", body, content_type, HTTP_ACCEPT_LANGUAGE=language)

    return post


def test_a_file_is_listed_without_trying_its_moves(send):
    file = '[White "João"]\n[Date "1997.??.??"]\n1. e4 e4 1-0\n\n1. c3-d4 {oops'.encode("cp1252")
    first, second = send("imports/", file).json()["games"]
    assert (first["white"], first["date"], first["result"], first["error"]) == ("João", "1997", "1-0", None)
    assert (second["game"], second["text"]) == ("draughts", "1. c3-d4 {oops")
    assert second["error"] == "Game 2: A comment opens with “{” and never closes."


def test_a_large_file_and_its_faults_come_back_from_the_other_process(send):
    file = b"1. e4 e5 *\n" * 7000
    games = send("imports/", file + b"1. d4 )").json()["games"]
    assert (len(games), games[-1]["error"]) == (7001, "Game 7001: There is a “)” that nothing opened.")
    assert send("imports/", file + b"1. d4 " + b"(" * 101).json() == {
        "code": "too_deep",
        "detail": "Game 7001: Variations are nested more than 100 deep.",
    }


@pytest.mark.parametrize("route", ["imports/", "imports/review/"])
def test_what_cannot_be_read_is_refused_with_a_code(send, route):
    assert send(route, b"").json()["code"] == "no_games"
    assert send(route, b"a=1", "application/x-www-form-urlencoded").json()["code"] == "no_games"
    response = send(route, b" " * (MAX_BYTES + 1))
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_a_review_has_every_position(send):
    review = send("imports/review/", b"1. f3 {Weak} e5 2. g4 Dh4#").json()
    start, first, *_, mate = review["frames"]
    assert (start["last"], len(start["legal"])) == (None, 20)
    assert (first["last"], first["note"]) == ({"seat": 0, "action": "f2f3", "label": "f3"}, "Weak")
    assert (mate["last"]["label"], mate["legal"], mate["ending"]) == ("Qh4#", [], "Checkmate")


def test_a_review_goes_on_past_a_draw_but_not_for_ever(send):
    frames = send("imports/review/", b"Nf3 Nf6 Ng1 Ng8 " * 3).json()["frames"]
    assert [bool(frame["legal"]) for frame in frames] == [True] * 13
    assert send("imports/review/", b"Nf3 Nf6 Ng1 Ng8 " * 501).json()["code"] == "too_large"
    assert send("imports/review/", b"1. e4 * 1. d4 *").json()["code"] == "several_games"


def test_an_error_names_the_games_number_in_the_readers_language(send):
    response = send("imports/review/?number=7", b"1. e4 e4", language="pt-br")
    assert response.json() == {
        "code": "illegal_move",
        "detail": "Partida 7, lance 1... e4: Este lance é ilegal.",
    }


def test_analysis_plays_from_a_position(send):
    body = {"game": "draughts", "position": "W:WKa1:Bc3,f4", "actions": ["a1xe5xg3"]}
    answer = send("analysis/", body, "application/json").json()
    assert (answer["view"]["fen"], answer["labels"]) == ("B:WKg3:B", ["a1xe5xg3"])
    assert answer["ending"] == "All pieces captured"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "truco"}, "invalid"),
        ({"game": "chess", "actions": "e2e4"}, "invalid"),
        ({"game": "chess", "rules": "brazilian"}, "unknown_rules"),
        ({"game": "chess", "position": "8/8"}, "invalid_position"),
        ({"game": "chess", "actions": ["e2e5"]}, "illegal_action"),
        ({"game": "draughts", "actions": ["%(x)s"]}, "illegal_action"),
    ],
)
def test_analysis_refuses_with_a_code(send, body, code):
    response = send("analysis/", body, "application/json")
    assert (response.status_code, response.json()["code"]) == (400, code)


@pytest.mark.parametrize(
    ("route", "limit"), [("imports/", "imports"), ("imports/review/", "reviews"), ("analysis/", "analysis")]
)
def test_each_route_is_rate_limited(send, settings, clock, route, limit):
    settings.RATE_LIMITS, settings.LIMITS = True, {**settings.LIMITS, limit: (1, 60)}
    assert send(route, {}, "application/json").status_code == 400
    assert send(route, {}, "application/json").status_code == 429


def test_only_an_ended_board_match_opens_for_analysis(client, seated):
    cards, board = seated("uno"), seated("chess")
    cards.act(0, "resign")
    board.play("e2e4")
    for match in (cards, board):
        assert client.get(f"/m/{match.id}/analyse/").url == f"/m/{match.id}/"
    board.act(1, "resign")
    assert "1. e4 1-0" in client.get(f"/m/{board.id}/analyse/").text
    assert client.get("/m/nothing/analyse/").status_code == 404
