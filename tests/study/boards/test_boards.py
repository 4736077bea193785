"""Saved analyses: whose they are, who may read them, and what a tree may hold."""

import pytest

from study.boards import audit, services
from study.boards.models import Board
from tests.support.tables import ONE_DAY

TREE = {
    "game": "chess",
    "title": "<b>Minha</b>",
    "nodes": [
        {"comment": "Início"},
        {"parent": 0, "action": "e2e4", "arrows": ["g1f3"]},
        {"parent": 0, "action": "d2d4"},
        {"parent": 2, "action": "d7d5"},
    ],
}


def test_a_saved_tree_is_read_by_link_and_changed_by_its_owner_alone(make_user, api, client):
    ana, bia = make_user(), make_user()
    saved = api(ana, "post", "boards/", TREE).data
    route = f"boards/{saved['id']}/"
    read = api(None, "get", route).data
    assert [frame["last"] and frame["last"]["label"] for frame in read["frames"]] == [None, "e4", "d4", "d5"]
    assert (read["nodes"][1]["arrows"], read["nodes"][0]["comment"], read["yours"]) == (
        ["g1f3"],
        "Início",
        False,
    )
    assert "<b>Minha" not in client.get(saved["url"]).text
    assert [api(bia, method, route, TREE).status_code for method in ("put", "delete")] == [403, 403]
    assert api(ana, "put", route, TREE | {"title": "Outra"}).data["title"] == "Outra"
    assert [each["id"] for each in api(ana, "get", "boards/").data["results"]] == [saved["id"]]
    assert api(ana, "delete", route).status_code == 204
    assert client.get(saved["url"]).status_code == 404


def test_a_pupils_analysis_does_not_exist_for_a_stranger(make_user, api):
    route = f"boards/{api(make_user(classroom=1), 'post', 'boards/', TREE).data['id']}/"
    assert [api(user, "get", route).status_code for user in (make_user(), make_user(classroom=1))] == [
        404,
        200,
    ]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"nodes": [{}, {"parent": 1, "action": "e2e4"}]}, "invalid_tree"),
        ({"nodes": [{}, {"parent": 0}]}, "invalid_tree"),
        ({"nodes": [{}, {"parent": 0, "action": "e2e5"}]}, "illegal_action"),
        ({"nodes": [{}] * 1001}, "invalid"),
        ({"position": "nonsense"}, "invalid_position"),
    ],
)
def test_a_bad_tree_is_refused_and_nothing_is_stored(make_user, api, change, code):
    assert api(make_user(), "post", "boards/", TREE | change).data["code"] == code
    assert not Board.objects.exists()


def test_the_shelf_has_an_end_and_verify_reads_it(make_user, api, monkeypatch):
    monkeypatch.setattr(services, "MOST_BOARDS", 1)
    ana = make_user()
    saved, refused = (api(ana, "post", "boards/", TREE).data for _ in range(2))
    assert (refused["code"], list(audit.check([saved["id"]]))) == ("too_many_boards", [])
    Board.objects.update(position="4k3/8/8/8/8/8/8/R3K3 w")
    assert "illegal_action" in str(*audit.check([saved["id"]]))


def test_only_its_players_analyse_a_running_correspondence_game(seated, client):
    match = seated(clock=ONE_DAY)
    assert client.get(f"/m/{match.id}/analyse/").status_code == 302
    client.force_login(match.users[1])
    assert client.get(f"/m/{match.id}/analyse/").context["analysed"]["running"]
