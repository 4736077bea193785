import shlex
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.test.utils import override_settings

from config import demo
from config.demo import club, cups, league, studies
from config.progress import Progress
from games.engines import GAMES
from matches.models import Match, Status

from .serve import port_number


class Command(BaseCommand):
    help = "Fill a separate data folder with matches, tournaments and a club played by bots, to look around."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        demo.add_folder_argument(parser)
        parser.add_argument(
            "--matches", type=int, default=6, help="of each game, besides the tournaments'; 6 by default"
        )
        parser.add_argument("--serve", action="store_true", help="then run the site on that folder")
        parser.add_argument("--port", type=port_number, default=8000, help="for --serve; 8000 by default")

    def handle(self, *args: Any, folder: str, matches: int, serve: bool, port: int, **options: Any) -> None:
        if not (settings.DATA_DIR / demo.MARKER).exists() or connection.vendor != "sqlite":
            raise CommandError(
                "Run this as `mesa demo` or `manage.py demo`, which keep it off the real site."
            )
        if matches < 1:
            raise CommandError("--matches must be 1 or more.")
        self.stdout.write(f"Preparing the demo in {settings.DATA_DIR}...")
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        self.play(matches - league.finished().count() // len(GAMES), options["verbosity"])
        finished = Match.objects.filter(status=Status.FINISHED).count()
        self.stdout.write(
            f"It has {finished} finished matches, tournaments, a club, reviews and puzzles.\n"
            "Bots played them, on accounts named demo-bot-*."
        )
        if serve:
            call_command("serve", port=port)
        else:
            program = "mesa" if Path(sys.argv[0]).stem == "mesa" else f"python {shlex.quote(sys.argv[0])}"
            place = "" if folder == demo.FOLDER else f" --folder {shlex.quote(folder)}"
            self.stdout.write(
                f"To see it, run this and open the front page:\n  {program} demo --serve{place}"
            )

    def play(self, rounds: int, verbosity: int) -> None:
        progress = Progress(self, "Matches", verbosity, total=rounds * len(GAMES))
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA synchronous=OFF")  # nothing here is worth waiting for the disk
        with override_settings(RATE_LIMITS=False):
            for _table in league.play(rounds):
                progress.advance()
            bots = club.found()
            progress = Progress(self, "Tournaments", verbosity, total=len(cups.CUPS))
            for cup in cups.CUPS:
                cups.hold(cup, bots)
                progress.advance()
            studies.prepare()
        connection.close()
