import json

import pytest
from django.utils.html import escape

from games.engines import GAMES
from games.templatetags import rule_pictures

pytestmark = pytest.mark.django_db
STEP = "/api/v1/lessons/uno/steps/call/"


def attempt(client, actions, url=STEP, **headers):
    return client.post(url, {"actions": actions}, "application/json", headers=headers)


def test_a_step_is_played_with_no_account_in_the_readers_language(client, django_user_model):
    answer = attempt(client, ["uno", "draw"], accept_language="pt-BR").json()
    assert (answer["accepted"], answer["solved"], answer["hint"]) == (1, False, "play:red-7")
    assert answer["correction"] == "Não precisa comprar: você tem carta que serve."
    assert attempt(client, ["uno", "play:red-7", "play:blue-2"]).json()["solved"]
    assert not django_user_model.objects.exists()


def test_a_lesson_lists_its_steps(client):
    lesson = client.get("/api/v1/lessons/uno/").json()
    assert (lesson["steps"][0]["key"], len(lesson["tips"])) == ("colour", 5)


@pytest.mark.parametrize(
    "actions", ["uno", None, [None], [[]], [""], ["\0"], ["x" * 65], ["uno"] * 21, {"a": 1}]
)
def test_bad_actions_are_refused(client, actions):
    response = attempt(client, actions)
    assert response.status_code == 400
    assert response.json()["detail"]


def test_unknown_games_and_steps_are_not_found(client):
    for url in ("/api/v1/lessons/go/steps/call/", "/api/v1/lessons/uno/steps/rook/"):
        assert attempt(client, [], url).status_code == 404
    for url in ("/learn/go/", "/learn/go/lesson/", "/api/v1/lessons/go/"):
        assert client.get(url).status_code == 404


@pytest.mark.parametrize("key", GAMES)
def test_a_rules_page_covers_every_rule_set_and_option_and_is_linked(client, key):
    page = client.get(f"/learn/{key}/", headers={"accept-language": "en"}).text
    assert page.count("<figure") >= 4
    for name in GAMES[key].rule_sets:
        assert f'<h2 id="{name}">' in page
    for option in GAMES[key].options.values():
        assert all(escape(words) in page or words in page for words in option.choices.values())
    assert f'href="/learn/{key}/lesson/"' in page
    assert f'href="/learn/{key}/"' in client.get("/learn/").text
    assert f'href="/learn/{key}/"' in client.get("/").text


def test_pictures_take_their_marks_from_the_engines():
    knight = rule_pictures.board("chess", "", "", moves="g1")
    assert json.loads(knight["data"])["targets"] == ["f3", "h3"]
    stack = rule_pictures.uno_fits("red-draw2", "blue-draw2 wild-draw4 red-7 wild", "")
    assert json.loads(stack["data"])["fits"] == ["blue-draw2", "wild-draw4"]
    assert json.loads(rule_pictures.manilhas("3d", "")["data"])["cards"] == ["4d", "4s", "4h", "4c"]


@pytest.mark.parametrize("claim", [{"ends": "checkmate"}, {"moves": "a1"}, {"play": "e2e5"}])
def test_a_picture_that_the_engine_contradicts_is_refused(claim):
    with pytest.raises(ValueError):
        rule_pictures.board("chess", "", "", **claim)
