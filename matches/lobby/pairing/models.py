from django.conf import settings
from django.db import models

from accounts.personal import Personal
from matches.models import Match


class Seek(models.Model):
    """Someone waiting to be paired. Times are epoch seconds."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    pool = models.CharField(max_length=100, db_index=True)  # the game and the clock
    page = models.CharField(max_length=32, blank=True)  # the tab or device that keeps it alive
    rating = models.FloatField()
    since = models.FloatField()
    seen = models.FloatField()
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")

    personal_data = Personal(owners="user", exported="user pool rating since seen match page")

    def __str__(self) -> str:
        return f"{self.user_id} in {self.pool}"
