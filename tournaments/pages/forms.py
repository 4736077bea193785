"""The new-tournament form: the new-table form's clock and rules, with a format and a timetable."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines import Game
from matches.lobby.clock_fields import choice
from matches.lobby.forms import TableForm
from tournaments.models import NAME_LENGTH, Format, LevelTie
from tournaments.organising import terms

from . import words

_SWITCHES = {
    Format.ROUND_ROBIN: ("double", "all_at_once"),
    Format.KNOCKOUT: ("third_place", "drawn"),
}


def breaks() -> dict[str, str]:
    return {
        "0": _("At once"),
        "30": _("After 30 seconds"),
        "120": _("After 2 minutes"),
        "300": _("After 5 minutes"),
        "manual": _("When I say so"),
    }


class TournamentForm(TableForm):
    """Once it is valid, `terms` has the arguments for `organising.terms.create`."""

    def __init__(self, game: Game, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(game, True, data)
        self.fields.pop("position", None)
        if not game.dealt:
            self.fields["live"].initial = "5+3"

    def formats(self) -> list[tuple[Any, str]]:
        return [
            (radio, str(words.FORMAT_SUMMARIES[each]))
            for radio, each in zip(self["format"], Format, strict=True)
        ]

    def refuse(self, refusal: Refusal) -> None:
        field = refusal.extra.get("field")
        self.add_error(field if field in self.fields else None, str(refusal))

    def _company_fields(self, registered: bool) -> dict[str, forms.Field]:
        def number(label: str, name: str, initial: int | None, help_text: str = "") -> forms.Field:
            least, most = terms.RANGES[name]
            return forms.IntegerField(
                label=label,
                initial=initial,
                min_value=least,
                max_value=most,
                required=initial is not None,
                help_text=help_text,
            )

        def switch(label: str, help_text: str = "", initial: bool = False) -> forms.Field:
            return forms.BooleanField(label=label, help_text=help_text, initial=initial, required=False)

        return {
            "name": forms.CharField(
                label=_("Name of the tournament"),
                max_length=NAME_LENGTH,
                required=False,
                widget=forms.TextInput({"placeholder": self._usual_name()}),
            ),
            "where": choice(
                _("Where is it played?"), {"online": _("On the site"), "in_person": _("In person")}, "online"
            ),
            "format": choice(_("Format"), dict(Format.choices), Format.SWISS),
            "seats": self._seats_field(),
            "rounds": number(
                _("Rounds"), "rounds", None, _("Leave it empty to let the number of entries decide.")
            ),
            "length": number(_("Minutes"), "minutes", terms.USUAL_MINUTES),
            "best_of": choice(_("Games in each pairing"), {str(n): n for n in (1, 2, 3, 5)}, "1"),
            "level_tie": choice(_("If a pairing ends level"), dict(LevelTie.choices), LevelTie.PLAYOFF),
            "double": switch(_("Everyone meets twice")),
            "all_at_once": switch(_("Start all the games at once"), initial=True),
            "third_place": switch(_("Play for third place")),
            "drawn": switch(
                _("Draw the bracket by lot"), _("Otherwise the best rated meet as late as they can.")
            ),
            "start": choice(_("Start"), {"manual": _("When I say so"), "time": _("At a set time")}, "manual"),
            "starts_at": forms.DateTimeField(
                label=_("Day and time"), widget=forms.DateTimeInput({"type": "datetime-local"})
            ),
            "break_seconds": forms.ChoiceField(
                label=_("Each new round starts"), choices=breaks(), initial=str(terms.USUAL_BREAK)
            ),
            "grace_seconds": number(_("Seconds to wait for a no-show"), "grace_seconds", 60),
            "vacations": switch(_("Let vacations pause the games")),
            "rated": switch(
                _("Rated tournament"), _("Its games count for the leaderboard. Guests cannot enter.")
            ),
            "private": switch(
                _("Keep it private"), _("It is not listed. Only those with the link or the code find it.")
            ),
            "expected": forms.IntegerField(
                label=_("Entries expected"), initial=12, min_value=2, max_value=600, required=False
            ),
        }

    def _seats_field(self) -> forms.Field:
        if self.game.two_sides:
            sizes = {2: _("Singles"), 4: _("Pairs"), 6: _("Trios")}
            return choice(
                _("Played in"),
                {str(n): sizes.get(n, n) for n in self.game.seat_counts},
                str(self.game.default_seats),
            )
        usual = min(4, max(self.game.seat_counts))
        return choice(_("Players at each table"), {str(n): n for n in self.game.seat_counts}, str(usual))

    def _usual_name(self) -> str:
        return _("%(game)s tournament") % {"game": _(self.game.name)}

    def _company(self, value: Any) -> dict[str, Any]:
        format_, in_person = value("format"), value("where") == "in_person"
        wishes = {name: value(name) for name in _SWITCHES.get(format_, ())}
        wishes |= {"name": value("name") or self._usual_name(), "format": format_, "in_person": in_person}
        if self.game.two_sides or format_ == Format.KNOCKOUT:
            wishes["seats"] = int(value("seats"))
        if format_ == Format.SWISS:
            wishes["rounds"] = value("rounds")
        elif format_ == Format.ARENA:
            wishes["minutes"] = value("length")
        elif format_ == Format.KNOCKOUT:
            wishes |= {"best_of": int(value("best_of")), "level_tie": value("level_tie")}
        slow = not in_person and value("pace") == "correspondence"
        wishes["all_at_once"] = slow and wishes.get("all_at_once", False)
        if in_person:
            return wishes
        pause = value("break_seconds")
        return wishes | {
            "starts_at": value("starts_at") if value("start") == "time" else None,
            "break_seconds": None if pause == "manual" else int(pause),
            "grace_seconds": None if slow else value("grace_seconds"),
            "vacations": slow and value("vacations"),
            "rated": value("rated"),
            "private": value("private"),
        }

    def _clock(self, value: Any) -> dict[str, Any]:
        return {} if value("where") == "in_person" else super()._clock(value)

    def _rules(self, value: Any) -> dict[str, Any]:
        chosen = super()._rules(lambda name: None if name == "position" else value(name))
        return {"rules": chosen["rules"], "options": chosen["options"]}
