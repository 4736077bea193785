from django.conf import settings
from django.db import models
from django.urls import reverse

from accounts.personal import Personal


class Board(models.Model):
    """A saved analysis. Its id is its link: whoever has that may read it."""

    id = models.CharField(primary_key=True, max_length=12)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    title = models.CharField(max_length=100, blank=True)
    game = models.CharField(max_length=32)
    rules = models.CharField(max_length=32)
    position = models.TextField(blank=True)
    nodes = models.JSONField()  # see `trees`
    saved_at = models.DateTimeField(auto_now=True)

    personal_data = Personal(owners="owner", exported="id owner title game rules position nodes saved_at")

    def __str__(self) -> str:
        return self.title or self.id

    def get_absolute_url(self) -> str:
        return reverse("board", args=[self.id])
