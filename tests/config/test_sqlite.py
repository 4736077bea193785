"""However a write ends, the next writer's turn comes."""

from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction

from accounts.models import User
from config.sqlite import base

pytestmark = pytest.mark.django_db(transaction=True)
__test__ = connection.vendor == "sqlite"  # CI counts a skip as a failure, and runs these on PostgreSQL too


def is_taken():
    return base._queues[str(connection.settings_dict["NAME"])].locked()


def test_the_turn_lasts_as_long_as_the_transaction_or_the_statement(make_user):
    ana = make_user("ana")
    assert not is_taken()
    for failure in (None, ZeroDivisionError):
        with suppress(ZeroDivisionError), transaction.atomic():
            with transaction.atomic():
                User.objects.update(language="en")
            assert is_taken()
            if failure:
                raise failure
        assert not is_taken()
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(pk=ana.pk, username="twin")])
    assert not is_taken()
    connection.cursor().execute("BEGIN")
    connection.close()
    assert not is_taken()


def test_it_is_told_to_flush_a_macs_disk():
    assert connection.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)
