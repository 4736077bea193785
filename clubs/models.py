import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.personal import NOBODYS, Personal

LONGEST_NAME = 60
LONGEST_NOTICE = 1000


class Kind(models.TextChoices):
    CLUB = "club", _("Club")
    CLASS = "class", pgettext_lazy("of pupils", "Class")


class Joining(models.TextChoices):
    LINK = "link", _("Only with the link")
    APPROVAL = "approval", _("By asking")
    OPEN = "open", _("Open to all")


class Role(models.TextChoices):
    """In a class, the owners and organisers are its teachers."""

    OWNER = "owner", pgettext_lazy("role in a club", "Owner")
    ORGANISER = "organiser", pgettext_lazy("role in a club", "Organiser")
    MEMBER = "member", pgettext_lazy("role in a club", "Member")
    PUPIL = "pupil", pgettext_lazy("role in a club", "Pupil")
    WAITING = "waiting", pgettext_lazy("role in a club", "Waiting for approval")


ORGANISERS = (Role.OWNER, Role.ORGANISER)


def new_join_code() -> str:
    return secrets.token_urlsafe(12)


class Club(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.CLUB)
    joining = models.CharField(max_length=8, choices=Joining, default=Joining.LINK)
    join_code = models.CharField(max_length=32, unique=True, default=new_join_code)
    notice = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    personal_data = NOBODYS

    class Meta:
        verbose_name = _("club or class")
        verbose_name_plural = _("Clubs and classes")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])

    @property
    def is_class(self) -> bool:
        return self.kind == Kind.CLASS

    @property
    def origin(self) -> str:
        """What the terms of its tables say of where they come from."""
        return f"club:{self.pk}"


class MemberQuerySet(models.QuerySet["Member"]):
    def admitted(self) -> "MemberQuerySet":
        return self.exclude(role=Role.WAITING)


class Member(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="+", db_index=False)
    role = models.CharField(max_length=10, choices=Role)
    joined_at = models.DateTimeField(auto_now_add=True)

    personal_data = Personal(owners="user", exported="id user club role joined_at")
    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="member_once")]

    def __str__(self) -> str:
        return f"{self.user_id} in club {self.club_id}"


class HouseRules(models.Model):
    """A way of playing that a club has saved, to open a table with one tap."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="house_rules", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    game = models.CharField(max_length=32)
    rules = models.CharField(max_length=32)
    seats = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict)
    clock = models.JSONField(null=True, blank=True)

    personal_data = NOBODYS

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="house_rules_once")]

    def __str__(self) -> str:
        return self.name


class Card(models.Model):
    """How a pupil signs in. Only digests are kept, so a lost card is renewed, never printed again."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    words_digest = models.CharField(max_length=128)
    key_digest = models.CharField(max_length=64, unique=True)

    personal_data = Personal(owners="user", exported="user", withheld="words_digest key_digest")

    def __str__(self) -> str:
        return f"The card of {self.user_id}"
