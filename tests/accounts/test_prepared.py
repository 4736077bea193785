from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.prepared import prepared

pytestmark = pytest.mark.django_db


def joined(since, besides):
    users = User.objects.filter(date_joined__gte=since, is_active=True).order_by("username")
    users = users.exclude(username=besides) if besides else users
    return users.values_list("username", "date_joined", "is_guest")


def test_it_gives_the_rows_that_the_query_would_whatever_the_arguments(make_user):
    now = timezone.now()
    for days, name in enumerate(["ana", "bia", "caio"]):
        make_user(name, date_joined=now - timedelta(days=days))
    rows = prepared(joined)
    for days in (-1, 0, 1, 2):
        for besides in ("ana", "", None, "bia", "' OR 1=1 --", "%s"):
            since = timezone.localtime(now - timedelta(days=days))
            assert rows(since, besides) == list(joined(since, besides))
    assert rows(now - timedelta(days=1), "ana") == [("bia", now - timedelta(days=1), False)]


def test_the_sql_is_written_once_for_each_way_of_leaving_arguments_empty():
    built = []
    rows = prepared(lambda *arguments: built.append(arguments) or joined(*arguments))
    for besides in ("ana", "bia", "", "", "caio"):
        rows(timezone.now(), besides)
    assert len(built) == 2


def test_a_query_of_a_model_gives_instances_that_can_be_saved(make_user):
    ana = make_user("ana")
    (found,) = prepared(lambda pk: User.objects.filter(pk=pk).only("theme", "date_joined"))(ana.pk)
    assert (found, found.date_joined, found.username) == (ana, ana.date_joined, "ana")
    found.theme = "dark"
    found.save()
    assert User.objects.get().theme == "dark"
