from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command
from django.db import connection

from config import crew


class Command(createsuperuser.Command):
    help = "Make an administrator's account, for /admin/."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        """It may be the first command that anyone runs."""
        with crew.turn_to_start():
            if self.UserModel._meta.db_table not in connection.introspection.table_names():
                self.stdout.write("Preparing the database...")
                call_command("migrate", interactive=False, verbosity=0)
        super().handle(*args, **options)
