"""What is stored of a match. `matches.store` writes what was played; see docs/architecture.md."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.personal import NOBODYS, Personal


class Status(models.TextChoices):
    OPEN = "open", _("Waiting for players")
    PLAYING = "playing", _("In play")
    FINISHED = "finished", _("Finished")
    ABORTED = "aborted", _("Aborted")


class Presence(models.TextChoices):
    JOINED = "joined"
    HELD = "held"
    INVITED = "invited"
    AWAY = "away"  # had joined, and was elsewhere when the table filled


class Result(models.TextChoices):
    WIN = "win", _("Win")
    DRAW = "draw", _("Drawn")
    LOSS = "loss", _("Loss")


class Source(models.TextChoices):
    PLAYER = "player"
    BOT = "bot"
    TIMER = "timer"
    PLAN = "plan"


class NoShow(models.TextChoices):
    """What becomes of a match when a player never makes a first move."""

    ABORT = "abort"
    FORFEIT = "forfeit"


class EventKind(models.TextChoices):
    STARTED = "started"
    ENDED = "ended"


class Match(models.Model):
    id = models.CharField(primary_key=True, max_length=12)
    game = models.CharField(max_length=32)
    rules = models.CharField(max_length=32)
    rules_version = models.PositiveSmallIntegerField(default=1)
    options = models.JSONField(default=dict)
    position = models.TextField(blank=True)
    seat_count = models.PositiveSmallIntegerField(default=2)
    clock = models.JSONField(null=True, blank=True)
    pace = models.CharField(max_length=16, blank=True)  # blank with no clock
    rated = models.BooleanField(default=False)
    private = models.BooleanField(default=False)
    seed = models.CharField(max_length=64, blank=True, editable=False)  # secret until the end
    origin = models.CharField(max_length=64, blank=True, db_default="", default="")
    fixed_seats = models.BooleanField(db_default=False, default=False)
    no_show = models.CharField(max_length=8, choices=NoShow, db_default="abort", default=NoShow.ABORT)
    grace = models.PositiveIntegerField(db_default=30, default=30)  # seconds
    pausable = models.BooleanField(db_default=True, default=True)

    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    listed = models.BooleanField(default=False)  # public, open, and with a free seat
    winners = models.JSONField(default=list, blank=True)
    reason = models.CharField(max_length=32, blank=True)
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    # A board game's moves as a file writes them, kept at its end so that an export need not replay them.
    labels = models.TextField(blank=True, db_default="", default="")

    # The rest changes with every move.
    version = models.PositiveIntegerField(default=0)
    seq = models.PositiveIntegerField(default=0)
    to_act = models.PositiveIntegerField(default=0)  # bit n is set while the game waits for seat n
    timing = models.TextField(blank=True)
    due_at = models.FloatField(null=True, blank=True)  # when it next needs the server, in epoch seconds

    personal_data = NOBODYS

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["-created_at"], condition=Q(listed=True), name="match_lobby"),
            models.Index(fields=["origin"], condition=~Q(origin=""), name="match_origin"),
            models.Index(
                fields=["-started_at"], condition=Q(status="playing", private=False), name="match_to_watch"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])


class Seat(models.Model):
    """A player's place in a match. Rows are rewritten as it goes: point at the match and the user instead."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False
    )
    bot_level = models.PositiveSmallIntegerField(null=True, blank=True)
    creator = models.BooleanField(default=False)
    presence = models.CharField(max_length=8, choices=Presence, default=Presence.JOINED)
    arrival = models.PositiveSmallIntegerField(default=0)  # the joining order
    cut = models.TextField(blank=True)
    party = models.PositiveSmallIntegerField(default=0)
    left = models.BooleanField(default=False)
    result = models.CharField(max_length=4, choices=Result, blank=True)
    rating_before = models.FloatField(null=True, blank=True)
    rating_after = models.FloatField(null=True, blank=True)  # only once a rated match has finished
    provisional = models.BooleanField(db_default=False, default=False)  # the later of those two ratings is
    waits = models.BooleanField(db_default=False, default=False)  # a live match starts only with them there

    # Copied from the match, so that one index serves each of a player's lists.
    game = models.CharField(max_length=32)
    pace = models.CharField(max_length=16, blank=True)
    private = models.BooleanField(default=False)
    in_class = models.BooleanField(db_default=False, default=False)  # a pupil sits at its table
    active = models.BooleanField(default=True)  # open or in play, and not given up
    finished_at = models.DateTimeField(null=True, blank=True)  # null for an aborted match

    personal_data = Personal(
        owners="user",
        exported="id match number user bot_level creator presence arrival cut party left result "
        "rating_before rating_after provisional waits game pace private in_class active finished_at",
    )

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_player_a_seat")]
        indexes = [
            models.Index(fields=["user"], condition=Q(active=True), name="seat_active"),
            models.Index(fields=["user", "-finished_at"], name="seat_history"),
            models.Index(fields=["user", "game", "-finished_at"], name="seat_history_by_game"),
        ]

    def __str__(self) -> str:
        return f"{self.match_id} seat {self.number}"


class Entry(models.Model):
    """One line of a match's log. An action may name a hidden card: show it through `snapshots` alone."""

    pk = models.CompositePrimaryKey("match_id", "seq")
    match = models.ForeignKey(Match, models.CASCADE, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    action = models.TextField()
    seen = models.PositiveIntegerField()  # the seq that its sender saw, by which a resend is known
    source = models.CharField(max_length=8, choices=Source, default=Source.PLAYER)
    at = models.DateTimeField()

    personal_data = NOBODYS

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"{self.match_id} #{self.seq}"


class PendingEvent(models.Model):
    """A start or an end that one consumer has yet to take. See `matches.play.events`."""

    consumer = models.CharField(max_length=32)
    kind = models.CharField(max_length=8, choices=EventKind)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.FloatField(default=0)  # epoch seconds

    personal_data = NOBODYS

    def __str__(self) -> str:
        return f"{self.match_id} {self.kind}, for {self.consumer}"
