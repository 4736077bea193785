"""The moderators' queue: waiting reports, oldest first, each with its evidence."""

from datetime import datetime
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from accounts import moderation
from accounts.models import User

from .models import Report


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
    list_display = ["created_at", "player", "reason", "reporter", "excerpt", "verdict"]
    list_filter = [QueueFilter, "reason"]
    list_select_related = ["player", "reporter"]
    search_fields = ["player__username", "reporter__username"]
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
    change_form_template = "reports/admin_form.html"
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["reports.change_report", "accounts.change_user"])

    @admin.display(description=_("Evidence"))
    def excerpt(self, report: Report) -> str:
        return next((line["text"] for line in report.chat if line["chosen"]), report.details)[:80]

    @admin.display(description=_("Evidence"))
    def evidence(self, report: Report) -> str:
        others = Report.objects.filter(player=report.player).exclude(pk=report.pk).count()
        chat = [line | {"at": datetime.fromisoformat(line["at"])} for line in report.chat]
        return render_to_string("reports/evidence.html", {"report": report, "chat": chat, "others": others})

    @admin.action(description=_("Resolve, with no ban"), permissions=["change"])
    def resolve(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._settle(request, reports, Report.Verdict.RESOLVED)

    @admin.action(description=_("Ban the reported player"), permissions=["ban"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        players = self.admin_site.get_model_admin(User)
        for player in {report.player for report in reports}:
            if player == request.user or not players.has_change_permission(request, player):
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
        if "_ban" in request.POST and self.has_ban_permission(request):
            self.ban(request, this)
        elif "_resolve" in request.POST:
            self.resolve(request, this)
        return redirect("admin:reports_report_changelist")

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["may_ban"] = self.has_ban_permission(request)
        return super().render_change_form(request, context, *args, **kwargs)

    def _settle(self, request: HttpRequest, reports: QuerySet[Report], verdict: Report.Verdict) -> None:
        for report in reports:
            report.verdict = verdict
            report.save(update_fields=["verdict"])
            self.log_change(request, report, str(verdict.label))
            self.message_user(request, f"{report} — {verdict.label}")
