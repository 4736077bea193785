from django.db import models

from accounts.personal import NOBODYS
from matches.models import Match


class Summary(models.Model):
    """A finished match's `games.summaries.Brief`, kept so that no list has to replay a log."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="summary")
    length = models.PositiveIntegerField()
    ending = models.JSONField(default=dict)
    opening = models.CharField(max_length=40, blank=True)
    facts = models.JSONField(default=list)

    personal_data = NOBODYS

    def __str__(self) -> str:
        return f"{self.match_id} in brief"
