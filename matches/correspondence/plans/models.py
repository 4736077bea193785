from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.personal import Personal
from matches.models import Match


class Plan(models.Model):
    """One player's conditional moves. Every turn moves it on, so it always starts at the present position."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    lines = models.JSONField()  # each a list of actions that ends with one of the owner's
    seq = models.PositiveIntegerField()  # the length of the log that the lines start from
    due = models.BooleanField(default=False)  # the lines all start with the reply, which is yet to be played

    personal_data = Personal(owners="user", exported="id match user lines seq due")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_plan_a_player")]
        indexes = [models.Index(fields=["match"], condition=Q(due=True), name="plan_due")]

    def __str__(self) -> str:
        return f"Plan in {self.match_id}"
