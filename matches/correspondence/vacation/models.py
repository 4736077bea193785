from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.personal import Personal


class Vacation(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="vacations")
    started_at = models.DateTimeField()
    ends_at = models.DateTimeField()  # while it is on, when the allowance runs out
    active = models.BooleanField(default=True)
    automatic = models.BooleanField(default=False)

    personal_data = Personal(owners="user", exported="id user started_at ends_at active automatic")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user"], condition=Q(active=True), name="one_vacation")
        ]
        indexes = [models.Index(fields=["ends_at"], condition=Q(active=True), name="vacation_due")]

    def __str__(self) -> str:
        return f"vacation of user {self.user_id}"
