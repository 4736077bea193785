import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.social import follows
from accounts.social.models import Teaching
from matches.play import presence

pytestmark = pytest.mark.django_db


def found(client, text):
    return [row["username"] for row in client.get("/api/v1/players/", {"q": text}).json()["results"]]


@pytest.fixture
def people():
    names = ["João", "joao_silva", "Joana", "Jorge", "Zé.Maria", "Ana"]
    User.objects.bulk_create(User(username=name) for name in names)
    User.objects.bulk_create([User(username="Jota", is_active=False), User(username="Jo-1", is_guest=True)])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("joao", ["João", "joao_silva"]),
        ("Jo", ["Joana", "João", "joao_silva", "Jorge"]),
        (" @JOÃO S", ["joao_silva"]),
        ("ze maria", ["Zé.Maria"]),
        *[(text, []) for text in ("", "%", "_", "silva", "zz")],
    ],
)
def test_a_name_is_found_however_it_is_typed(client, people, text, names):
    assert found(client, text) == names


def test_friends_come_first_and_by_any_part_of_the_name(client, people, make_user):
    me = make_user()
    for name in ("Jorge", "joao_silva"):
        follows.follow(me, User.objects.get(username=name))
    client.force_login(me)
    assert found(client, "jo") == ["joao_silva", "Jorge", "Joana", "João"]
    assert (found(client, "silva"), found(client, "joao")) == (["joao_silva"], ["João", "joao_silva"])


def test_a_new_name_is_found_at_once(client, people):
    user = User.objects.get(username="Ana")
    user.username = "Érica"
    user.save(update_fields=["username"])
    assert (found(client, "eri"), found(client, "ana")) == (["Érica"], [])


def test_a_pupil_is_found_only_inside_the_class(client, people, make_user):
    make_user("jo77", classroom=1, real_name="Maria José")
    teacher, classmate = make_user("prof"), make_user("colega", classroom=1)
    Teaching.objects.create(teacher=teacher, classroom=1)
    assert found(client, "jo7") == []
    for viewer in (teacher, classmate):
        client.force_login(viewer)
        assert found(client, "jose") == ["jo77"]
    assert found(client, "jo") == ["jo77"]


def test_the_page_finds_players_and_lists_the_programs_that_are_online(client, people, make_user):
    here, _away = make_user("motor", is_program=True), make_user("desligado", is_program=True)
    presence.mark([presence.Visit(here.pk)])
    page = client.get("/players/?q=joao").text
    assert "?opponent=Jo%C3%A3o" in page and "?opponent=motor" in page and "desligado" not in page
    assert client.get("/api/v1/programs/").json()["results"] == [{"username": "motor", "ratings": []}]
    assert "&lt;b&gt;" in client.get("/players/?q=<b>\0").text


def test_the_page_makes_no_query_for_each_friend_that_it_finds(client, people, make_user):
    client.force_login(me := make_user())
    counts = []
    for name in ("Joana", "Jorge", "João"):
        follows.follow(me, User.objects.get(username=name))
        with CaptureQueriesContext(connection) as queries:
            client.get("/players/?q=jo")
        counts.append(len(queries))
    assert counts[1] == counts[2]
