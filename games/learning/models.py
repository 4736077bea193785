from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.personal import Personal


class SolvedStep(models.Model):
    """A step of a lesson, and when the player first solved it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=32)
    step = models.CharField(max_length=64)
    solved_at = models.DateTimeField(default=timezone.now)

    personal_data = Personal(owners="user", exported="id user game step solved_at")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game", "step"], name="step_solved_once")]

    def __str__(self) -> str:
        return f"{self.user_id} solved {self.game}: {self.step}"
