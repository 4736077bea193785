import pytest

from accounts.models import User
from community import guests
from matches import store
from matches.models import Match
from matches.play import services
from tests.support.browser import PASSWORD
from tests.support.tables import DAY


def test_an_idle_guest_goes_with_their_bot_games_and_a_friend_keeps_theirs(seated, make_user, clock):
    guest, ana = make_user(is_guest=True), make_user("ana")
    seated(users=[guest], bots=[1])
    shared = seated(users=[ana, guest])
    clock.shift(29 * DAY)
    guests.clear_idle()
    assert Match.objects.count() == 2
    clock.shift(3 * DAY)
    guests.clear_idle()
    assert (list(User.objects.all()), Match.objects.get().id) == ([ana], shared.id)
    assert {player.username for player in shared.table.players} == {"ana", None}


@pytest.mark.django_db(transaction=True)
def test_a_guest_who_registers_keeps_their_match_under_the_new_name(client, make_user):
    guest = make_user(is_guest=True)
    table = services.open_table(guest, "chess", bots=[1])
    client.force_login(guest)
    client.post("/accounts/signup/", {"username": "Zé", "password1": PASSWORD, "password2": PASSWORD})
    player = store.load(table.id).player(guest.pk)
    assert (player.username, player.guest) == ("Zé", False)
