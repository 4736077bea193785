import pytest
from django.core.cache import cache
from rest_framework.test import APIClient

from accounts import moderation
from matches import store
from matches.play import presence, services


@pytest.fixture
def people(make_user):
    return [make_user(name) for name in ("Ana", "Bia", "Caio")]


def api(user, method, route, body=None):
    client = APIClient()
    client.force_authenticate(user)
    return getattr(client, method)(f"/api/v1/{route}", body).data


def test_friends_who_are_online_come_first(people, client):
    ana, _bia, caio = people
    cache.clear()
    for name in ("bia", "CAIO", "Caio"):
        api(ana, "put", f"me/following/{name}/")
    presence.mark([presence.Visit(caio.pk)])
    assert api(ana, "get", "me/following/")["results"] == [
        {"username": "Caio", "online": True},
        {"username": "Bia", "online": False},
    ]
    assert ["Online" in client.get(f"/u/{name}/").text for name in ("Caio", "Bia")] == [True, False]
    api(ana, "delete", "me/following/caio/")
    assert len(api(ana, "get", "me/following/")["results"]) == 1


def test_the_page_follows_by_name_as_it_is_typed_and_keeps_a_wrong_one(people, client):
    client.force_login(people[0])
    assert (
        "/new/?opponent=Bia"
        in client.post("/friends/", {"deed": "follow", "name": " @bia "}, follow=True).text
    )
    for name, status in [("Bea", 404), ("a\x00", 404), ("ana", 400)]:
        response = client.post("/friends/", {"deed": "follow", "name": name})
        assert response.status_code == status and f'value="{name}"' in response.text


def test_a_block_keeps_two_people_apart_both_ways(people):
    ana, bia, caio = people
    tables = {user: services.open_table(user, "uno", seats=3).id for user in people}
    services.join(tables[caio], ana)
    invitation = services.open_table(bia, "chess", opponent="Ana")
    api(bia, "put", "me/following/Ana/")
    api(ana, "put", "me/blocks/Bia/")

    assert store.load(invitation.id).outcome.reason == "declined"
    for one, other in [(ana, bia), (bia, ana)]:
        refusals = [
            api(one, "post", "matches/", {"game": "chess", "opponent": other.username}),
            api(one, "post", f"matches/{tables[other]}/join/"),
            api(one, "put", f"me/following/{other.username}/"),
        ]
        assert {refusal["code"] for refusal in refusals} == {"not_available"}
        assert api(one, "get", "me/following/")["results"] == []
    assert api(bia, "post", f"matches/{tables[caio]}/join/")["code"] == "not_available"
    assert [table["id"] for table in api(bia, "get", "matches/")["results"]] == [tables[bia]]
    assert [api(user, "get", "me/blocks/")["results"] for user in (ana, bia)] == [[{"username": "Bia"}], []]

    api(ana, "delete", "me/blocks/Bia/")
    assert api(bia, "post", f"matches/{tables[ana]}/join/")["you"] is not None


def test_a_block_reads_like_a_closed_account_and_is_not_on_the_profile(people, client):
    ana, bia, caio = people
    api(ana, "put", "me/blocks/Bia/")
    moderation.ban(caio)
    assert api(bia, "put", "me/following/Ana/") == api(bia, "put", "me/following/Caio/")
    client.force_login(bia)
    assert 'value="follow"' in client.get("/u/Ana/").text
    client.force_login(ana)
    assert 'value="unblock"' in client.get("/u/Bia/").text
    table = services.open_table(bia, "chess")
    assert table.id not in client.get("/lobby/").text
