from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.personal import Personal
from matches.models import Match


class Review(models.Model):
    """A game's review, from the moment it is asked for. One that is not done is a place in the queue."""

    id = models.CharField(primary_key=True, max_length=32)  # the match's, or a digest of an imported game
    match = models.OneToOneField(Match, models.CASCADE, null=True, blank=True, related_name="+")
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    asked_at = models.DateTimeField(auto_now_add=True)
    game = models.CharField(max_length=32)
    rules = models.CharField(max_length=32)
    position = models.TextField(blank=True)
    actions = models.JSONField()

    engine = models.CharField(max_length=64, blank=True)
    quick = models.BooleanField(default=False)
    moves = models.JSONField(default=list)  # a `judging.Verdict` for each action judged so far
    hands = models.JSONField(default=list)  # of a Truco match, whose `moves` are its bets alone
    accuracy = models.JSONField(default=list)  # by seat, once it is done
    done = models.BooleanField(default=False)
    due_at = models.FloatField(null=True, blank=True)  # epoch seconds; null once no work is left
    failures = models.PositiveSmallIntegerField(default=0)

    personal_data = Personal(
        owners="asked_by",
        exported="id match asked_by asked_at game rules position actions engine quick "
        "moves hands accuracy done",
        withheld="due_at failures",
    )

    class Meta:
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="review_due")]

    def __str__(self) -> str:
        return f"Review of {self.id}"
