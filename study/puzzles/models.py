from django.conf import settings
from django.db import models

from accounts.personal import NOBODYS, Personal
from games.ratings.skill import START_DEVIATION, START_VOLATILITY, Skill

FIRST_RATING = 1000.0
"""A newcomer starts among the easy ones."""


class Rated(models.Model):
    rating = models.FloatField(default=FIRST_RATING)
    deviation = models.FloatField(default=START_DEVIATION)
    volatility = models.FloatField(default=START_VOLATILITY)

    class Meta:
        abstract = True

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.deviation, self.volatility)

    def take(self, skill: Skill) -> None:
        self.rating, self.deviation, self.volatility = skill.rating, skill.deviation, skill.volatility


class Puzzle(Rated):
    game = models.CharField(max_length=32)
    position = models.CharField(max_length=200)
    solution = models.JSONField()  # the solver's actions and the replies, in turn
    themes = models.CharField(max_length=200)  # each between commas, as in ",fork,endgame,"

    personal_data = NOBODYS

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "position"], name="one_puzzle_a_position")]
        indexes = [models.Index(fields=["game", "rating"], name="puzzle_by_rating")]

    def __str__(self) -> str:
        return f"{self.game} puzzle {self.pk}"

    @property
    def theme_list(self) -> list[str]:
        return [theme for theme in self.themes.split(",") if theme]


class Daily(models.Model):
    game = models.CharField(max_length=32)
    day = models.DateField()
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="+")

    personal_data = NOBODYS

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "game"], name="one_puzzle_a_day")]

    def __str__(self) -> str:
        return f"{self.game} puzzle of {self.day}"


class Solver(Rated):
    """How someone does at one game's puzzles."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=32)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)

    personal_data = Personal(
        owners="user", exported="id user game rating deviation volatility streak best_streak"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_solver_a_game")]

    def __str__(self) -> str:
        return f"{self.game} solver {self.user_id}"


class Attempt(models.Model):
    """Someone's first go at a puzzle, which alone counts."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="+")
    solved = models.BooleanField(null=True)  # with no wrong move; null while it is under way
    change = models.IntegerField(default=0)  # to the solver's rating
    at = models.DateTimeField(auto_now_add=True)

    personal_data = Personal(owners="user", exported="id user puzzle solved change at")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "puzzle"], name="one_attempt_a_puzzle")]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
