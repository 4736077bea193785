"""The new-table form, built from what a game says of itself."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from accounts.widgets import PlayerInput
from games.bots import catalogue
from games.engines import Game, InvalidSetup, State, begin, resolve
from matches.play import words

from . import clock_fields
from .clock_fields import choice

_VERBATIM = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}
_FIELD_AT_FAULT = {
    "invalid_position": "position",
    "unknown_opponent": "opponent",
    "invalid_opponent": "opponent",
}


class _Unanswered(Exception):
    """A field that matters has an error."""


class TableForm(forms.Form):
    """It has fields for every path through it. Only those on the path that was taken can be at fault."""

    use_required_attribute = False

    def __init__(self, game: Game, registered: bool, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.game = game
        self.fields |= self._company_fields(registered) | clock_fields.build(game.dealt) | self._rule_fields()
        if not registered:
            self.fields["pace"].initial = "none"
        self.terms: dict[str, Any] = {}
        """The arguments for `services.open_table`, once the form is valid."""

    def prefill(self, query: Mapping[str, Any]) -> None:
        wishes = {"who": "player"} if query.get("opponent") else {}
        # A name may come several times, as a clock does after a change of game. The last that fits stands.
        lists = query.lists() if isinstance(query, QueryDict) else ((name, [query[name]]) for name in query)
        for name, value in [*wishes.items(), *((name, value) for name, values in lists for value in values)]:
            field = self.fields.get(name)
            if field and (not isinstance(field, forms.ChoiceField) or field.valid_value(value)):
                self.initial[name] = field.to_python(value) if name in ("rated", "private") else value
        if (state := self.starting_state()) and state.to_act and "seat" not in query:
            self.initial["seat"] = str(state.to_act[0])

    def starting_state(self) -> State | None:
        """The position that the form names, if it is a valid one."""
        position = "position" in self.fields and (self["position"].value() or "").strip()
        try:
            return (
                begin(resolve(self.game.key, self["rules"].value(), None, None, position), None)
                if position
                else None
            )
        except InvalidSetup:
            return None

    def refuse(self, refusal: Refusal) -> None:
        field = _FIELD_AT_FAULT.get(refusal.code)
        self.add_error(field if field in self.fields else None, str(refusal))

    def clean(self) -> None:
        faults = dict(self.errors)
        self.errors.clear()

        def value(name: str) -> Any:
            if name in faults:
                self.errors[name] = faults[name]
                raise _Unanswered
            return self.cleaned_data[name]

        for section in (self._company, self._clock, self._rules):
            try:
                self.terms |= section(value)
            except _Unanswered:
                continue

    def rule_sets(self) -> Iterator[dict[str, Any]]:
        for radio, (key, rules) in zip(self["rules"], self.game.rule_sets.items(), strict=True):
            options = [(self[f"{key}-{name}"], self._shown_when(name)) for name in rules.options]
            changed = any(field.value() not in (None, "", field.field.initial) for field, _when in options)
            yield {"key": key, "radio": radio, "rules": rules, "options": options, "changed": changed}

    def bot_seats(self) -> Iterator[tuple[str, forms.BoundField]]:
        """Each seat that a bot may fill, with the seat counts at which it exists."""
        for seat in self._extra_seats(max(self.game.seat_counts)):
            yield (
                " ".join(str(count) for count in self.game.seat_counts if count >= seat),
                self[f"seat{seat}"],
            )

    def has_bot_seats(self) -> bool:
        return any(field.value() for _counts, field in self.bot_seats())

    def _company_fields(self, registered: bool) -> dict[str, forms.Field]:
        people = {"anyone": _("Anyone"), "link": _("Friends, by link"), "player": _("A player, by name")}
        bots = {"bots": _("Bots")}
        who = people | bots if registered else bots | {"link": people["link"]}
        levels = {str(level): name for level, name in words.levels(self.game).items()}
        ladder = {str(rung.id): rung.name for rung in catalogue.ladder(self.game.key)}
        counts = {str(count): count for count in self.game.seat_counts}
        fields: dict[str, forms.Field] = {
            "who": choice(_("Play with"), who, next(iter(who))),
            "opponent": forms.CharField(label=_("Their name"), max_length=100, widget=PlayerInput),
            "level": choice(_("Bot level"), levels | ladder, str(words.USUAL_LEVEL)),
            "seats": choice(_("Players"), counts, str(self.game.default_seats)),
            "rated": forms.BooleanField(label=_("Rated match"), required=False),
            "private": forms.BooleanField(label=_("Keep this match private"), required=False),
        }
        if not self.game.dealt:
            sides = {"": _("By lot"), "0": _("White"), "1": _("Black")}
            fields["seat"] = choice(_("Your side"), sides, "")
            fields["seat"].required = False
        occupants = {"": _("A person")} | {level: words.player(None, int(level)) for level in levels}
        for seat in self._extra_seats(max(self.game.seat_counts)):
            label = _("Seat %(n)d") % {"n": seat}
            fields[f"seat{seat}"] = forms.ChoiceField(label=label, choices=occupants, required=False)
        fields["level"].widget.choices = levels.items()  # The ladder has a template of its own.
        return fields

    def _rule_fields(self) -> dict[str, forms.Field]:
        labels = {key: _(rules.label) for key, rules in self.game.rule_sets.items()}
        fields: dict[str, forms.Field] = {"rules": choice(_("Rules"), labels, next(iter(labels)))}
        for key, rules in self.game.rule_sets.items():
            for name, own in rules.options.items():
                option = self.game.options[name]
                fields[f"{key}-{name}"] = forms.ChoiceField(
                    label=_(option.label),
                    help_text=_(option.help),
                    choices={str(value): _(label) for value, label in option.choices.items()},
                    initial=str(True if option.friendly_from else own),
                    required=False,
                )
        if not self.game.dealt:
            fields["position"] = forms.CharField(
                label=_("Starting position (FEN)"),
                help_text=_("Leave it empty for the normal start."),
                required=False,
                max_length=500,
                widget=forms.TextInput(_VERBATIM),
            )
        return fields

    def _company(self, value: Any) -> dict[str, Any]:
        who, seats = value("who"), int(value("seats"))
        if who == "bots":
            bots = [int(value("level"))] * (seats - 1)
        else:
            bots = [int(level) for seat in self._extra_seats(seats) if (level := value(f"seat{seat}"))]
        side = "" if self.game.dealt else value("seat")
        return ({"seat": int(side)} if side else {}) | {
            "seats": seats,
            "bots": bots,
            "opponent": value("opponent").removeprefix("@") if who == "player" else None,
            "private": who == "link" or (who != "anyone" and value("private")),
            "rated": who != "bots" and value("rated"),
        }

    def _clock(self, value: Any) -> dict[str, Any]:
        return {"clock": clock_fields.read(value, self.game.dealt)}

    def _rules(self, value: Any) -> dict[str, Any]:
        rules = value("rules")
        options = {
            name: chosen
            for name in self.game.rule_sets[rules].options
            for chosen in self.game.options[name].choices
            if str(chosen) == value(f"{rules}-{name}") and self._suits(name, value)
        }
        position = None if self.game.dealt else value("position") or None
        return {"rules": rules, "options": options, "position": position}

    def _suits(self, name: str, value: Any) -> bool:
        """An option that the form turns on by itself must not get a table refused."""
        fewest = self.game.options[name].friendly_from
        return fewest is None or (int(value("seats")) >= fewest and not self.terms.get("rated"))

    def _shown_when(self, name: str) -> str:
        """The same condition as `_suits`, for the page's script."""
        fewest = self.game.options[name].friendly_from
        if fewest is None:
            return ""
        return f"seats={' '.join(str(count) for count in self.game.seat_counts if count >= fewest)}&rated="

    @staticmethod
    def _extra_seats(seats: int) -> range:
        """As people count them. The first seat is the creator's, and the second is that of `who`."""
        return range(3, seats + 1)
