"""Whoever acts is declared first: the personal-data archive gives a row to its first user."""

from django.conf import settings
from django.db import models

from accounts.personal import Personal


class Follow(models.Model):
    follower = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    personal_data = Personal(owners="follower", exported="id follower followed created_at")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["follower", "followed"], name="follow_once")]

    def __str__(self) -> str:
        return f"{self.follower_id} follows {self.followed_id}"


class Block(models.Model):
    blocker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    personal_data = Personal(owners="blocker", exported="id blocker blocked created_at")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once")]

    def __str__(self) -> str:
        return f"{self.blocker_id} blocks {self.blocked_id}"


class Teaching(models.Model):
    """Lets a teacher meet the pupils whose `classroom` this is. `clubs` writes these rows."""

    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    classroom = models.PositiveBigIntegerField(db_index=True)

    personal_data = Personal(owners="teacher", exported="id teacher classroom")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["teacher", "classroom"], name="teach_once")]

    def __str__(self) -> str:
        return f"{self.teacher_id} teaches {self.classroom}"
