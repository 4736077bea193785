"""Gives a restore an empty database, which takes the real one's place only if all goes well."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import DatabaseError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from matches.models import Match

from .schema import quoted


def holds_a_site() -> bool:
    try:
        tables = connection.introspection.table_names()
        return any(model._meta.db_table in tables and model._base_manager.exists() for model in (User, Match))
    except DatabaseError:
        return True  # one that cannot be read may still be worth something


def empty_database(aside: Path) -> AbstractContextManager[None]:
    """SQLite's old file is moved into the folder `aside`."""
    return _in_a_transaction() if connection.vendor == "postgresql" else _in_another_file(aside)


@contextmanager
def _in_a_transaction() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        # By app rather than by model, to take a later release's tables too and leave other programs' alone.
        apps = {app for app, _name in MigrationRecorder(connection).applied_migrations()}
        prefixes = tuple(f"{app}_" for app in {*apps, "django"}) if apps else ()
        for table in connection.introspection.table_names():
            if table.startswith(prefixes):
                cursor.execute(f"DROP TABLE {quoted(table)} CASCADE")
        yield
        cursor.execute("ANALYZE")


@contextmanager
def _in_another_file(aside: Path) -> Iterator[None]:
    real = Path(connection.settings_dict["NAME"])
    with TemporaryDirectory(dir=real.parent, prefix=".restoring-") as scratch:
        draft = Path(scratch, real.name)
        _connect_to(draft)
        try:
            yield
        finally:
            _connect_to(real)
        for old in (real, Path(f"{real}-wal"), Path(f"{real}-shm")):
            if old.exists():
                aside.mkdir(mode=0o700, exist_ok=True)
                old.rename(aside / old.name)
        draft.rename(real)


def _connect_to(path: Path) -> None:
    connection.close()  # which folds the write-ahead log into the file
    connection.settings_dict["NAME"] = path
