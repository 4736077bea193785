from datetime import date, datetime

from django.conf import settings
from django.db import models
from django.db.models import Case, F, Q, When
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.personal import Personal

from . import skill
from .skill import Skill

_BELOW_EVERY_RATING = 100_000


def month_of(moment: datetime) -> date:
    """Its month's first day, by the site's calendar."""
    return timezone.localdate(moment, timezone.get_default_timezone()).replace(day=1)


class Pace(models.TextChoices):
    LIVE = "live", _("Live")
    CORRESPONDENCE = "correspondence", _("Correspondence")


class Rating(models.Model):
    """A player's skill at one game and pace, as of their last rated match."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=20)
    pace = models.CharField(max_length=20, choices=Pace)
    rating = models.FloatField(default=skill.START_RATING)
    deviation = models.FloatField(default=skill.START_DEVIATION)
    volatility = models.FloatField(default=skill.START_VOLATILITY)
    games = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField(default=timezone.now)
    # When staying away will make the player provisional again; null while they are provisional.
    ranked_until = models.DateTimeField(null=True)
    # Set once `played_at` is `skill.AWAY_AFTER` old.
    away = models.BooleanField(default=False, db_default=False)
    # The leaderboard's order in one column, so that one index serves every page.
    merit = models.GeneratedField(
        expression=Case(
            When(away=True, then=F("rating") - 2 * _BELOW_EVERY_RATING),
            When(ranked_until=None, then=F("rating") - _BELOW_EVERY_RATING),
            default=F("rating"),
        ),
        output_field=models.FloatField(),
        db_persist=True,
    )
    # The first day of the last month with a rated match, and what the rating gained in that month.
    month = models.DateField(null=True)
    month_gain = models.FloatField(default=0, db_default=0)

    personal_data = Personal(
        owners="user",
        exported="id user game pace rating deviation volatility games played_at ranked_until away merit "
        "month month_gain",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game", "pace"], name="one_rating")]
        indexes = [
            models.Index(fields=["game", "pace", "-merit", "id"], name="leaderboard"),
            models.Index(fields=["game", "pace", "month", "-month_gain", "id"], name="risers"),
            models.Index(fields=["played_at"], condition=Q(away=False), name="not_yet_away"),
            models.Index(
                fields=["ranked_until"], condition=Q(ranked_until__isnull=False), name="ranked_until"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game}, {self.pace}: {self.rating:.0f}"

    @property
    def provisional(self) -> bool:
        return self.ranked_until is None or self.ranked_until <= timezone.now()

    def skill_at(self, now: datetime) -> Skill:
        return Skill(self.rating, self.deviation, self.volatility).after_idle(now - self.played_at)

    def record(self, new: Skill, now: datetime) -> None:
        """Takes in one more match, without saving."""
        earlier = self.month_gain if self.month == month_of(now) else 0
        self.month, self.month_gain = month_of(now), earlier + new.rating - self.rating
        self.away = False
        self.rating, self.deviation, self.volatility = new.rating, new.deviation, new.volatility
        self.games += 1
        self.played_at = now
        ranked = self.games >= skill.PROVISIONAL_GAMES and new.deviation < skill.PROVISIONAL_DEVIATION
        self.ranked_until = now + new.time_until_doubtful() if ranked else None
