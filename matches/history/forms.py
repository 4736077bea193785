from django import forms
from django.utils.translation import gettext_lazy as _

from games.engines.catalogue import GAMES
from matches.models import Result


def _games() -> list[tuple[str, object]]:
    return [("", _("All games")), *((game.key, _(game.name)) for game in GAMES.values())]


class HistoryFilter(forms.Form):
    """The page and the API read the same query."""

    game = forms.ChoiceField(label=_("Game"), choices=_games, required=False)
    result = forms.ChoiceField(
        label=_("Result"), choices=[("", _("Any result")), *Result.choices], required=False
    )
    opponent = forms.CharField(
        label=_("Opponent"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}),
    )

    def clean_opponent(self) -> str:
        return self.cleaned_data["opponent"].removeprefix("@")
