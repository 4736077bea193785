"""Reporting a club's notice to the site's moderators."""

from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from community.reports.models import Report

from .models import Club, Member, Role


def report_notice(club: Club, reporter: User) -> None:
    """Queues a copy of the notice as it stands. No author is stored, so the first owner answers for it."""
    if not club.notice:
        raise Refusal("no_notice", _("There is no notice to report."), 409)
    owner = Member.objects.filter(club=club, role=Role.OWNER).order_by("pk").first()
    report = {
        "reporter": reporter,
        "player": owner.user if owner else None,
        "reason": Report.Reason.ABUSE,
        "details": f"{club.name} ({club.get_absolute_url()})\n\n{club.notice}",
        "verdict": Report.Verdict.WAITING,
    }
    if not Report.objects.filter(**report).exists():
        limits.check("reports", reporter.pk)
        Report.objects.create(**report)
