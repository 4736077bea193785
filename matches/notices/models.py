from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from accounts.personal import Personal
from matches.models import Match


class Kind(models.TextChoices):
    TURN = "turn"
    REMINDER = "reminder"
    INVITATION = "invitation"
    STARTED = "started"
    CALL = "call"
    OFFER = "offer"
    REPLACED = "replaced"
    RESULT = "result"
    VACATION_STARTED = "vacation_started"
    VACATION_ENDED = "vacation_ended"


# These ask for something, and are deleted by the change that answers them.
REQUESTS = (Kind.TURN, Kind.REMINDER, Kind.INVITATION, Kind.CALL, Kind.OFFER)


class Notice(models.Model):
    """Something to tell a player. It holds no words: those are chosen as it is read, in their language."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="notices")
    kind = models.CharField(max_length=20, choices=Kind)
    at = models.DateTimeField()  # when to tell it: for a reminder, days ahead
    told = models.BooleanField(default=False)
    read = models.BooleanField(default=False)

    personal_data = Personal(owners="user", exported="id user match kind at told read")

    class Meta:
        indexes = [
            models.Index(fields=["at"], condition=Q(told=False), name="notice_due"),
            models.Index(fields=["user", "-at"], name="notice_list"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} for user {self.user_id}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.match_id]) if self.match_id else reverse("vacation")


class Device(models.Model):
    """A browser's Web Push subscription."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    subscribed_at = models.DateTimeField(auto_now=True)

    personal_data = Personal(owners="user", exported="id user subscribed_at", withheld="endpoint p256dh auth")

    def __str__(self) -> str:
        return f"device {self.pk} of user {self.user_id}"


class Delivery(models.Model):
    """A notice on its way to one device, or with no device, by mail. The row goes once it is sent."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # No constraint: a move deletes outdated notices in one statement, and must never fail on this row.
    notice = models.ForeignKey(
        Notice, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )
    device = models.ForeignKey(Device, models.CASCADE, null=True, blank=True, related_name="+")
    due_at = models.DateTimeField(db_index=True)  # while it is being sent, the end of the lease
    attempts = models.PositiveSmallIntegerField(default=0)
    lease_token = models.UUIDField(null=True, blank=True)

    personal_data = Personal(
        owners="user", exported="id user notice device due_at attempts", withheld="lease_token"
    )

    class Meta:
        verbose_name_plural = "deliveries"

    def __str__(self) -> str:
        return f"delivery of notice {self.notice_id}"
