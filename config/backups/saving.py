"""Writes the database as it stood at one instant, while play goes on."""

import json
from base64 import b64encode
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from config.progress import Progress
from matches.audit.walk import one_instant

from . import archive, schema


def save(path: Path, progress: Progress) -> None:
    with one_instant():
        made_at = timezone.now()
        applied = sorted(MigrationRecorder(connection).applied_migrations())
        if not applied:
            raise CommandError("There is no site here to back up. Check MESA_DATA_DIR and DATABASE_URL.")
        models = schema.models_at(schema.known(applied, "The database"))
        progress.total = sum(model._base_manager.count() for model in models.values())
        with archive.create(path) as file:
            manifest = {
                "format": archive.FORMAT,
                "made_at": made_at.isoformat(timespec="seconds"),
                "migrations": applied,
                "tables": {table: _save_table(file, models[table], progress) for table in sorted(models)},
            }
            file.writestr(archive.MANIFEST, json.dumps(manifest))
            file.writestr(archive.SECRET_KEY, settings.SECRET_KEY)


def _save_table(file: ZipFile, model: Any, progress: Progress) -> dict[str, Any]:
    fields = schema.stored_fields(model)
    rows = model._base_manager.order_by().values_list(*(field.attname for field in fields.values()))
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    before = progress.done
    with file.open(archive.member(model._meta.db_table), "w", force_zip64=True) as lines:
        for row in rows.iterator():
            lines.write(f"{encode(row)}\n".encode())
            progress.advance()
    return {"columns": list(fields), "rows": progress.done - before}


def _as_text(value: object) -> str:
    """As the field's `to_python` reads it. Django's own encoder would drop a time's microseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
