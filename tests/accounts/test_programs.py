from accounts.models import User
from matches.lobby.pairing import seeks
from matches.lobby.pairing.models import Seek
from tests.support.browser import PASSWORD
from tests.support.tables import BLITZ


def test_a_program_registers_as_one(api):
    for name, fields in (("motor", {"bot": True}), ("gente", {})):
        assert (
            api.post("/api/v1/users/", {"username": name, "password": PASSWORD, **fields}).status_code == 201
        )
        assert api.get(f"/api/v1/users/{name}/").json()["program"] is bool(fields)


def test_declaring_badges_its_seats_and_moves_its_rating(client, seated):
    match = seated(rated=True, clock=BLITZ)
    engine = match.users[0]
    match.act(1, "resign")
    seeks.seek(engine, "chess", BLITZ)
    assert match.client(0).put("/api/v1/me/program/").status_code == 204
    assert [seat["program"] for seat in client.get(f"/api/v1/matches/{match.id}/").json()["players"]] == [
        True,
        False,
    ]
    assert not Seek.objects.exists()
    for user in match.users.values():
        assert client.get(f"/api/v1/users/{user}/").json()["ratings"][0]["rank"] == 1
    assert f"Against {engine} (program)" in client.get(f"/u/{match.users[1]}/").text


def test_programs_are_quick_paired_only_with_each_other(make_user):
    assert seeks.seek(make_user(), "chess", BLITZ).table is None
    assert seeks.seek(make_user(is_program=True), "chess", BLITZ).table is None
    table = seeks.seek(make_user(is_program=True), "chess", BLITZ).table
    assert [player.program for player in table.players] == [True, True]


def test_the_page_asks_for_the_password_and_a_tick(client, make_user):
    client.force_login(make_user())
    assert "reauthenticate" in client.post("/accounts/program/").url
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    client.post("/accounts/program/")
    assert not User.objects.get().is_program
    assert "is a program" in client.post("/accounts/program/", {"understood": "on"}, follow=True).text
    assert User.objects.get().is_program


def test_a_pupil_or_a_guest_cannot_be_one(api, make_user):
    for user in (make_user(classroom=1), make_user(is_guest=True)):
        api.force_authenticate(user)
        assert api.put("/api/v1/me/program/").status_code == 403
    assert not User.objects.filter(is_program=True).exists()
