import pytest

from accounts.models import User
from accounts.social.models import Teaching
from clubs import endings
from clubs.classes import pupils
from matches.models import Match
from matches.play import presence
from tests.support.classes import Classroom, api, browser
from tests.tournaments.cups import direct
from tournaments.models import Tournament


@pytest.fixture
def cup(room):
    wishes = {"name": "Copa", "game": "chess", "format": "round_robin", "club": room.club.pk}
    return api(room.teacher).post("/api/v1/tournaments/", wishes).json()["id"]


def enter(room, cup, **more):
    return api(room.teacher).post(f"{room.api}entries/", {"tournament": cup, **more}).json()


def test_the_teacher_enters_those_who_are_here_or_everyone(room, cup):
    presence.mark([presence.Visit(room.pupils[0].pk)])
    assert [
        enter(room, cup, only_online=True)["entered"],
        enter(room, cup)["entered"],
        enter(room, cup)["entered"],
    ] == [1, 2, 0]
    assert enter(Classroom(room.teacher), cup)["code"] == "not_found"
    assert api(room.pupils[0]).post(f"{room.api}entries/", {"tournament": cup}).status_code == 403


def test_a_pupil_who_leaves_the_class_leaves_its_tournament(room, cup):
    enter(room, cup)
    pupils.move(room.pupils[0], Classroom(room.teacher).club)
    pupils.release(room.pupils[1])
    assert list(Tournament.objects.get().members.values_list("user", flat=True)) == [room.pupils[2].pk]


def test_the_page_keeps_its_champions(room, cup):
    pupils.delete(room.pupils[2:])
    enter(room, cup)
    teacher, address = api(room.teacher), f"/api/v1/tournaments/{cup}/"
    (pairing,) = teacher.post(f"{address}rounds/").json()["pairings"]
    teacher.put(f"{address}pairings/{pairing['id']}/", {"result": "1-0"})
    winner = teacher.get(f"{address}standings/").json()["results"][0]["name"]
    assert winner in ("Ana Souza", "Bia Lima")
    assert teacher.get(f"{room.api}champions/").json()["results"] == [{"tournament": cup, "name": winner}]
    assert f"<b>{winner}</b>" in browser(room.pupils[0]).get(room.page).text


def test_deleting_a_class_takes_a_tournament_in_play_with_it(room, cup):
    enter(room, cup)
    assert api(room.teacher).post(f"/api/v1/tournaments/{cup}/rounds/").status_code == 201
    endings.delete(room.club)
    assert not Tournament.objects.exists() and not Match.objects.exists()


@pytest.mark.parametrize("leave", [pupils.release, lambda pupil: pupils.move(pupil, other_class(pupil))])
def test_neither_teacher_nor_partner_brings_back_a_pupil_who_has_left_the_class(make_user, leave):
    room = Classroom(make_user("rita", None), "Ana", "Bia", "Caio", "Davi", "Eva", "Gil")
    teacher, (ana, bia, *_others) = api(room.teacher), room.pupils
    wishes = {"name": "Copa", "game": "truco", "format": "swiss", "rounds": 3, "club": room.club.pk}
    address = f"/api/v1/tournaments/{teacher.post('/api/v1/tournaments/', wishes).json()['id']}/"
    in_order = {"usernames": [pupil.username for pupil in room.pupils]}
    pair = teacher.post(f"{address}entries/list/", in_order).json()["results"][0]["id"]
    assert teacher.post(f"{address}rounds/").status_code == 201
    leave(ana)
    by_teacher = teacher.patch(f"{address}entries/{pair}/", {"withdrawn": False})
    by_partner = api(bia).post(f"{address}entries/")
    assert [each.json().get("code") for each in (by_teacher, by_partner)] == ["not_member"] * 2


def test_the_exported_games_leave_out_a_pupil_who_has_changed_class(room, cup):
    pupils.delete(room.pupils[2:])
    enter(room, cup)
    (ana, bia, _caio), address = room.pupils, f"/api/v1/tournaments/{cup}/"
    (pairing,) = api(room.teacher).post(f"{address}rounds/").json()["pairings"]
    api(room.teacher).put(f"{address}pairings/{pairing['id']}/", {"result": "1-0"})
    direct()
    newcomer = User.objects.get(username=pupils.add(room.club, room.teacher, ["Davi"])[0].username)

    def names_ana(viewer):
        return ana.username.encode() in b"".join(api(viewer).get(f"{address}export/?as=games"))

    assert names_ana(newcomer)
    pupils.move(ana, other_class(ana))
    assert [names_ana(viewer) for viewer in (newcomer, bia, room.teacher)] == [False, True, True]


def other_class(pupil):
    return Classroom(Teaching.objects.get(classroom=pupil.classroom).teacher).club
