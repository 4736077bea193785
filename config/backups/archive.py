"""The backup file: a zip of a manifest, the secret key, and each table as JSON lines."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.management.base import CommandError

FORMAT = 1
MANIFEST, SECRET_KEY = "manifest.json", "secret_key"

# What zipfile and json raise, between them, for bytes that are not the ones written.
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, LookupError, ValueError, TypeError, RuntimeError)


def member(table: str) -> str:
    return f"tables/{table}.jsonl"


@contextmanager
def create(path: Path) -> Iterator[ZipFile]:
    """The file appears whole or not at all, and only its owner can read it."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
                yield archive
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


@dataclass(frozen=True)
class Backup:
    archive: ZipFile
    made_at: str
    secret_key: str
    migrations: set[tuple[str, str]]
    columns: dict[str, list[str]]
    counts: dict[str, int]

    def rows(self, table: str) -> Iterator[list[Any]]:
        with self.archive.open(member(table)) as lines:
            yield from map(json.loads, lines)


@contextmanager
def checked(path: Path) -> Iterator[Backup]:
    """Reads every byte against its checksum before anything is done with it."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        try:
            backup = _read(ZipFile(file))
        except _DAMAGE as error:
            raise CommandError(
                f"{path} is damaged, or is not a file that `backup` made ({error}). Nothing was changed."
            ) from None
        yield backup


def _read(archive: ZipFile) -> Backup:
    manifest = json.loads(archive.read(MANIFEST))
    if manifest["format"] != FORMAT:
        raise CommandError("A newer Mesa Aberta made this backup. Upgrade, then restore it.")
    tables = dict(manifest["tables"])
    backup = Backup(
        archive,
        made_at=manifest["made_at"],
        secret_key=archive.read(SECRET_KEY).decode(),
        migrations={(app, name) for app, name in manifest["migrations"]},
        columns={name: list(table["columns"]) for name, table in tables.items()},
        counts={name: table["rows"] for name, table in tables.items()},
    )
    for table, count in backup.counts.items():
        with archive.open(member(table)) as lines:
            if sum(1 for _line in lines) != count:
                raise ValueError(f"{table} should have {count} rows")
    return backup
