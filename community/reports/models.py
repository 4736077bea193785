from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.personal import Personal
from matches.models import Match

LONGEST_DETAILS = 1000


class Report(models.Model):
    class Reason(models.TextChoices):
        ABUSE = "abuse", _("Insults, threats or spam")
        CHEATING = "cheating", _("Cheating")
        STALLING = "stalling", _("Stalling or abandoning matches")
        NAME = "name", _("An offensive name")
        OTHER = "other", _("Something else")

    class Verdict(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("report", "Waiting")
        RESOLVED = "resolved", pgettext_lazy("report", "Resolved")
        BANNED = "banned", pgettext_lazy("report", "Player banned")

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by")
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("reported player"),
    )
    reason = models.CharField(pgettext_lazy("report", "reason"), max_length=10, choices=Reason)
    details = models.TextField(pgettext_lazy("report", "details"), blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    # A copy, so that it stays as the reporter saw it: [{"reported_player", "text", "at", "chosen", "match"}].
    chat = models.JSONField(default=list, blank=True)
    verdict = models.CharField(
        pgettext_lazy("report", "verdict"),
        max_length=10,
        choices=Verdict,
        default=Verdict.WAITING,
        db_index=True,
    )
    created_at = models.DateTimeField(pgettext_lazy("report", "sent"), auto_now_add=True)

    personal_data = Personal(
        owners="reporter",
        exported="id reporter player reason details match verdict created_at",
        withheld="chat",
    )

    class Meta:
        verbose_name = pgettext_lazy("to moderators", "report")
        verbose_name_plural = pgettext_lazy("to moderators", "reports")

    def __str__(self) -> str:
        return f"{self.player or _('Deleted account')}: {self.get_reason_display()}"


class ModeratedMatch(Match):
    """A match, under the name and the heading that it has in the admin."""

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("to moderators", "match")
        verbose_name_plural = pgettext_lazy("to moderators", "matches")
