from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from accounts.widgets import PlayerInput
from games.engines.catalogue import GAMES
from games.ratings.models import Pace
from matches.models import Result


def _games() -> list[tuple[str, object]]:
    return [("", _("All games")), *((game.key, _(game.name)) for game in GAMES.values())]


class DayField(forms.DateField):
    """As 2026-12-25 or 25/12/2026, whatever the language."""

    input_formats = ["%Y-%m-%d", "%d/%m/%Y"]
    default_validators = [MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(9000, 1, 1))]

    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class YesOrNoField(forms.ChoiceField):
    def to_python(self, value: Any) -> str:
        word = (super().to_python(value) or "").lower()
        return {"true": "yes", "1": "yes", "false": "no", "0": "no"}.get(word, word)


class HistoryFilter(forms.Form):
    """The page and the API read the same query."""

    game = forms.ChoiceField(label=_("Game"), choices=_games, required=False)
    result = forms.ChoiceField(
        label=_("Result"), choices=[("", _("Any result")), *Result.choices], required=False
    )
    opponent = forms.CharField(label=_("Opponent"), required=False, max_length=100, widget=PlayerInput)
    side = forms.ChoiceField(
        label=_("Side"), choices={"": _("Either"), "white": _("White"), "black": _("Black")}, required=False
    )
    pace = forms.ChoiceField(
        label=_("Pace"), choices=[("", _("Any pace")), *Pace.choices, ("none", _("No clock"))], required=False
    )
    rated = YesOrNoField(
        label=_("Rated"), choices={"": _("Rated or not"), "yes": _("Yes"), "no": _("No")}, required=False
    )
    opening = forms.CharField(label=_("Opening"), required=False, max_length=40, widget=forms.Select)
    since = DayField(_("From"))
    until = DayField(_("Until"))

    ALWAYS_SHOWN = ("game", "result", "opponent")

    def offer_openings(self, names: dict[str, str]) -> None:
        by_name = sorted(names.items(), key=lambda opening: opening[1])
        self.fields["opening"].widget.choices = [("", _("Any opening")), *by_name]

    def has_further_filters(self) -> bool:
        return any(self.data.get(name) for name in self.fields if name not in self.ALWAYS_SHOWN)

    def clean_until(self) -> date | None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data["until"]
        if since and until and until < since:
            raise forms.ValidationError(_("The last day comes before the first."))
        return until

    def clean_opponent(self) -> str:
        return self.cleaned_data["opponent"].removeprefix("@")
