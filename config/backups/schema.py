"""Tables as a set of migrations left them, which need not be as today's models describe them."""

from collections.abc import Collection
from typing import Any

from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

Migration = tuple[str, str]


def known(migrations: Collection[Migration], subject: str) -> list[Migration]:
    """The migrations as nodes of our graph. One that we lack comes from a later release."""
    loader = MigrationLoader(None)
    squashed = {old for new in loader.disk_migrations.values() for old in new.replaces}
    if unknown := sorted(set(migrations) - set(loader.disk_migrations) - squashed):
        raise CommandError(
            f"{subject} is from a newer Mesa Aberta: this one has no migration {'.'.join(unknown[0])}. "
            "Upgrade, then try again."
        )
    return sorted(node for node in migrations if node in loader.graph.nodes)


def models_at(migrations: list[Migration]) -> dict[str, Any]:
    """By table name: every model of every app, link tables included."""
    apps = MigrationLoader(None).project_state(migrations).apps
    models = apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def stored_fields(model: Any) -> dict[str, Any]:
    """By column, less those that the database computes."""
    return {field.column: field for field in model._meta.local_concrete_fields if not field.generated}


def quoted(name: str) -> str:
    return connection.ops.quote_name(name)


def cause(error: Exception) -> str:
    """The first line alone: the rest may quote a row, and a row may hold a hidden card."""
    return str(error).strip().partition("\n")[0]
