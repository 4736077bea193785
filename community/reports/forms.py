from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils import formats, timezone
from django.utils.translation import gettext_lazy as _

from matches.models import Seat
from matches.templatetags.listings import game_name

from .models import LONGEST_DETAILS, Report


class DetailsField(forms.CharField):
    def to_python(self, value: str | None) -> str | None:
        """A browser counts a line break as one character, and sends it as two."""
        return super().to_python(value and value.replace("\r\n", "\n"))


class ReportForm(forms.Form):
    reason = forms.ChoiceField(label=_("What happened?"), choices=Report.Reason, widget=forms.RadioSelect)
    details = DetailsField(
        label=_("Tell us more (optional)"),
        required=False,
        max_length=LONGEST_DETAILS,
        widget=forms.Textarea({"rows": 3}),
    )
    block = forms.BooleanField(label=_("Block this player too"), required=False)

    def __init__(self, *args: Any, shared: Iterable[Seat] = (), **kwargs: Any) -> None:
        """`shared` are the reporter's seats in the matches that the report may be about."""
        super().__init__(*args, **kwargs)
        if matches := {seat.match_id: _named(seat) for seat in shared}:
            choices = {"": _("None in particular")} | matches
            self.fields["about"] = forms.ChoiceField(
                label=_("In which match?"), choices=choices, required=False
            )


def _named(seat: Seat) -> str:
    started = formats.date_format(timezone.localtime(seat.match.started_at), "SHORT_DATETIME_FORMAT")
    return f"{game_name(seat.game)}, {started}"


class EvidenceForm(forms.Form):
    """What the link to the form points at."""

    match = forms.CharField(required=False, empty_value=None)
    message = forms.IntegerField(required=False)
