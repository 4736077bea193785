import pytest
from django.core.cache import cache

from games.engines import Outcome
from matches import store
from matches.core.endings import logged_outcome
from matches.play import deadlines, presence
from matches.play.presence import Visit
from tests.support.tables import BLITZ, ONE_DAY


@pytest.fixture
def wait(clock):
    cache.clear()
    presence.mark([])

    def wait(seconds, visits=()):
        for _ in range(seconds):
            clock.shift(1)
            presence.mark(visits)

    return wait


@pytest.fixture
def match(wait, seated):
    match = seated("chess", clock=BLITZ, rated=True)
    match.play("e2e4", "e7e5", "g1f3")
    return match


def report(match, seat):
    return match.client(seat).get(f"/api/v1/matches/{match.id}/absence/").json()


def test_the_win_is_claimed_after_forty_seconds_and_replays(match, wait):
    wait(10)
    assert report(match, 0) == {"seat": None, "claim_in": None}
    wait(29)
    assert report(match, 0) == {"seat": 1, "claim_in": 1}
    assert "1 s" in str(match.refusal(0, "claim:win").detail)
    wait(1)
    table = match.act(0, "claim:win")
    assert table.outcome == logged_outcome(store.read_through([match.id])[0]) == Outcome((0,), "abandonment")
    assert table.players[0].rating_after > table.players[0].rating
    assert match.act(0, "claim:win", seq=3).version == table.version
    row = match.client(1).get(f"/api/v1/matches/{match.id}/log/").json()["results"][-1]
    assert (row["action"], row["undone"]) == ("claim:win", False)


@pytest.mark.parametrize("sign", ["socket", "action", "api", "page"])
def test_any_sign_of_life_starts_the_wait_again(match, wait, client, sign):
    wait(35)
    if sign == "socket":
        presence.mark([Visit(match.users[1].pk, match.id)])
    elif sign == "action":
        match.act(1, "offer:draw")
    elif sign == "api":
        match.client(1).get(f"/api/v1/matches/{match.id}/")
    else:
        client.force_login(match.users[1])
        client.get(f"/m/{match.id}/")
    wait(39)
    assert match.refusal(0, "claim:win").code == "illegal_action"
    wait(1)
    assert match.act(0, "claim:win").over


def test_a_bare_king_claims_only_a_draw(wait, seated):
    match = seated("chess", clock=BLITZ, position="q3k3/8/8/8/8/8/8/4K3 w - - 0 1")
    match.play("e1e2", "e8e7")
    wait(40)
    assert match.act(0, "claim:win").outcome == Outcome((), "abandonment")


def test_the_timer_playing_for_someone_is_no_sign_of_them(wait, seated):
    match = seated("truco", seats=2, clock={"kind": "turn", "seconds": 30})
    gone = match.table.to_act[0]
    wait(40)
    assert match.act(1 - gone, "claim:win", seq=deadlines.enforce(match.id).seq).outcome.winners == (
        1 - gone,
    )


@pytest.mark.parametrize(
    ("game", "terms"),
    [
        ("chess", {"clock": ONE_DAY}),
        ("chess", {}),
        ("uno", {"clock": {"kind": "turn", "seconds": 90}, "seats": 3}),
        ("uno", {"clock": {"kind": "turn", "seconds": 90}, "seats": 2, "bots": [1]}),
    ],
)
def test_other_games_cannot_be_claimed(wait, seated, game, terms):
    match = seated(game, **terms)
    seat = next(iter(match.users))
    wait(45)
    assert match.refusal(seat, "claim:win").code == "illegal_action"
    assert report(match, seat)["seat"] is None


def test_nobody_loses_before_their_first_move(wait, seated):
    match = seated("chess", clock=BLITZ)
    wait(25)
    match.play("e2e4")
    wait(25)
    assert match.refusal(0, "claim:win").code == "illegal_action"
