from django import forms
from django.utils.translation import gettext_lazy as _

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


class EvidenceForm(forms.Form):
    """What the link to the form points at."""

    match = forms.CharField(required=False, empty_value=None)
    message = forms.IntegerField(required=False)
