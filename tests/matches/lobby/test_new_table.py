import re

import pytest

from accounts.models import User
from games.engines import GAMES
from matches import store
from matches.models import Match

pytestmark = pytest.mark.django_db
CHESS = {"game": "chess", "who": "anyone", "seats": 2, "rules": "standard", "pace": "live", "live": "5+3"}
UNO = CHESS | {"game": "uno", "rules": "digital", "live": "30"}


@pytest.fixture
def ana(client, make_user):
    client.force_login(make_user("ana"))
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return client


def opened(response):
    assert response.status_code == 302, response.context["form"].errors
    return store.load(response.url.split("/")[2])


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_visitor_plays_bots_in_one_click(client, game):
    table = opened(client.post("/play/", {"game": game.key, "level": 3}))
    me = table.player(User.objects.get(is_guest=True).pk)
    assert [p.bot_level for p in table.players if p is not me] == [3] * (game.default_seats - 1)
    assert (table.status, me.presence) == (("open", "held") if game.dealt else ("playing", "joined"))
    assert 'value="3" checked' in client.get("/").text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("signed_in", [True, False])
def test_the_untouched_form_opens_a_table(client, make_user, game, signed_in):
    if signed_in:
        client.force_login(make_user())
    form = client.get("/new/", {"game": game}).context["form"]
    answers = {field.name: field.value() for field in form if field.value() is not None}
    assert opened(client.post("/new/", answers | {"game": game})).listed is signed_in


@pytest.mark.parametrize(
    ("answers", "clock"),
    [
        (CHESS, {"kind": "fischer", "base": 300, "increment": 3}),
        (
            CHESS | {"live": "custom", "minutes": " 1,5", "increment": 2},
            {"kind": "fischer", "base": 90, "increment": 2},
        ),
        (UNO | {"live": "custom", "seconds": 20}, {"kind": "turn", "seconds": 20}),
        (UNO | {"pace": "correspondence", "slow": "7"}, {"kind": "days", "days": 7}),
        (UNO | {"pace": "correspondence", "slow": "custom", "days": 14}, {"kind": "days", "days": 14}),
        (
            CHESS | {"pace": "correspondence", "slow": "bank", "bank": 9, "bank_increment": 1},
            {"kind": "bank", "days": 9, "increment_days": 1},
        ),
        (CHESS | {"pace": "none", "minutes": "hidden, so never at fault"}, None),
    ],
)
def test_clocks(ana, answers, clock):
    assert Match.objects.get(id=opened(ana.post("/new/", answers)).id).clock == clock


def test_options_bots_and_an_invited_player(ana, make_user):
    make_user("João")
    answers = {"who": "player", "opponent": " @JOÃO ", "seats": 4, "seat3": 2, "seat9": 1, "private": "on"}
    options = {"digital-target": "200", "digital-play_drawn": "True", "official-target": "50"}
    table = opened(ana.post("/new/", UNO | answers | options))
    assert [p.username or p.bot_level for p in table.players] == ["ana", "João", 2]
    assert table.terms.private
    own = GAMES["uno"].rule_sets["digital"].options
    assert table.terms.setup.options == {**own, "target": 200, "play_drawn": True}


@pytest.mark.parametrize(
    ("answers", "field", "words"),
    [
        ({"who": "player", "opponent": "ninguém"}, "opponent", "no player called “ninguém”"),
        ({"who": "player", "opponent": "a\0b"}, "opponent", "Null"),
        ({"who": "player"}, "opponent", "required"),
        ({"position": "<b>8/8"}, "position", ""),
        ({"live": "custom", "minutes": "1e999", "increment": 0}, "minutes", "180"),
        ({"live": "custom", "minutes": "NaN", "increment": 0}, "minutes", "number"),
        ({"rated": "on", "pace": "none"}, "__all__", "needs a clock"),
        ({"rated": "on", "standard-touch_move": "True"}, "__all__", "own options"),
        ({"rules": "mineiro"}, "rules", "valid choice"),
        ({"seats": "3"}, "seats", "valid choice"),
    ],
)
def test_an_error_names_its_cause_and_keeps_the_answers(ana, answers, field, words):
    response = ana.post("/new/", CHESS | {"days": 11} | answers)
    assert response.status_code == 400
    assert list(response.context["form"].errors) == [field]
    assert words in response.context["form"].errors[field][0]
    assert 'name="days" value="11"' in response.text
    assert "<b>8/8" not in response.text
    assert not Match.objects.exists()


def test_the_query_fills_the_form(ana):
    query = {"game": "draughts", "opponent": "bia", "position": "W:Wa1:Bh8", "pace": "nonsense"}
    page = ana.get("/new/", query).text
    assert 'name="opponent" value="bia"' in page
    assert 'name="position" value="W:Wa1:Bh8"' in page
    assert re.findall(r'name="(?:who|pace)" value="(\w+)"[^>]* checked', page) == ["player", "live"]


def test_a_guest_who_would_play_strangers_is_sent_to_sign_up_and_back(client, make_user):
    client.force_login(make_user(is_guest=True))
    assert (
        client.get("/new/?game=uno&who=anyone").url
        == "/accounts/signup/?next=/new/%3Fgame%3Duno%26who%3Danyone"
    )
    assert client.post("/new/", CHESS).url.startswith("/accounts/signup/")
    assert not Match.objects.exists()


def shown(client, query=""):
    form = client.get(f"/new/{query}").context["form"]
    return {"game": form.game.key} | {name: form[name].value() for name in form.fields}


def test_the_form_remembers_last_times_terms(ana, make_user):
    opened(ana.post("/new/", UNO | {"seats": 4, "rules": "official", "live": "60"}))
    rival = {"who": "player", "opponent": make_user().username}
    opened(ana.post("/new/", CHESS | rival | {"game": "draughts", "rules": "brazilian", "rated": "on"}))
    wanted = {"game": "draughts", "who": "anyone", "opponent": None, "live": "5+3", "rated": True}
    assert wanted.items() <= shown(ana).items()
    wanted = {"seats": "4", "rules": "official", "live": "60", "rated": True}
    assert wanted.items() <= shown(ana, "?game=uno").items()
    assert {"rated": False, "live": "3+2"}.items() <= shown(ana, "?rated=&live=3%2B2&live=15").items()
    assert shown(ana, "?opponent=bia")["who"] == "player"
    assert not shown(ana, "?position=W:Wa1:Bh8")["rated"]
