from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.players import caller, find_player
from accounts.refusals import Refusal
from accounts.social import meeting
from community.chat import rooms
from community.friends.services import block
from matches.play.onlookers import table_for

from . import services
from .evidence import shared_matches
from .forms import EvidenceForm, ReportForm


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def report(request: HttpRequest, name: str) -> HttpResponse:
    user, player = caller(request), find_player(name, request.user)
    link = EvidenceForm(request.GET)
    if not link.is_valid():
        raise Http404
    evidence = link.cleaned_data
    table = table_for(evidence["match"], user) if evidence["match"] else None
    said = services.chosen_message(user, player, table, evidence["message"])
    form = ReportForm(
        request.POST or None,
        initial={"reason": "abuse" if said else None},
        label_suffix="",
        shared=() if table else shared_matches(user, player),
    )
    if form.is_valid():
        evidence["match"] = evidence["match"] or form.cleaned_data.get("about")
        try:
            services.report(
                user, player, form.cleaned_data["reason"], form.cleaned_data["details"], **evidence
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            if form.cleaned_data["block"]:
                block(user, player)
            messages.success(request, _("Thank you. A moderator will read your report."))
            return redirect("table", table.id) if table else redirect("profile", player.username)
    quoted = rooms.as_json(said) if said and meeting.may_meet(user, player) else None
    context = {"form": form, "player": player, "table": table, "said": quoted}
    return render(request, "community/reports/report.html", context, status=400 if form.is_bound else 200)
