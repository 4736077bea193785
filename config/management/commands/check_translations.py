from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from config.translations.audit import problems


class Command(BaseCommand):
    help = "List missing, unused and conflicting translations, and mismatched placeholders."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        found = list(problems(settings.BASE_DIR))
        for problem in found:
            self.stdout.write(problem.removeprefix(f"{settings.BASE_DIR}/"))
        if found:
            raise CommandError(
                f"Translations to mend: {len(found)}. "
                "(An entry that rewords a library's own message is marked '#, library'.)"
            )
        self.stdout.write("Every string is translated.")
