from collections.abc import Callable, Iterable
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error as DatabaseError
from django.db.models import QuerySet

from accounts.models import User
from clubs import audit as clubs
from clubs.models import Club
from config.backups.schema import cause
from config.progress import Progress
from matches.audit import logs, ratings
from matches.audit.walk import Fault, walk
from matches.models import Match
from study.boards import audit as board_audit
from study.boards.models import Board
from study.puzzles import audit as puzzle_audit
from study.puzzles.models import Puzzle
from study.reviews import audit as review_audit
from study.reviews.models import Review
from tournaments import audit as tournaments
from tournaments.models import Tournament


class Command(BaseCommand):
    help = "Check that logs replay to their results, and ratings and standings add up. Safe while serving."
    requires_system_checks = []

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        self.faults, self.verbosity = 0, verbosity
        try:
            matches = self.audit("Matches", Match.objects.all(), logs.check)
            players = self.audit("Players", User.objects.all(), ratings.check)
            held = self.audit("Tournaments", Tournament.objects.all(), tournaments.check)
            self.audit("Reviews", Review.objects.all(), review_audit.check)
            self.audit("Analyses", Board.objects.all(), board_audit.check)
            self.audit("Puzzles", Puzzle.objects.all(), puzzle_audit.check)
            self.audit("Clubs", Club.objects.all(), clubs.check)
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {cause(error)}", returncode=2) from None
        of_tournaments = f" Tournaments: {held}." if held else ""
        summary = f"Matches: {matches}. Players: {players}.{of_tournaments} Faults: {self.faults}."
        if self.faults:
            raise CommandError(summary)
        self.stdout.write(summary)

    def audit(self, title: str, rows: QuerySet[Any], check: Callable[[list[Any]], Iterable[Fault]]) -> int:
        progress = Progress(self, title, self.verbosity, total=rows.count())
        for count, faults in walk(rows, check):
            self.faults += len(faults)
            for fault in faults:
                self.stdout.write(str(fault))
            progress.advance(count)
        return progress.done
