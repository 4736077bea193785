"""Faces, and guests' nicknames."""

import pytest
from django.contrib.staticfiles import finders
from django.core.exceptions import ValidationError

from accounts import looks, names
from accounts.refusals import Refusal
from matches import store
from matches.play import services
from matches.play.snapshots import snapshot


def test_every_face_has_its_drawing():
    assert [face for face in looks.FACES if not finders.find(f"img/faces/{face}.svg")] == []


def test_a_nickname_passes_for_no_account(make_user):
    guest = make_user("Visitante-123456", is_guest=True)
    table = services.open_table(guest, "uno", private=True)
    looks.change(guest, nickname=" ~Vó   Lia 👩‍🦳 ", face="grandmother")
    (seat,) = snapshot(store.load(table.id), None)["players"]
    assert (seat["nickname"], seat["username"]) == ("~Vó Lia 👩‍🦳", "Visitante-123456")
    assert seat["face"].endswith("grandmother.svg")
    with pytest.raises(ValidationError):
        names.validate("~Lia")
    guest.is_guest = False
    assert guest.shown_name == guest.username


@pytest.mark.parametrize(
    ("is_guest", "wish"),
    [
        (True, {"nickname": "a" * 21}),
        (True, {"nickname": "\u202eana"}),
        (False, {"nickname": "ana"}),
        (True, {"face": "../logo"}),
    ],
)
def test_what_is_refused_changes_nothing(make_user, is_guest, wish):
    user = make_user(is_guest=is_guest)
    with pytest.raises(Refusal):
        looks.change(user, **{"face": "cap"} | wish)
    user.refresh_from_db()
    assert (user.nickname, user.face) == ("", "")


def test_a_face_is_shown_where_its_player_appears(make_user, client):
    client.force_login(make_user("ana"))
    assert client.put("/api/v1/me/looks/", {"face": "cap"}, "application/json").json()["face"] == "cap"
    assert client.get("/u/ana/").text.count("faces/cap.svg") == 2  # the header, and the profile
