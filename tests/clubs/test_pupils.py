import io
import re
import zipfile

import pytest

from accounts import moderation
from accounts.models import User
from accounts.social import meeting
from clubs import audit
from clubs.classes import cards, vocabulary
from clubs.models import Card, Member
from community.personal_data.deletion import delete_account
from matches.models import Match
from tests.support.classes import Classroom, api, browser


def token(username, password):
    return api().post("/api/v1/tokens/", {"username": username, "password": password})


def signed_in(client):
    return client.get("/api/v1/me/matches/").status_code == 200


def finish(seated, *users, **terms):
    match = seated(users=users, **terms)
    match.play("e2e4", "e7e5")
    match.act(0, "resign")
    return match


def test_pupils_are_made_with_cards_that_work(room):
    made = api(room.teacher).post(f"{room.api}pupils/", {"names": ["1. Zoé  Reis", "", "Zoé Reis"]})
    first, second = made.json()["pupils"]
    assert (made.status_code, first["name"], second["name"]) == (201, "Zoé Reis", "Zoé Reis")
    assert first["username"] != second["username"]
    assert re.fullmatch(r"[a-z]+\d+", first["username"])
    assert token(first["username"], first["password"]).status_code == 201
    assert token(first["username"], second["password"]).status_code == 401
    assert browser().post("/turma/", {"key": first["url"].partition("#")[2]}).url == room.page
    listed = api(room.pupils[0]).get(f"{room.api}members/").json()["results"]
    assert [row["name"] for row in listed] == [
        "rita",
        "Ana Souza",
        "Bia Lima",
        "Caio Prado",
        "Zoé Reis",
        "Zoé Reis",
    ]
    assert first["password"].replace("-", "") not in str(list(Card.objects.values_list()))


@pytest.mark.parametrize(
    "names", [["Zoé", "123"], ["Zoé", None], ["Zoé", 7], ["Zoé"] * 298, ["Zoé"] * 9000, [], "Zoé"]
)
def test_an_import_makes_all_or_none(room, names):
    assert api(room.teacher).post(f"{room.api}pupils/", {"names": names}).status_code == 400
    assert User.objects.filter(classroom=room.club.pk).count() == 3


def test_a_preview_that_is_confirmed_twice_makes_its_pupils_once(room):
    teacher = browser(room.teacher)
    preview = teacher.post(f"{room.page}pupils/", {"text": "1 ANA SOUZA\n2 DAVI LUZ\n3 DAVI LUZ"}).text
    assert (preview.count("already has a pupil"), preview.count("more than once")) == (1, 2)
    confirmed = {"size": "3", "name": ["", "Davi Luz", "Davi Luz B"]}
    assert teacher.post(f"{room.page}pupils/", confirmed).text.count('class="sign-in-card"') == 2
    assert "has changed since this preview" in teacher.post(f"{room.page}pupils/", confirmed).text
    assert User.objects.filter(classroom=room.club.pk).count() == 5


def test_the_words_are_many_and_plain():
    assert len(set(vocabulary.WORDS)) == len(vocabulary.WORDS) >= 256
    assert all(re.fullmatch("[a-z]+", word) for word in vocabulary.WORDS + vocabulary.NAMES)


def test_a_child_may_type_the_card_any_way(room):
    card = room.cards[0]
    words = card.password.replace("-", "  ").replace("a", "á").upper() + " "
    assert (
        browser().post("/turma/", {"username": f" {card.username.title()}", "words": words}).url == room.page
    )
    usual = browser()
    usual.post("/accounts/login/", {"login": card.username, "password": words})
    assert usual.session.get_expire_at_browser_close()
    assert signed_in(usual)


def test_slips_lock_no_classmate_out_and_guessing_is_stopped(room, settings, clock, make_user):
    settings.LIMITS = settings.LIMITS | {"card_tries": (3, 600), "sign_ins": (2, 600)}
    ana, bia, _ = room.cards
    answers = [token(ana.username, "gato-bola").status_code for _ in range(4)]
    assert (
        answers == [token("tucano1234567"[:12], "gato").status_code for _ in range(4)] == [401, 401, 401, 429]
    )
    assert token(ana.username, ana.password).status_code == 429
    assert browser().post("/turma/", {"key": ana.key}).status_code == 302
    assert token(bia.username, bia.password).status_code == 201
    assert token(make_user("tucano123456", "senha-da-prof").username, "senha-da-prof").status_code == 201


def test_a_new_card_ends_the_old_one_and_its_sessions(room):
    old, session = room.cards[0], browser(room.pupils[0])
    (new,) = api(room.teacher).post(f"{room.api}pupils/{old.username}/card/").json()["pupils"]
    assert not signed_in(session)
    assert token(old.username, old.password).status_code == 401
    assert browser().post("/turma/", {"key": old.key}).status_code == 400
    assert token(old.username, new["password"]).status_code == 201


def test_signing_everyone_out_leaves_the_cards_and_the_teacher(room):
    card, pupil, teacher = room.cards[0], browser(room.pupils[1]), browser(room.teacher)
    program = api()
    program.credentials(HTTP_AUTHORIZATION=f"Token {token(card.username, card.password).json()['token']}")
    teacher.post(f"{room.page}sign-out/")
    assert [signed_in(client) for client in (pupil, program, teacher)] == [False, False, True]
    assert cards.by_key(card.key) == room.pupils[0]


def test_a_new_name_reaches_the_table(room, seated):
    ana, bia, _ = room.pupils
    match = seated(users=[ana, bia])
    api(room.teacher).patch(f"{room.api}pupils/{ana.username}/", {"name": "Ana Clara"})
    players = api(bia).get(f"/api/v1/matches/{match.id}/").json()["players"]
    assert {player["real_name"] for player in players} == {"Ana Clara", "Bia Lima"}


def test_a_moved_pupil_is_still_protected(room, make_user):
    ana, bia, _ = room.pupils
    mine, theirs = Classroom(room.teacher, "Davi"), Classroom(make_user())
    address = f"{room.api}pupils/{ana.username}/"
    assert api(room.teacher).patch(address, {"club": theirs.club.pk}).status_code == 404
    assert api(room.teacher).patch(address, {"club": mine.club.pk}).status_code == 200
    ana.refresh_from_db()
    seen_by = [meeting.may_see(viewer, ana) for viewer in (room.teacher, mine.pupils[0], bia, theirs.teacher)]
    assert seen_by == [True, True, False, False]
    assert api(ana).get(room.api).status_code == 404
    assert browser().post("/turma/", {"key": room.cards[0].key}).url == mine.page


def test_a_released_pupil_keeps_their_history_and_shows_no_classmate(room, seated):
    ana, bia, _ = room.pupils
    match, address = finish(seated, ana, bia), f"{room.api}pupils/{ana.username}/release/"
    assert api(room.teacher).post(address, {"username": "RITA"}).json()["code"] == "name_taken"
    password = api(room.teacher).post(address, {"username": "ana_s"}).json()["password"]
    assert token("ana_s", password).status_code == 201
    assert browser().post("/turma/", {"key": room.cards[0].key}).status_code == 400
    assert [row["id"] for row in api(ana).get("/api/v1/users/ana_s/matches/").json()["results"]] == [match.id]
    assert api().get("/api/v1/users/ana_s/matches/").json()["results"] == []
    assert "Souza" not in browser().get("/u/ana_s/").text
    api(ana).post(f"/api/v1/matches/{match.id}/chat/", {"text": "me liga"})
    assert api(bia).get(f"/api/v1/matches/{match.id}/chat/").json()["messages"] == []
    assert api(ana).post(f"/api/v1/matches/{match.id}/rematch/").json()["code"] == "not_available"


def test_a_second_teacher_comes_and_goes(room, make_user):
    rita, lia = api(room.teacher), make_user("lia")
    assert rita.post(f"{room.api}teachers/", {"username": room.pupils[0].username}).status_code == 400
    assert rita.delete(f"{room.api}members/rita/").json()["code"] == "last_owner"
    assert rita.post(f"{room.api}teachers/", {"username": "Lia"}).status_code == 201
    assert api(lia).get(f"{room.api}progress/").status_code == 200
    rita.put(f"{room.api}members/lia/", {"role": "owner"})
    assert rita.delete(f"{room.api}members/rita/").status_code == 204
    assert [meeting.may_see(each, room.pupils[0]) for each in (room.teacher, lia)] == [False, True]


def test_the_only_teacher_cannot_walk_away(room):
    refused = browser(room.teacher).post("/accounts/data/", {"understood": "on"})
    assert (refused.status_code, User.objects.filter(username="rita").exists()) == (409, True)


@pytest.mark.parametrize("lose", [moderation.ban, delete_account])
def test_a_class_that_loses_its_teacher_goes_to_the_staff(room, make_user, lose):
    admin = make_user(is_staff=True, is_superuser=True)
    lose(room.teacher)
    assert api(admin).get(f"{room.api}progress/").status_code == 200
    assert api().get(f"/api/v1/users/{room.pupils[0].username}/").status_code == 404


def test_a_pupil_switches_nothing_off(room, seated):
    ana, bia, _ = room.pupils
    me, chat = api(ana), f"/api/v1/matches/{seated(users=[ana, bia]).id}/chat/"
    assert me.post(chat, {"text": "oi"}).json()["code"] == "phrases_only"
    assert me.post(chat, {"phrase": "hello"}).json()["real_name"] == "Ana Souza"
    refused = [
        me.delete(f"{room.api}members/{ana.username}/"),
        me.post(f"{room.api}pupils/{ana.username}/release/"),
        me.post("/api/v1/clubs/", {"name": "Meu"}),
        me.patch("/api/v1/me/privacy/", {"online_to": "nobody"}),
        *(
            browser(ana).post(f"/accounts/{page}/")
            for page in ("data", "email", "password/set", "2fa/totp/activate")
        ),
    ]
    assert [answer.status_code for answer in refused] == [403] * 8


def test_a_teacher_downloads_a_pupils_data(room):
    answer = browser(room.teacher).get(f"{room.page}pupils/{room.pupils[0].username}/download/")
    with zipfile.ZipFile(io.BytesIO(answer.getvalue())) as archive:
        text = b"".join(map(archive.read, archive.namelist())).decode()
    assert "Ana Souza" in text
    assert "digest" not in text


def test_deleting_a_class_deletes_its_pupils_data(room, seated):
    ana, bia, caio = room.pupils
    finish(seated, ana, bia)
    seated(users=[caio], bots=[1])
    with_teacher, teacher = finish(seated, room.teacher, ana), browser(room.teacher)
    assert "deletes 3 pupils’ accounts for good" in teacher.post(f"{room.page}delete/").text
    assert User.objects.count() == 4
    teacher.post(f"{room.page}delete/", {"understood": "on"})
    assert list(User.objects.all()) == [room.teacher]
    assert list(Match.objects.values_list("pk", flat=True)) == [with_teacher.id]
    assert not Card.objects.exists() and not Member.objects.exists()
    assert meeting.standing(room.teacher).teaches == []


def test_verify_notices_a_pupil_who_has_lost_their_protection(room):
    assert list(audit.check([room.club.pk])) == []
    User.objects.filter(pk=room.pupils[0].pk).update(classroom=None)
    (fault,) = audit.check([room.club.pk])
    assert fault.problem.endswith(f"protects: [{room.pupils[0].pk}]")


def test_every_button_of_a_pupils_page_does_its_job(room):
    teacher, other = browser(room.teacher), Classroom(room.teacher)
    ana, bia, caio = (f"{room.page}pupils/{pupil.username}/" for pupil in room.pupils)
    teacher.post(ana, {"deed": "rename", "name": "Ana Clara"})
    assert "<h2>Ana Clara</h2>" in teacher.post(ana, {"deed": "card"}).text
    assert "already has this name" in teacher.post(ana, {"deed": "release", "username": "rita"}).text
    released = teacher.post(ana, {"deed": "release", "username": "aninha"}).text
    assert token(*re.findall("<code>(.*?)</code>", released)).status_code == 201
    teacher.post(bia, {"deed": "move", "to": other.club.pk})
    teacher.post(caio, {"deed": "delete"})
    assert dict(User.objects.exclude(classroom=None).values_list("real_name", "classroom")) == {
        "Bia Lima": other.club.pk
    }
    assert "<h2>Bia Lima</h2>" in teacher.post(f"{other.page}cards/").text
