from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs import tables
from clubs.models import LONGEST_NAME, LONGEST_NOTICE, Club, Joining
from games.engines import GAMES, Game
from matches.lobby.forms import TableForm

_AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false", "autocomplete": "off"}

# For each speed of a lesson: minutes and increment at a board, and seconds a turn at cards.
_SPEEDS = {"quick": (5, 3, 20), "normal": (10, 5, 40), "calm": (20, 10, 60)}


class NewClubForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)


class NoticeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends it as two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class SettingsForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    notice = NoticeField(
        label=_("Notice for the members"),
        max_length=LONGEST_NOTICE,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )
    joining = forms.ChoiceField(label=_("How people join"), choices=Joining, widget=forms.RadioSelect)

    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(club, name) for name in self.base_fields})
        if club.is_class:
            del self.fields["joining"]


class ClubTableForm(TableForm):
    """The new-table form, for members only. An organiser may save its answers instead."""

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(game, True, data)
        self.fields["rules_name"] = forms.CharField(
            label=_("Name for these house rules"), max_length=LONGEST_NAME, required=False
        )


class CardForm(forms.Form):
    username = forms.CharField(label=_("Username"), max_length=100, widget=forms.TextInput(_AS_TYPED))
    words = forms.CharField(label=_("The four words"), max_length=200, widget=forms.TextInput(_AS_TYPED))


class PairingForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"))
    speed = forms.ChoiceField(
        label=_("Clock"),
        initial="normal",
        choices={
            "quick": _("Quick: 5 min, or 20 s a card"),
            "normal": _("Normal: 10 min, or 40 s a card"),
            "calm": _("Calm: 20 min, or 60 s a card"),
            "none": _("No clock"),
        },
    )
    rated = forms.BooleanField(label=_("Rated match"), required=False, initial=True)

    def __init__(self, club: Club, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        self.saved = {str(saved.pk): saved for saved in club.house_rules.all()}
        games = {key: _(game.name) for key, game in GAMES.items()}
        self.fields["game"].choices = games | {key: saved.name for key, saved in self.saved.items()}  # type: ignore[attr-defined]

    def terms(self) -> dict[str, Any]:
        """The arguments for `pair_the_room`. House rules bring their own clock, and are not rated."""
        game, speed = self.cleaned_data["game"], self.cleaned_data["speed"]
        if game in self.saved:
            return tables.terms_of(self.saved[game])
        if speed not in _SPEEDS:
            return {"game": game}
        minutes, increment, seconds = _SPEEDS[speed]
        at_a_board = {"kind": "fischer", "base": 60 * minutes, "increment": increment}
        clock = {"kind": "turn", "seconds": seconds} if GAMES[game].dealt else at_a_board
        return {"game": game, "clock": clock, "rated": self.cleaned_data["rated"]}


class PeriodForm(forms.Form):
    since = forms.DateField(
        label=_("First day"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    until = forms.DateField(
        label=_("Last day"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    game = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=lambda: {"": _("All games")} | {key: _(game.name) for key, game in GAMES.items()},
    )
