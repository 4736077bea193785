import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engines import GAMES
from games.templatetags.thumbnails import Piece, chess_pieces, draughts_pieces, truco_move, uno_move
from matches import store
from matches.lobby import inbox
from matches.models import Match, Seat
from matches.play import services, words
from tests.support.tables import ONE_DAY

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana(client, make_user):
    user = make_user("ana", time_zone="Asia/Tokyo")
    client.force_login(user)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return user


@pytest.fixture
def chess(seated, ana):
    def start(days, her_turn=True):
        match = seated("chess", [ana], clock={"kind": "days", "days": days})
        if (match.users[0] == ana) != her_turn:
            match.play("e2e4")
        return match.id

    return start


def listed(response, kind):
    return re.findall(rf'class="match-link" id="{kind}-(\w+)"', response.text)


def test_the_inbox_has_turns_by_deadline_then_invitations_then_the_rest(client, chess, make_user):
    waiting, later, soon = chess(1, her_turn=False), chess(7), chess(2)
    invitation = services.open_table(make_user("bia"), "truco", opponent="ana").id
    home = client.get("/")
    assert listed(home, "match") == [soon, later, invitation, waiting]
    assert listed(client.get("/inbox/"), "match") == [soon, later, invitation, waiting]
    assert "bia invites you" in home.text
    assert 'href="#invitations">1 invitation<' in home.text
    assert f'{datetime.fromtimestamp(store.load(soon).deadline, ZoneInfo("Asia/Tokyo")):%H:%M}">' in home.text
    assert "<b>3</b>" in client.get("/leaderboards/").text
    assert client.get("/inbox/count/", {"besides": soon}).json() == {"count": 2, "unread": 0}
    assert client.get("/inbox/count/", {"besides": "\0"}).json() == {"count": 3, "unread": 0}


def test_a_long_inbox_loads_only_what_it_shows_and_has_the_rest_in_pages(client, chess, monkeypatch):
    monkeypatch.setitem(inbox.SHOWN_TOGETHER, "turns", 2)
    monkeypatch.setattr(inbox, "SHOWN_ALONE", 3)
    by_deadline = [chess(days) for days in (7, 5, 3, 2, 1)][::-1]
    loaded, load_many = [], store.load_many
    monkeypatch.setattr(store, "load_many", lambda ids: loaded.extend(ids := list(ids)) or load_many(ids))
    home = client.get("/")
    assert listed(home, "match") == loaded == by_deadline[:2]
    assert 'href="/matches/?list=turns">See all 5' in home.text
    for path in ("/matches/", "/inbox/"):
        pages = [client.get(path, {"list": "turns", "page": page}) for page in ("junk", 2, 99)]
        assert [listed(page, "match") for page in pages] == [by_deadline[:3], *[by_deadline[3:]] * 2]
    assert "No match is in this list" in client.get("/matches/?list=waiting").text


def test_the_inbox_has_the_last_move_in_the_readers_letters(client, seated, ana):
    match = seated("chess", [ana], clock=ONE_DAY)
    match.play("g1f3")
    page = client.get("/inbox/", HTTP_ACCEPT_LANGUAGE="pt-BR").text
    name = "Você" if match.users[0] == ana else match.users[0].username
    assert f"{name}</span>: <b>Cf3" in page and page.count("<time") == 1


@pytest.mark.parametrize(
    ("words_for", "label", "said"),
    [
        (truco_move, "play:7h", "7♥\ufe0e"),
        (truco_move, "cover", "carta coberta"),
        (truco_move, "play:blind", "carta no escuro"),
        (uno_move, "play:red-draw2", "+2 vermelho"),
        (uno_move, "play:wild:green", "★ verde"),
        (uno_move, "colour:blue", "azul"),
        (uno_move, "draw", "comprou"),
    ],
)
def test_a_card_games_last_move_in_words(words_for, label, said):
    assert words_for(label) == said


def test_a_row_of_the_lobby_is_drawn_once_for_each_change_and_carries_each_viewers_token(make_user):
    host = make_user()
    table, _other = (services.open_table(host, "uno", seats=4) for _ in range(2))
    viewers = [Client(enforce_csrf_checks=True) for _ in range(2)]
    for viewer in viewers:
        viewer.force_login(make_user())

    def drawn(viewer):
        return [each.name for each in viewer.get("/lobby/tables/").templates].count("lobby/open_table.html")

    assert [drawn(viewer) for viewer in viewers] == [2, 0]
    token = re.search(r'"csrfmiddlewaretoken" value="(\w+)"', viewers[1].get("/lobby/tables/").text)[1]
    assert viewers[0].post(f"/lobby/{table.id}/sit/", {"csrfmiddlewaretoken": token}).status_code == 403
    assert viewers[1].post(f"/lobby/{table.id}/sit/", {"csrfmiddlewaretoken": token}).url == f"/m/{table.id}/"
    assert drawn(viewers[0]) == 1
    assert ["Sua mesa" in viewer.get("/lobby/tables/").text for viewer in viewers] == [False, True]


def test_next_goes_round_the_turns_and_then_home(client, chess):
    waiting = chess(1, her_turn=False)
    assert client.get("/next/").url == "/"
    a = chess(1)
    assert client.get("/next/", {"after": a}).url == "/"
    b, c = chess(2), chess(3)
    steps = [client.get("/next/", {"after": after}).url for after in (waiting, a, b, c)]
    assert steps == [f"/m/{match}/" for match in (a, b, c, a)]


def test_a_slow_player_whom_no_notice_can_reach_is_told_so(client, ana, chess):
    def warned():
        return "Get notices by e-mail or on this device" in client.get("/").text

    assert not warned()
    chess(3)
    assert warned()
    address = ana.emailaddress_set.create(email="ana@example.com", verified=True)
    assert not warned()
    address.delete()
    device = ana.devices.create(endpoint="https://push.example/1")
    assert not warned()
    device.delete()
    ana.mail_notices = ana.MailNotices.NEVER
    ana.save()
    assert not warned()


def test_a_visitor_has_no_inbox(client):
    assert client.get("/next/").url == "/"
    assert client.get("/inbox/count/").json() == {"count": 0, "unread": 0}
    assert listed(client.get("/inbox/"), "match") == []


def test_a_visitor_must_sign_in_only_for_a_rated_table(client, make_user):
    bia, clock = make_user("bia"), {"kind": "days", "days": 3}
    casual, rated = (services.open_table(bia, "chess", clock=clock, rated=flag).id for flag in (False, True))
    links = dict(re.findall(r'id="table-sit-(\w+)" href="([^"]+)"', client.get("/lobby/").text))
    assert links == {casual: f"/m/{casual}/", rated: f"/accounts/login/?next=/m/{rated}/"}


def test_accepting_and_declining(client, ana, make_user):
    bia = make_user("bia")
    accepted, declined = (services.open_table(bia, "uno", opponent="ana") for _ in range(2))
    assert accepted.terms.seed.hex() not in client.get("/").text
    assert client.post(f"/lobby/{accepted.id}/sit/", {"cut": "\0"}).url == "/"
    assert client.post(f"/lobby/{accepted.id}/sit/", {"cut": "c0ffee"}).url == f"/m/{accepted.id}/"
    assert store.load(accepted.id).player(ana.pk).cut == "c0ffee"
    client.post(f"/lobby/{declined.id}/leave/")
    assert store.load(declined.id).outcome.reason == "declined"
    assert "This match is over." in client.post(f"/lobby/{declined.id}/sit/", follow=True).text


def test_leaving_a_table_says_what_was_done_where_a_screen_reader_starts(client, ana, make_user):
    bia = make_user("bia")
    tables = {
        "Table closed.": services.open_table(ana, "chess"),
        "Invitation declined.": services.open_table(bia, "chess", opponent="ana"),
        "You have left the table.": services.join(services.open_table(bia, "uno", seats=4).id, ana),
    }
    for said, table in tables.items():
        page = client.post(f"/lobby/{table.id}/leave/", follow=True).text
        assert said in page.partition('role="status" tabindex="-1" autofocus>')[2]


def test_the_whole_inbox_marks_its_place_in_the_menu(client, ana):
    assert 'site-home" href="/" aria-current="page"' in client.get("/matches/").text


def test_a_truco_thumbnail_shows_only_the_players_own_cards(client, seated, ana):
    table = seated("truco", [ana]).table
    shown = re.findall(r'small-card suit-(\w)">(\w)', client.get("/inbox/").text)
    assert [rank + suit for suit, rank in shown] == table.play.state.view(table.seat_of(ana.pk))["hand"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_thumbnail(client, seated, ana, game):
    seated(game, [ana], clock=ONE_DAY)
    assert f"games/{game}/thumbnail.html" in [template.name for template in client.get("/inbox/").templates]


def test_a_board_thumbnail_has_the_players_side_at_the_bottom():
    assert draughts_pieces("W:Wa1:BKh8", 0) == [Piece(0, 7, "white", "man"), Piece(7, 0, "black", "king")]
    assert draughts_pieces("B:Wa1:B", 1) == [Piece(7, 0, "white", "man")]
    assert chess_pieces("4k3/8/8/8/8/8/8/8 w", 1) == [Piece(3, 7, "black", "K")]


def test_the_lobby_lists_public_tables_with_a_free_seat(client, make_user, seated):
    host = make_user()
    first, second = services.open_table(host, "chess"), services.open_table(host, "uno", seats=5, bots=[1])
    services.open_table(host, "chess", private=True)
    services.open_table(host, "chess", opponent=make_user().username)
    seated()
    assert listed(client.get("/lobby/"), "table") == [first.id, second.id]
    assert listed(client.get("/lobby/tables/?game=uno"), "table") == [second.id]
    assert second.terms.seed.hex() not in client.get("/").text


def test_as_many_queries_at_1000_tables_as_at_10(client, ana, make_user, django_assert_num_queries):
    host = make_user()

    def fill(numbers):
        terms = {"game": "chess", "rules": "standard", "listed": True, "created_at": timezone.now()}
        matches = Match.objects.bulk_create(Match(id=f"m{n}", **terms) for n in numbers)
        Seat.objects.bulk_create(Seat(match=match, number=0, user=host, game="chess") for match in matches)

    fill(range(10))
    with CaptureQueriesContext(connection) as few:
        assert len(listed(client.get("/lobby/"), "table")) == 10
    count = len(few)
    fill(range(10, 1000))
    with django_assert_num_queries(count):
        assert len(listed(client.get("/lobby/"), "table")) == 50


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ({"kind": "fischer", "base": 90, "increment": 2}, "1,5 min + 2 s"),
        ({"kind": "fischer", "base": 15, "increment": 0}, "15 s"),
        ({"kind": "days", "days": 1}, "1 dia por jogada"),
        ({"kind": "bank", "days": 7, "increment_days": 1}, "7 dias + 1 por jogada"),
        (None, "Sem relógio"),
    ],
)
def test_clocks_in_words(spec, said):
    assert words.clock(spec).replace("\xa0", " ") == said
