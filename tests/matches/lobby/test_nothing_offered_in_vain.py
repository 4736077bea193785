"""What would be refused is not offered, and figures are shown as a player reads them."""

import pytest
from django.urls import reverse

from accounts.social import blocks
from matches.models import Match
from matches.play import services
from matches.play.snapshots import snapshot
from tests.support.tables import BLITZ

FORM = {"game": "chess", "who": "anyone", "seats": 2, "pace": "none", "rules": "standard"}


def possible(match, seat):
    return match.client(seat).get(f"/api/v1/matches/{match.id}/rematch/").json()["possible"]


def test_a_rematch_is_not_offered_with_someone_blocked_or_gone(seated):
    match = seated()
    match.act(0, "resign")
    assert possible(match, 0)
    blocks.block(match.users[0], match.users[1])
    assert (possible(match, 0), possible(match, 1)) == (False, True)
    match.users[0].delete()
    assert not possible(match, 1)


def test_a_challenge_is_not_offered_to_someone_blocked(make_user, client):
    ana, bia = make_user("ana"), make_user("bia")
    client.force_login(ana)
    assert "?opponent=bia" in client.get(reverse("profile", args=["bia"])).text
    blocks.block(ana, bia)
    assert "?opponent=bia" not in client.get(reverse("profile", args=["bia"])).text


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"position": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"}, "o jogo já acabou"),
        ({"position": "7k/8/8/8/8/8/8/K7 w - - 0 1"}, "o jogo já acabou"),
        ({"game": "draughts", "rules": "brazilian", "position": "W:Wa1:B"}, "o jogo já acabou"),
        ({"pace": "live", "live": "custom", "minutes": "0,1", "increment": 0}, "15 segundos"),
    ],
)
def test_the_form_refuses_in_plain_words(make_user, client, fields, error):
    client.force_login(make_user())
    assert error in client.post("/new/", FORM | fields).text
    assert not Match.objects.exists()


def test_a_new_rating_keeps_its_question_mark(make_user, client):
    table = services.open_table(make_user("ana"), "chess", clock=BLITZ, rated=True)
    assert "(1500?)" in client.get("/lobby/").text
    bia = make_user("bia")
    services.join(table.id, bia)
    ended = services.act(table.id, bia, 0, "resign")
    assert [player["provisional"] for player in snapshot(ended, None)["players"]] == [True, True]
