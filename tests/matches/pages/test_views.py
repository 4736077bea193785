import json
import re

import pytest
from django.contrib.staticfiles import finders

from games.engines import GAMES
from matches.pages import modules
from matches.play import services
from tests.support.tables import BLITZ

ENGLISH = {"accept-language": "en"}


def data_of(response):
    return json.loads(re.search(r'id="table-data"[^>]*>(.*?)</script>', response.text)[1])


def test_an_invitation_has_a_preview_for_chat_apps(client, make_user):
    table = services.open_table(make_user("João"), "draughts", clock=BLITZ, rated=True)
    page = client.get(f"/m/{table.id}/").text
    assert '<meta property="og:title" content="João convida você para jogar Damas">' in page
    assert "5\xa0min\xa0+\xa03\xa0s · Valendo rating" in page
    assert f'<meta property="og:url" content="http://testserver/m/{table.id}/">' in page
    assert finders.find(re.search(r'og:image" content="http://testserver/.*/(img/.*)"', page)[1])


def test_a_host_on_localhost_shares_the_address_that_friends_can_reach(client, make_user, settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "http://192.0.2.7:8000", ["localhost"]
    table = services.open_table(make_user(), "chess")
    page = client.get(f"/m/{table.id}/", headers={"host": "localhost:8000"}).text
    assert f'id="room-link" value="http://192.0.2.7:8000/m/{table.id}/"' in page


def test_the_qr_code_is_a_picture(client, make_user):
    response = client.get(f"/m/{services.open_table(make_user(), 'chess').id}/qr.svg")
    assert response["Content-Type"] == "image/svg+xml"
    assert "<path" in response.text


@pytest.mark.parametrize("match_id", ["nothinghere1", "%00", "x" * 300, "ação"])
def test_an_unknown_table_is_not_found(client, db, match_id):
    assert client.get(f"/m/{match_id}/").status_code == 404
    assert client.get(f"/m/{match_id}/qr.svg").status_code == 404
    assert client.post(f"/m/{match_id}/guest/").status_code == 404


@pytest.mark.parametrize(("game", "rules"), [(key, rules) for key in GAMES for rules in GAMES[key].rule_sets])
def test_every_rule_set_has_a_page_with_its_script_and_rules(client, seated, game, rules):
    response = client.get(f"/m/{seated(game, rules=rules).id}/", headers=ENGLISH)
    assert finders.find(f"js/games/{game}.js")
    assert finders.find(f"css/games/{game}.css")
    assert response.context["rules"]["summary"] == GAMES[game].rule_sets[rules].summary
    assert set(data_of(response)["reasons"]) >= {"resignation", *GAMES[game].reasons}


def test_the_first_load_holds_no_other_hand_and_no_seed(client, seated):
    match = seated("truco", seats=2)
    table = match.table
    mine, theirs = (table.play.state.view(seat)["hand"] for seat in (0, 1))
    watching = client.get(f"/m/{match.id}/")
    client.force_login(match.users[0])
    playing = client.get(f"/m/{match.id}/")
    assert data_of(playing)["snapshot"]["view"]["hand"] == mine
    assert "no-store" in playing["Cache-Control"]
    # The manilhas are listed for everyone, whoever holds them.
    public = table.play.state.view(None)["manilhas"]
    for response, hidden in [(playing, theirs), (watching, mine + theirs)]:
        assert table.terms.seed.hex() not in response.text
        assert not set(re.findall(r'[":](\w\w)"', response.text)) & set(hidden) - set(public)


def test_a_guest_joins_from_the_next_page_only(client, make_user):
    table = services.open_table(make_user(), "chess")
    data = data_of(client.post(f"/m/{table.id}/guest/", follow=True))
    assert (data["mayPlay"], data["joinNow"]) == (True, True)
    assert not data_of(client.get(f"/m/{table.id}/"))["joinNow"]


def test_no_guest_is_made_for_a_table_that_cannot_take_one(client, make_user, seated, django_user_model):
    rated = services.open_table(make_user(), "chess", clock=BLITZ, rated=True)
    for match_id in (rated.id, seated("chess").id):
        assert not data_of(client.post(f"/m/{match_id}/guest/", follow=True))["mayPlay"]
    assert not django_user_model.objects.filter(is_guest=True).exists()


def test_the_page_names_every_module_that_its_game_needs():
    found = modules.with_imports("js/table/main.js", "js/table/parts.js", "js/games/chess.js")
    assert {"js/lib/socket.js", "js/board/promotion.js", "js/games/chess/notation.js"} <= set(found)
    assert not [name for name in found if "draughts" in name or not finders.find(name)]


def test_the_game_is_fetched_before_the_page_around_it():
    styles, first, later = modules.loading_order("chess")
    assert styles == ["css/table/board.css"]
    assert {"js/board/grid.js", "js/table/plates.js"} <= set(first)
    assert {"js/table/page.js", "js/lib/socket.js", "js/table/moves.js"} <= set(later) - set(first)
