import pytest

from games.bots import catalogue
from games.engines import GAMES
from matches import store

pytestmark = pytest.mark.django_db
TITO = catalogue.character(12)


@pytest.fixture
def ana(client, make_user):
    client.force_login(make_user("ana"))
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return client


def open_against(client, game, bots):
    return client.post("/api/v1/matches/", {"game": game, "bots": bots}, content_type="application/json")


def test_anyone_may_list_the_opponents(client):
    rows = client.get("/api/v1/bots/", HTTP_ACCEPT_LANGUAGE="en").json()["results"]
    assert {(game, level) for game in GAMES for level in (1, 2, 3)} <= {(r["game"], r["id"]) for r in rows}
    tito = next(row for row in rows if row["id"] == TITO.id)
    assert (tito["game"], tito["name"], tito["rating"]) == ("chess", "Tito", TITO.rating)
    assert {row["game"] for row in client.get("/api/v1/bots/?game=uno").json()["results"]} == {"uno"}


def test_a_named_opponent_takes_a_seat_at_its_own_game_alone(ana):
    match = open_against(ana, "chess", [TITO.id]).json()
    (bot,) = (player for player in match["players"] if player["bot"])
    assert (bot["level"], bot["character"]["name"]) == (TITO.id, "Tito")
    for game, level in [("draughts", TITO.id), ("chess", 4), ("chess", 19)]:
        refusal = open_against(ana, game, [level])
        assert (refusal.status_code, refusal.json()["code"]) == (400, "invalid_bot")


def test_the_form_offers_the_ladder_and_keeps_the_choice_to_its_game(ana):
    page = ana.get("/new/?game=chess&who=bots&level=12").text
    assert page.count('name="level"') == 3 + len(catalogue.ladder("chess"))
    assert 'aria-describedby="about-12" checked' in page
    form = {"game": "chess", "who": "bots", "level": 12, "seats": 2, "rules": "standard", "pace": "none"}
    table = store.load(ana.post("/new/", form).url.split("/")[2])
    assert [player.bot_level for player in table.players if player.bot_level] == [12]
    assert ana.get("/new/?game=draughts").context["form"]["level"].value() == "2"


def test_a_hint_that_was_cut_short_is_refused(ana, monkeypatch):
    monkeypatch.setattr("games.bots.pool.Pool._suggest", lambda pool, situation: None)
    terms = {"game": "chess", "bots": [1], "seat": 0}
    match = ana.post("/api/v1/matches/", terms, content_type="application/json").json()
    refusal = ana.get(f"/api/v1/matches/{match['id']}/hint/")
    assert (refusal.status_code, refusal.json()["code"]) == (503, "no_hint_now")
