"""The moderators' queue: waiting reports, oldest first, each with its evidence."""

from datetime import datetime
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from accounts import moderation, names
from accounts.models import User
from community.reports.models import Report


class QueueFilter(admin.SimpleListFilter):
    title = _("Queue")
    parameter_name = "settled"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("yes", _("Settled"))]

    def choices(self, changelist: Any) -> Any:
        waiting, settled = super().choices(changelist)
        return [waiting | {"display": Report.Verdict.WAITING.label}, settled]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if self.value():
            return queryset.exclude(verdict=Report.Verdict.WAITING)
        return queryset.filter(verdict=Report.Verdict.WAITING)


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin):
    list_display = ["reported", "reason", "excerpt", "reporter", "created_at", "verdict"]
    list_filter = [QueueFilter, "reason"]
    list_select_related = ["player", "reporter"]
    search_fields = ["player__name_key", "reporter__name_key"]
    ordering = ["created_at"]
    fields = readonly_fields = (
        "player",
        "reporter",
        "reason",
        "details",
        "evidence",
        "created_at",
        "verdict",
    )
    actions = ["resolve", "ban"]
    change_form_template = "community/reports/admin_form.html"
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        """A moderator neither learns who reported them nor settles it."""
        reports = super().get_queryset(request)
        return reports if request.user.is_superuser else reports.exclude(player=request.user.pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset, names.key(search_term))

    @admin.display(description=_("reported player"), ordering="player")
    def reported(self, report: Report) -> Any:
        return report.player or _("Deleted account")

    @admin.display(description=_("Evidence"))
    def excerpt(self, report: Report) -> str:
        return next((line["text"] for line in report.chat if line["chosen"]), report.details)[:80]

    @admin.display(description=_("Evidence"))
    def evidence(self, report: Report) -> str:
        others = Report.objects.filter(player=report.player_id or 0).exclude(pk=report.pk).count()
        chat = [line | {"at": datetime.fromisoformat(line["at"])} for line in report.chat]
        return render_to_string(
            "community/reports/evidence.html", {"report": report, "chat": chat, "others": others}
        )

    @admin.action(description=_("Resolve, with no ban"), permissions=["change"])
    def resolve(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._settle(request, reports, Report.Verdict.RESOLVED)

    @admin.action(description=_("Ban the reported player"), permissions=["change"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        players = self.admin_site.get_model_admin(User)
        for player in {report.player for report in reports if report.player}:
            if not self._may_ban(request, player):
                self.message_user(
                    request, _("Your own account, and staff above you, were left alone."), "warning"
                )
                continue
            moderation.ban(player)
            players.log_change(request, player, _("%(name)s is banned.") % {"name": player.username})
            waiting = Report.objects.filter(verdict=Report.Verdict.WAITING)
            self._settle(request, (reports | waiting).filter(player=player), Report.Verdict.BANNED)

    def response_change(self, request: HttpRequest, obj: Report) -> HttpResponse:
        """The two buttons under a report."""
        this = Report.objects.filter(pk=obj.pk)
        if "_ban" in request.POST:
            self.ban(request, this)
        elif "_resolve" in request.POST:
            self.resolve(request, this)
        return redirect("admin:reports_report_changelist")

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        report = kwargs["obj"]
        context["may_ban"] = report.player and self._may_ban(request, report.player)
        return super().render_change_form(request, context, *args, **kwargs)

    def _may_ban(self, request: HttpRequest, player: User) -> bool:
        players = self.admin_site.get_model_admin(User)
        return player != request.user and players.has_change_permission(request, player)

    def _settle(self, request: HttpRequest, reports: QuerySet[Report], verdict: Report.Verdict) -> None:
        for report in reports:
            report.verdict = verdict
            report.save(update_fields=["verdict"])
            self.log_change(request, report, str(verdict.label))
            self.message_user(request, f"{report} — {verdict.label}")
