"""Every model says whose its rows are, and what of them a player's archive holds."""

import io
import json
import zipfile

import pytest
from django.apps import apps

from accounts.models import User
from accounts.personal import Personal
from accounts.social.models import Follow
from community.personal_data.archive import archive
from community.personal_data.declarations import declared

MODELS = [model for model in apps.get_models() if not model._meta.proxy]


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model._meta.label)
def test_a_model_declares_its_personal_data(model):
    personal, fields = declared(model), model._meta.concrete_fields
    assert personal is not None, "give it a `personal_data`: see accounts/personal.py"
    assert personal.owners or not any(field.related_model is User for field in fields)
    if personal.owners:
        named = personal.exported.split() + personal.withheld.split()
        assert sorted(named) == sorted(field.name for field in fields)
        for owner in personal.owners.split():
            model._base_manager.filter(**{owner: 1})  # raises for a lookup that leads nowhere


def test_the_archive_follows_the_declaration(make_user, monkeypatch):
    ana, bia = make_user("ana"), make_user("bia")
    Follow.objects.create(follower=ana, followed=bia)

    def records():
        with zipfile.ZipFile(io.BytesIO(b"".join(archive(bia)))) as file:
            return [json.loads(file.read(name)) for name in file.namelist() if "follow" in name]

    assert records() == []
    monkeypatch.setattr(Follow, "personal_data", Personal("follower followed", "follower"))
    assert records() == [{"follower__username": "ana"}]
