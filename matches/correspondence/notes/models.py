from django.conf import settings
from django.db import models

from accounts.personal import Personal
from matches.models import Match

LONGEST_NOTE = 10_000


class Note(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0)  # grows with every change

    personal_data = Personal(owners="user", exported="id match user text revision")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_note_a_player")]

    def __str__(self) -> str:
        return f"Note on {self.match_id}"
