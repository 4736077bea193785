"""What is stored of a tournament. Every write happens inside `director.changes.changing`."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.personal import NOBODYS, Personal
from games.engines import GAMES
from matches.core.clocks import CORRESPONDENCE, Clock
from matches.models import Match

from .formats import series
from .formats.contest import Meeting

NAME_LENGTH = 60


class Format(models.TextChoices):
    SWISS = "swiss", _("Swiss")
    ROUND_ROBIN = "round_robin", _("Round robin")
    KNOCKOUT = "knockout", _("Knock-out")
    ARENA = "arena", _("Arena")


class Stage(models.TextChoices):
    OPEN = "open", pgettext_lazy("tournament", "Taking entries")
    PLAYING = "playing", pgettext_lazy("tournament", "In play")
    FINISHED = "finished", pgettext_lazy("tournament", "Finished")
    CANCELLED = "cancelled", pgettext_lazy("tournament", "Cancelled")


class Ending(models.TextChoices):
    """Why a tournament ended before it had run its course."""

    TOO_FEW = "too_few_entries", _("There were fewer than two entries to play.")
    NO_PAIRING = (
        "no_pairing",
        _("It ended early: the Swiss rules allow no further round with so few entries."),
    )
    ORGANISER = "organiser", _("The organiser ended it.")
    NO_ORGANISER = "no_organiser", _("It was left with no organiser.")


class LevelTie(models.TextChoices):
    PLAYOFF = series.PLAYOFF, _("Up to two more games; if still level, the better seed goes on")
    SEED = series.SEED, _("The better seed goes on")


class Exit(models.TextChoices):
    WITHDREW = "withdrew", _("Withdrew")
    NO_SHOWS = "no_shows", _("Withdrawn after two no-shows")
    REMOVED = "removed", _("Removed by the organiser")


class Tournament(models.Model):
    id = models.CharField(primary_key=True, max_length=12)
    code = models.CharField(max_length=8, unique=True)  # to read from a projector and type
    name = models.CharField(max_length=NAME_LENGTH)
    club = models.PositiveBigIntegerField(null=True, blank=True, db_index=True)
    private = models.BooleanField(default=False)
    in_person = models.BooleanField(default=False)

    game = models.CharField(max_length=32)
    rules = models.CharField(max_length=32)
    seats = models.PositiveSmallIntegerField(default=2)
    options = models.JSONField(default=dict)
    clock = models.JSONField(null=True, blank=True)
    rated = models.BooleanField(default=False)
    grace_seconds = models.PositiveIntegerField(default=60)
    vacations = models.BooleanField(default=False)

    format = models.CharField(max_length=16, choices=Format)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)  # null until the field decides it
    double = models.BooleanField(default=False)
    all_at_once = models.BooleanField(default=False)
    best_of = models.PositiveSmallIntegerField(default=1)
    level_tie = models.CharField(max_length=8, choices=LevelTie, default=LevelTie.PLAYOFF)
    third_place = models.BooleanField(default=False)
    drawn = models.BooleanField(default=False)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    starts_at = models.DateTimeField(null=True, blank=True)
    break_seconds = models.PositiveIntegerField(
        null=True, blank=True
    )  # null: the organiser starts each round

    status = models.CharField(max_length=10, choices=Stage, default=Stage.OPEN)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    round = models.PositiveSmallIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    paused_at = models.DateTimeField(null=True, blank=True)
    next_round_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)  # an arena pairs nobody after this
    due_at = models.DateTimeField(null=True, blank=True)  # when the director next looks, or its lease ends
    repeat_of = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="repeat")

    personal_data = Personal(
        owners="organisers__user members__user",
        exported="id name club private in_person game rules seats options clock rated grace_seconds "
        "vacations format rounds double all_at_once best_of level_tie third_place drawn minutes starts_at "
        "break_seconds status ending round created_at started_at finished_at",
        withheld="code version paused_at next_round_at ends_at due_at repeat_of",
    )

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="tournament_due"),
            models.Index(fields=["status", "-created_at"], name="tournament_list"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def over(self) -> bool:
        return self.status in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def pace(self) -> str | None:
        return Clock.of(self.clock).pace if self.clock else None

    @property
    def by_correspondence(self) -> bool:
        return self.pace == CORRESPONDENCE

    @property
    def team_size(self) -> int:
        return self.seats // 2 if GAMES[self.game].two_sides else 1

    @property
    def entries_a_table(self) -> int:
        return self.seats // self.team_size

    @property
    def system(self) -> str:
        """Its key in `formats.FORMATS`: a knock-out at larger tables is played in heats."""
        return "heats" if self.entries_a_table > 2 else self.format

    @property
    def series_rules(self) -> series.Rules:
        return series.Rules(self.best_of, self.level_tie if self.format == Format.KNOCKOUT else None)


class Organiser(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="organising")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="organisers", db_index=False)

    personal_data = Personal(owners="user", exported="id user tournament")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="organises_once")]

    def __str__(self) -> str:
        return f"user {self.user_id} organises {self.tournament_id}"


class Entry(models.Model):
    """A person, a team that stays together, or in person just a name."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # blank: it goes by its members' names
    rating = models.PositiveSmallIntegerField(default=0)
    lot = models.PositiveIntegerField(default=0)  # its place in a draw
    complete = models.BooleanField(default=True)  # a team is not paired until all its members are in
    exit = models.CharField(max_length=8, choices=Exit, blank=True)
    no_shows = models.PositiveSmallIntegerField(default=0)
    byes = models.JSONField(default=list, blank=True)  # the rounds that it has asked to sit out
    # Written when the tournament finishes, for profiles.
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.FloatField(null=True, blank=True)

    personal_data = Personal(
        owners="members__user",
        exported="id tournament name rating lot complete exit no_shows byes place points",
    )

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"entry {self.pk}"


class Member(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tournament_places")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="members")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="members")
    accepted = models.BooleanField(default=True)  # false for a partner who has only been asked

    personal_data = Personal(owners="user", exported="id user entry tournament accepted")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "user"], condition=Q(accepted=True), name="enters_once"
            )
        ]

    def __str__(self) -> str:
        return f"user {self.user_id} in entry {self.entry_id}"


class Pairing(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairings", db_index=False)
    round = models.PositiveSmallIntegerField()
    table = models.PositiveIntegerField()
    entries = models.JSONField()  # ids, White first
    result = models.CharField(max_length=20, blank=True)

    personal_data = NOBODYS

    class Meta:
        ordering = ["round", "table"]
        constraints = [models.UniqueConstraint(fields=["tournament", "round", "table"], name="paired_once")]

    def __str__(self) -> str:
        return f"round {self.round}, table {self.table}"

    @property
    def meeting(self) -> Meeting:
        return Meeting(self.round, self.table, tuple(self.entries), self.result or None)


class Game(models.Model):
    """One match of a pairing."""

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="games", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 0
    # A match that only guests played is cleared away with them. Its result stays.
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    sides = models.JSONField()  # entry ids in seat order
    result = models.CharField(max_length=20, blank=True)  # in the order of the pairing's entries

    personal_data = NOBODYS

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["pairing", "number"], name="opened_once")]

    def __str__(self) -> str:
        return f"game {self.number + 1} of pairing {self.pairing_id}"


class Ruling(models.Model):
    """A result that no match gave: the organiser's, or a default when someone is gone. The latest holds."""

    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="rulings")
    automatic = models.BooleanField(default=False)
    before = models.CharField(max_length=20, blank=True)
    result = models.CharField(max_length=20)
    note = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField(auto_now_add=True)

    personal_data = Personal(owners="by", exported="id by pairing automatic before result note at")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.result} for pairing {self.pairing_id}"
