"""A live table made on the pages starts only with its players at it, and calls those who are elsewhere."""

import pytest
from rest_framework.test import APIClient

from matches import store
from matches.lobby.calls import calls
from matches.lobby.rematch import offers
from matches.models import Match
from matches.play import opening, presence, services, snapshots
from matches.play.arranging import Place, arrange
from tests.support.receivers import march, wait  # noqa: F401
from tests.support.tables import BLITZ, ONE_DAY, TURN


@pytest.fixture
def ana(make_user):
    return make_user("ana")


@pytest.fixture
def bia(make_user):
    return make_user("bia")


def look(user, table):
    presence.mark([presence.Visit(user.pk, table.id, looking=True)])


def reasons(user, **where):
    return [(call["reason"], call["take"]) for call in calls(user.pk, **where)]


def test_an_invitation_from_the_form_outlives_the_hosts_absence(ana, bia, client, wait):  # noqa: F811
    client.force_login(ana)
    client.post(
        "/new/",
        {"game": "chess", "who": "anyone", "seats": 2, "pace": "live", "live": "10+0", "rules": "standard"},
    )
    table = services.join(Match.objects.get().id, bia, wait=True)
    assert (table.status, table.player(ana.pk).presence) == ("open", "away")
    wait(600)
    assert store.load(table.id).status == "open"
    assert list(ana.notices.filter(told=True).values_list("kind", flat=True)) == ["call"]
    answer = client.get("/inbox/count/").json()
    assert (answer["count"], answer["calls"][0]["reason"]) == (1, "ready")
    assert reasons(bia) == []

    # Now it is the friend who has gone back to the chat.
    table = services.join(table.id, ana, wait=True)
    assert (table.status, table.player(bia.pk).presence) == ("open", "away")
    assert (reasons(ana), reasons(bia)) == ([], [("ready", False)])
    assert not ana.notices.filter(kind="call").exists()
    look(ana, table)
    assert services.join(table.id, bia, wait=True).status == "playing"


def test_a_table_opened_through_the_api_starts_as_it_fills(ana, bia):
    api = APIClient()
    api.force_authenticate(ana)
    match_id = api.post("/api/v1/matches/", {"game": "uno", "clock": TURN, "join": False}, "json").json()[
        "id"
    ]
    api.post(f"/api/v1/matches/{match_id}/join/", {"wait": True}, "json")
    assert services.join(match_id, bia, wait=True).status == "playing"


@pytest.mark.parametrize("clock_spec", [None, ONE_DAY])
def test_only_a_live_clock_is_worth_waiting_for(ana, bia, clock_spec):
    table = services.open_table(ana, "chess", clock=clock_spec, wait=True)
    assert services.join(table.id, bia, wait=True).status == "playing"


def test_a_program_is_never_waited_for_and_an_absent_player_keeps_her_cut(ana, bia, make_user):
    table = services.open_table(ana, "uno", seats=4, clock=TURN, join=False, wait=True)
    services.join(table.id, ana, cut="a", wait=True)
    services.join(table.id, bia, cut="b", wait=True)
    services.join(table.id, make_user("program"), cut="c")
    table = services.add_bot(table.id, ana, 1)
    assert [player.username for player in table.players if player.presence == "away"] == ["bia"]
    look(ana, table)
    table = services.join(table.id, bia, cut="another", wait=True)
    assert snapshots.snapshot(table, None)["shuffle"]["cuts"] == ["a", "b", "c", ""]
    assert store.read_through([table.id])[0].play.state.open_view() == table.play.state.open_view()


def test_an_arranged_match_takes_its_players_until_they_have_moved(ana, bia):
    terms = opening.settle_terms("chess", clock=BLITZ, origin="cup:1", fixed_seats=True)
    table = arrange(terms, [Place(ana), Place(bia)])
    assert reasons(ana) == reasons(bia) == [("started", True)]
    services.act(table.id, ana, 0, "e2e4")
    look(bia, table)
    assert (reasons(ana), reasons(bia)) == ([("playing", False)], [("started", False)])
    assert reasons(ana, besides=table.id) == []


def test_bots_slow_games_and_old_invitations_do_not_call(ana, bia, seated):
    seated(users=[ana], clock=BLITZ, bots=[1])
    seated(users=[ana], clock=ONE_DAY)
    table = services.open_table(bia, "chess", clock=BLITZ, opponent="ana")
    assert reasons(ana) == []
    look(bia, table)
    assert reasons(ana) == [("invited", False)]


def test_a_rematch_waits_for_whoever_asked_and_calls_from_everywhere_but_its_result(ana, bia, seated):
    match = seated(users=[ana, bia], clock=BLITZ)
    match.act(0, "resign")
    look(ana, match)
    offers.ask(match.id, ana, wait=True)
    assert (reasons(bia), reasons(bia, besides=match.id)) == ([("invited", False)], [])
    rematch = offers.ask(match.id, bia, wait=True)
    assert (rematch.status, reasons(ana)) == ("open", [("ready", False)])
