import pytest

from matches.live import hub
from matches.lobby.pairing import counts, seeks
from matches.play import services
from tests.support.tables import BLITZ, ONE_DAY

pytestmark = pytest.mark.django_db


def listed(client, **query):
    return [row["id"] for row in client.get("/api/v1/matches/playing/", query).json()["results"]]


def drawn(client, url, *matches):
    page = client.get(url).text
    return [match for match in matches if f'data-small-board="{match.id}"' in page]


def test_public_matches_in_play_are_listed_with_no_hidden_card(client, seated, make_user):
    ana = make_user("ana")
    chess, truco = seated("chess", [ana]), seated("truco")
    seated().act(0, "resign")
    services.open_table(ana, "uno")
    assert listed(client) == [truco.id, chess.id]
    assert listed(client, game="chess") == listed(client, player="ANA") == [chess.id]
    assert listed(client, player="nobody") == []
    client.force_login(truco.users[0])
    assert client.get("/api/v1/matches/playing/").json()["results"][0]["view"]["hand"] == []
    assert client.get("/api/v1/matches/playing/?game=go").json()["field"] == "game"


def test_the_pages_keep_each_matchs_privacy(client, seated, make_user):
    ana, bia = make_user("ana"), make_user("bia")
    public, private = seated("uno", [ana]), seated("chess", [ana, bia], private=True)
    pupils = [make_user(classroom=1) for _ in range(3)]
    in_class = seated("draughts", pupils[:2])
    everything = public, private, in_class
    for url in ("/", "/lobby/", "/watch/", "/u/ana/"):
        assert drawn(client, url, *everything) == [public], url
    client.force_login(bia)
    assert drawn(client, "/u/ana/", *everything) == [public, private]
    assert listed(client, player="ana") == [public.id]
    client.force_login(pupils[2])
    assert (drawn(client, "/watch/", *everything), listed(client)) == ([in_class], [in_class.id])


def test_a_table_left_standing_is_not_playing_now(client, seated, clock):
    left, slow, lively = seated(), seated(clock=ONE_DAY), seated()
    clock.shift(3600)
    lively.play("e2e4")
    page = client.get("/watch/").text
    assert left.id not in page and page.index(lively.id) < page.index(slow.id)


def test_the_lobby_hears_how_many_are_looking_only_when_that_changes(client, make_user, monkeypatch, clock):
    heard = []
    monkeypatch.setattr(hub, "listeners", lambda _: ["a page"])
    monkeypatch.setattr(hub, "publish", lambda _, message: heard.append(message["waiting"]))
    seeks.seek(make_user(), "chess", BLITZ)
    counts.announce(), counts.announce()
    clock.shift(10)
    counts.announce()
    assert heard == [{"chess 300 3 fischer": 1}, {}]
    assert 'data-pool="chess 180 2 fischer"' in client.get("/lobby/").text


def test_a_program_has_its_badge_apart_from_its_name(client, seated, make_user):
    seated("chess", [make_user("motor", is_program=True)])
    page = client.get("/watch/").text
    assert "<b>motor</b>" in page and page.count(">Programa</span>") == 1
