"""Rows, filters, head to head and insights."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from accounts.social.models import Teaching
from games.engines import begin, resolve
from games.summaries import Played, summarise
from matches.history import additions, summaries
from matches.history.models import Summary
from matches.models import Seat
from matches.play import events, services
from tests.matches.history.test_history import store_matches
from tests.support.tables import BLITZ, DAY, ONE_DAY

pytestmark = pytest.mark.django_db
ANA = "/api/v1/users/ana"


@pytest.fixture
def people(client, make_user):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return [make_user(name) for name in ("ana", "bia", "caio")]


@pytest.fixture
def played(seated):
    def play(users, *moves, loser=1, game="chess", **terms):
        """`users[loser]` resigns after the moves. In an unrated board game the first has White."""
        match = seated(game, users, **({} if terms.get("rated") else {"seat": 0}), **terms)
        for move in moves:
            match.play(move)
        match.act(match.table.seat_of(users[loser].pk), "resign")
        return match.id

    return play


def summarise_all():
    events.consume(next(each for each in events.consumers if each.name == summaries.CONSUMER))


def test_a_row_has_the_position_side_length_and_event_before_and_after_it_is_stored(
    client, people, played, monkeypatch
):
    link = additions.Link("Copa <3", "/copa/")
    monkeypatch.setattr(additions, "origins", [lambda origins, _: dict.fromkeys(origins, link)])
    played(people[:2], "e2e4", "c7c5", "g1f3", origin="cup:1")
    (unstored,) = client.get(f"{ANA}/matches/").json()["results"]
    assert not Summary.objects.exists()
    summarise_all()
    assert client.get(f"{ANA}/matches/").json()["results"] == [unstored]
    assert (unstored["side"], unstored["length"], unstored["opening"]) == (
        "white",
        2,
        Summary.objects.get().opening,
    )
    assert unstored["ending"]["fen"].startswith("rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/")
    page = client.get("/u/bia/").text
    assert all(part in page for part in ("Sicilian", "2 moves", ">Black<", 'href="/copa/">Copa &lt;3'))


def test_each_filter_and_its_totals(client, people, played, clock):
    ana, bia, caio = people
    clock.move_to(datetime(2030, 3, 2, 2, tzinfo=UTC))  # the 1st, in Brasília
    white = played([ana, bia], "e2e4", "c7c5")
    clock.shift(DAY)
    black = played([bia, ana], "c3-d4", game="draughts", clock=ONE_DAY)
    clock.shift(DAY)
    rated = played([ana, caio], game="truco", seats=2, rated=True, clock={"kind": "turn", "seconds": 30})
    summarise_all()
    for query, wanted, wins in [
        ("side=white", [white], 1),
        ("side=black", [black], 0),
        ("pace=none", [white], 1),
        ("pace=correspondence", [black], 0),
        ("rated=yes", [rated], 1),
        ("rated=false", [black, white], 1),
        ("opening=c3-d4", [black], 0),
        ("since=2030-03-02", [rated, black], 1),
        ("until=01/03/2030", [white], 1),
        ("opponent=bia&result=loss", [black], 0),
    ]:
        assert [row["id"] for row in client.get(f"{ANA}/matches/?{query}").json()["results"]] == wanted, query
        totals = {"wins": wins, "draws": 0, "losses": len(wanted) - wins}
        assert client.get(f"{ANA}/totals/?{query}").json() == totals
        assert client.get(f"/u/ana/?{query}").context["totals"].wins == wins
    page = client.get("/u/ana/?side=black&opening=c3-d4").text
    assert 'value="black" selected>Black' in page and 'value="c3-d4" selected>1. c3-d4' in page
    assert client.get(f"{ANA}/matches/?until=9999-12-31").json()["field"] == "until"
    assert "The last day comes before" in client.get("/u/ana/?since=2030-03-02&until=2030-03-01").text
    assert "Clear the filters" in page and "Clear the filters" not in client.get("/u/ana/").text


def test_head_to_head(client, people, played):
    ana, bia, caio = people
    (
        played([ana, bia]),
        played([bia, ana], game="draughts"),
        played([ana, caio]),
        played([ana, bia], private=True),
    )
    store_matches([ana, caio, bia, None], [1], "truco")  # as partners
    store_matches([caio, ana, None, bia], [2], "uno")  # both lose to a third
    versus = f"{ANA}/versus/BIA/"
    assert client.get(versus).json() == {"wins": 1, "draws": 0, "losses": 1}
    client.force_login(bia)
    assert client.get(versus, {"game": "chess"}).json() == {"wins": 2, "draws": 0, "losses": 0}
    assert client.get(f"{ANA}/versus/ana/").json() == {"wins": 0, "draws": 0, "losses": 0}
    assert client.get(f"{ANA}/versus/nobody/").status_code == 404
    page = client.get("/u/ana/").text
    assert "You against ana" in page and "0 wins, 0 draws, 2 losses" in page


def test_insights_of_a_board_game(client, people, played, monkeypatch):
    ana, bia, caio = people
    first = played([ana, bia], "e2e4", "c7c5")
    rated = [played([ana, rival], rated=True, clock=BLITZ) for rival in (bia, caio, caio)]
    last = played([bia, ana], "e2e4", "c7c5")
    hidden = played([ana, bia], private=True)
    reviewed = [(match, timezone.now(), score) for match, score in ((first, 60), (hidden, 99), (last, 80))]
    monkeypatch.setattr(additions, "accuracies", [lambda *_: reviewed])
    summarise_all()
    found = client.get(f"{ANA}/insights/?game=chess").json()
    assert found["streaks"] == {"result": "loss", "current": 1, "longest_winning": 4, "longest_unbeaten": 4}
    assert list(found["by_opening"].values()) == [{"wins": 1, "draws": 0, "losses": 1}]
    assert (found["by_side"]["white"]["losses"], found["by_side"]["black"]["losses"]) == (0, 1)
    assert {band: score["wins"] for band, score in found["by_strength"].items()} == {
        "much_weaker": 2,
        "similar": 1,
    }
    assert ({row["id"] for row in found["best_wins"]}, found["accuracy"]) == (set(rated[:2]), [60, 80])
    page = client.get("/u/ana/insights/").text
    assert "From 60% to 80% in 2 reviewed matches" in page and "&amp;side=black#history" in page


def test_best_partners(client, people, make_user):
    ana, bia, caio = people
    store_matches([ana, None, bia, None], range(3), "truco")
    store_matches([ana, None, caio, None], [3], "truco")
    store_matches([None, ana, None, make_user("dudu")], [4], "truco")
    partners = client.get(f"{ANA}/insights/?game=truco").json()["partners"]
    assert [(each["username"], each["score"]["wins"]) for each in partners] == [
        ("bia", 3),
        ("caio", 1),
        ("dudu", 0),
    ]
    assert "Best partners" in client.get("/u/ana/insights/").text


def test_how_raises_fare():
    setup = resolve("truco", seats=2)
    first = state = begin(setup, b"seed")
    moves = [(0, "raise"), (1, "run"), (1, "raise"), (0, "raise"), (1, "raise"), (0, "run")]
    for move in moves:
        state = state.apply(*move)
    brief = summarise(Played(setup, first, state, moves, [1], [0]))
    assert (brief.length, brief.ending) == (2, {"score": [1, 6]})
    assert brief.facts == [{"raises_run_from": 1, "raises_lost": 1}, {"raises_won": 1, "raises_run_from": 1}]


def test_raises_and_places_reach_the_page(client, people, seated):
    truco = seated("truco", people[:2], seats=2)
    truco.play("raise", "run")
    truco.act(1, "resign")
    uno = seated("uno", people, seats=3)
    for user in people[:2]:
        services.act(uno.id, user, uno.table.seq, "resign")
    summarise_all()
    places = [client.get(f"/api/v1/users/{user}/insights/?game=uno").json()["places"] for user in people]
    assert places == [{"3": [0, 0, 1]}, {"3": [0, 1, 0]}, {"3": [1, 0, 0]}]
    assert "Places at a table of 3" in client.get("/u/ana/insights/?game=uno").text
    assert "#3</b> of 3" in client.get("/u/ana/").text
    raiser = Seat.objects.get(match=truco.id, number=0).user
    assert "1 · 100%" in client.get(f"/u/{raiser}/insights/?game=truco").text
    assert "1 × 0" in client.get(f"/u/{raiser}/").text


def test_a_profile_shows_trophies(client, people, monkeypatch):
    trophy = additions.Trophy(2, "Copa", "/copa/", timezone.now())
    monkeypatch.setattr(additions, "trophies", [lambda *_: [trophy]])
    assert client.get(f"{ANA}/").json()["trophies"][0]["place"] == 2
    assert "medal-2" in client.get("/u/ana/").text
    assert "No public match yet" in client.get("/u/ana/insights/").text


def test_a_teachers_matches_with_pupils_count_only_inside_the_class(client, people, played, make_user):
    ana, bia, _ = people
    pupil, classmate = make_user(classroom=1), make_user(classroom=1)
    Teaching.objects.create(teacher=ana, classroom=1)
    public, in_class = played([ana, bia]), played([ana, pupil])
    for viewer, known in ((bia, [public]), (classmate, [in_class]), (ana, [in_class, public])):
        client.force_login(viewer)
        assert [row["id"] for row in client.get(f"{ANA}/matches/").json()["results"]] == known
        assert client.get(f"{ANA}/totals/").json()["wins"] == len(known)
        assert client.get(f"{ANA}/insights/?game=chess").json()["score"]["wins"] == len(known)
