import pytest
from rest_framework import serializers
from rest_framework.test import APIClient


@pytest.mark.parametrize("length", [400, 80_000])
@pytest.mark.parametrize(("route", "field"), [("matches/", "bots"), ("analysis/", "actions")])
def test_a_long_list_is_refused_before_any_item_is_read(make_user, monkeypatch, route, field, length):
    read, validate = [], serializers.Field.run_validation
    monkeypatch.setattr(
        serializers.Field, "run_validation", lambda self, data: read.append(data) or validate(self, data)
    )
    client = APIClient()
    client.force_authenticate(make_user())
    response = client.post(f"/api/v1/{route}", {"game": "chess", field: [9] * length})
    assert (response.json()["code"], response.json()["field"]) == ("invalid", field)
    assert len(response.content) < 200 and 9 not in read


def test_many_short_lists_add_up(make_user):
    client = APIClient()
    client.force_authenticate(make_user())
    response = client.post("/api/v1/matches/", {"game": "chess", "options": {"a": [[0] * 100] * 100}})
    assert "5000" in response.json()["detail"]
