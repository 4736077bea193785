import time

import pytest
from rest_framework.test import APIClient

from accounts.social import blocks
from games.engines import GAMES
from games.ratings.models import Rating
from matches import store
from matches.lobby.pairing import pools, seeks
from matches.lobby.pairing.models import Seek
from matches.models import Match
from matches.play import opening, services
from tests.support.tables import BLITZ, ONE_DAY, TURN

pytestmark = pytest.mark.usefixtures("clock")


def seek(user, game="chess", clock=BLITZ):
    return seeks.seek(user, game, clock).table


def seated_at(table):
    return {player.user_id for player in table.players}


@pytest.fixture
def rated(make_user):
    def make(rating):
        user = make_user()
        Rating.objects.create(user=user, game="chess", pace="live", rating=rating, played_at=user.date_joined)
        return user

    return make


def test_the_nearest_rating_in_the_same_pool_is_chosen(rated):
    far, near, slow, other_game, me = map(rated, (1410, 1560, 1500, 1500, 1500))
    assert not any([seek(far), seek(near), seek(slow, clock=ONE_DAY), seek(other_game, "draughts")])
    table = seek(me)
    assert seated_at(table) == {me.pk, near.pk} and table.terms.rated
    assert seek(near).id == seek(me).id == table.id
    assert [services.join(table.id, user).status for user in (me, near)] == ["open", "playing"]


def test_the_range_widens_with_the_wait(rated, clock):
    low, high = rated(1300), rated(1700)
    waited = 0
    while not (seek(low) or seek(high)):
        clock.shift(3)
        waited += 3
    assert waited == 15


def test_truco_waits_for_four_who_can_all_meet(make_user):
    users = [make_user() for _ in range(5)]
    blocks.block(users[1], users[0])
    assert not any(seek(user, "truco", TURN) for user in users[:4])
    table = seek(users[4], "truco", TURN)
    assert len(table.players) == 4 and not {users[0].pk, users[1].pk} <= seated_at(table)
    assert {player.presence for player in table.players} == {"held"}


def test_someone_who_has_left_or_gone_silent_is_not_paired(make_user, clock):
    left, silent, me = (make_user() for _ in range(3))
    seek(silent)
    clock.shift(seeks.PRESENT_SECONDS + 1)
    assert seek(left) is None
    seeks.cancel(left.pk)
    assert seek(me) is None


def test_if_the_other_never_sits_down_the_seek_goes_on(make_user, clock):
    gone, me, third = (make_user() for _ in range(3))
    seek(gone)
    table = services.join(seek(me).id, me)
    clock.shift(seeks.JOIN_WITHIN_SECONDS)
    assert seek(me) is None and store.load(table.id).status == "aborted"
    second = seek(third)
    assert seated_at(second) == {me.pk, third.pk}
    clock.shift(seeks.FORGET_SECONDS + 1)
    seeks.clear_abandoned()
    assert store.load(second.id).status == "aborted" and not Seek.objects.exists()


def test_a_process_that_chose_someone_already_paired_makes_no_table(make_user):
    first, second = make_user(), make_user()
    seek(first), seek(second)
    outdated_choice = list(Seek.objects.all())
    empty = opening.empty_table("chess", None, None, None, None, BLITZ, True, False, time.time())
    assert seeks._seat(outdated_choice, empty, time.time()) is None
    assert Match.objects.count() == 1


def test_the_route_offers_a_bot_after_a_wait_and_refuses_clearly(make_user, clock):
    client = APIClient()
    client.force_authenticate(make_user())

    def ask(**wish):
        return client.post("/api/v1/me/seek/", {"game": "chess", "clock": BLITZ} | wish).data

    assert ask() == {"waited": 0, "range": 100, "seeking": 1, "offer_bot": False, "match": None}
    clock.shift(seeks.BOT_AFTER_SECONDS)
    assert ask()["offer_bot"]
    assert ask(clock=TURN)["code"] == "invalid_clock"
    assert "code" in ask(game="go") and "code" in ask(clock=None)
    client.force_authenticate(make_user(is_guest=True))
    assert ask()["code"] == "account_required"


def test_every_pool_on_the_front_page_can_be_joined(client, make_user):
    user = make_user()
    assert client.get("/pair/chess/3m2/").url == "/accounts/signup/?next=/pair/chess/3m2/"
    client.force_login(user)
    front = client.get("/").text
    for game in GAMES.values():
        for name in pools.offered(game):
            assert f'href="/pair/{game.key}/{name}/"' in front
            assert (
                seeks.seek(user, **client.get(f"/pair/{game.key}/{name}/").context["data"]["seek"]).seeking
                == 1
            )
    assert client.get("/pair/uno/3m2/").status_code == 404
