"""Builds a backup's tables in an empty database, a batch of rows at a time."""

from itertools import islice
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.progress import Progress

from . import schema
from .archive import Backup

BATCH = 1000


def load(backup: Backup, progress: Progress) -> None:
    """Leaves the database at the backup's migrations. Those written since are still to be applied."""
    migrations = schema.known(backup.migrations, "This backup")
    models = schema.models_at(migrations)
    if {table: set(columns) for table, columns in backup.columns.items()} != {
        table: set(schema.stored_fields(model)) for table, model in models.items()
    }:
        raise CommandError("The backup's tables are not those that its migrations make. Nothing was changed.")
    _migrate_to(migrations)
    progress.total = sum(backup.counts.values())
    # Foreign keys are deferred, so the tables may come in any order.
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")  # the migrations left some immediate
        for table in models:
            cursor.execute(f"DELETE FROM {schema.quoted(table)}")  # a migration may have added rows
        for table, model in models.items():
            try:
                _load_table(backup, model, progress)
            except (DatabaseError, ValidationError, ValueError, TypeError) as error:
                raise CommandError(
                    f"A row of {table} could not be restored: {schema.cause(error)}. Nothing was changed."
                ) from None
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _migrate_to(migrations: list[schema.Migration]) -> None:
    executor = MigrationExecutor(connection)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    plan = [(step, back) for step, back in whole if (step.app_label, step.name) in migrations]
    executor.migrate(migrations, plan=plan)


def _load_table(backup: Backup, model: Any, progress: Progress) -> None:
    """In plain SQL: saving a model would stamp it with today's date."""
    table = model._meta.db_table
    columns = backup.columns[table]
    fields = [schema.stored_fields(model)[column] for column in columns]
    names, blanks = ", ".join(map(schema.quoted, columns)), ", ".join(["%s"] * len(columns))
    rows = backup.rows(table)
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(
                f"INSERT INTO {schema.quoted(table)} ({names}) VALUES ({blanks})",
                [[_prepared(*pair, cursor.db) for pair in zip(fields, row, strict=True)] for row in batch],
            )
            progress.advance(len(batch))


def _prepared(field: Any, value: object, database: Any) -> Any:
    if value is None and field.null:
        return None
    return field.get_db_prep_value(field.to_python(value), database)
