import pytest

from clubs.models import Club, Member, Role
from tests.games.ratings.test_leaderboard import API, listed, rated

pytestmark = pytest.mark.django_db


def test_a_clubs_board_is_of_its_members_and_for_them(client):
    ana, bia, caio, _ = (each.user for each in rated({"ana": 1400, "bia": 1600, "caio": 1800, "dudu": 2000}))
    club = Club.objects.create(name="Torre")
    for user, role in ((ana, Role.OWNER), (bia, Role.MEMBER), (caio, Role.WAITING)):
        Member.objects.create(club=club, user=user, role=role)
    client.force_login(ana)
    assert listed(client, among=club.origin) == [(1, "bia"), (2, "ana")]
    client.force_login(caio)
    assert client.get(API, {"among": club.origin}).status_code == 404
