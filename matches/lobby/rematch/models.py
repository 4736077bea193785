from django.db import models

from accounts.personal import NOBODYS
from matches.models import Match


class Rematch(models.Model):
    previous = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    following = models.OneToOneField(Match, models.CASCADE, related_name="+")
    series = models.CharField(max_length=12, db_index=True)  # the id of its first match
    lapses_at = models.FloatField(null=True, blank=True, db_index=True)  # epoch seconds

    personal_data = NOBODYS

    def __str__(self) -> str:
        return f"{self.previous_id} then {self.following_id}"
