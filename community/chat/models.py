from django.conf import settings
from django.db import models

from accounts.personal import Personal
from matches.models import Match

LONGEST_TEXT = 300


class Room(models.TextChoices):
    PLAYERS = "players"
    SPECTATORS = "spectators"


class Message(models.Model):
    """Either a quick phrase's code, or text."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    room = models.CharField(max_length=10, choices=Room)
    phrase = models.CharField(max_length=20, blank=True)
    text = models.CharField(max_length=LONGEST_TEXT, blank=True)
    at = models.DateTimeField(auto_now_add=True)

    personal_data = Personal(owners="author", exported="id author match room phrase text at")

    class Meta:
        indexes = [models.Index(fields=["match", "room", "-id"], name="chat_by_room")]

    def __str__(self) -> str:
        return f"{self.match_id} message {self.pk}"


class Switch(models.Model):
    """A choice made at one table. It overrules the user's preference there."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    on = models.BooleanField()

    personal_data = Personal(owners="user", exported="id user match on")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_chat_switch")]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.match_id}"
