"""The clock on the new-table form: a pace, then a preset or numbers of one's own."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from matches.core.clocks import CORRESPONDENCE, FIELDS, LIVE
from matches.play import words

Spec = dict[str, Any]

_FISCHER = {
    f"{minutes}+{increment}": {"kind": "fischer", "base": 60 * minutes, "increment": increment}
    for minutes, increment in ((3, 2), (5, 3), (10, 0), (15, 10), (30, 0))
}
_TURN = {str(seconds): {"kind": "turn", "seconds": seconds} for seconds in (15, 30, 60)}
_DAYS = {str(days): {"kind": "days", "days": days} for days in (1, 3, 7)}


class MinutesField(forms.DecimalField):
    """Half a minute is 0,5 or 0.5, whatever the page's language."""

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace(",", ".") if isinstance(value, str) else value)


def build(dealt: bool) -> dict[str, forms.Field]:
    paces = {LIVE: _("Live"), CORRESPONDENCE: _("Correspondence"), "none": _("No clock")}
    custom = {"custom": pgettext("clock", "Other")}
    live = {key: f"{key} s" if dealt else words.clock(spec) for key, spec in _presets(dealt).items()}
    slow = {key: words.days(int(key)) for key in _DAYS}
    fields = {
        "pace": choice(_("Clock"), paces, LIVE),
        "live": choice(
            _("Time for each move") if dealt else _("Time for each player"),
            live | custom,
            "30" if dealt else "10+0",
        ),
        "slow": choice(_("Time for each move"), slow | custom | {"bank": _("Time bank")}, "3"),
        "days": _number(_("Days for each move"), "days", "days", 2),
        "bank": _number(_("Days in the bank"), "bank", "days", 7),
        "bank_increment": _number(_("Days added each move"), "bank", "increment_days", 1),
    }
    if dealt:
        return fields | {"seconds": _number(_("Seconds for each turn"), "turn", "seconds", 45)}
    minutes = MinutesField(
        label=_("Minutes each"),
        initial=5,
        min_value=Decimal("0.25"),
        error_messages={"min_value": _("The shortest clock is 15 seconds, a quarter of a minute.")},
        max_value=FIELDS["fischer"]["base"][1] // 60,
        widget=forms.TextInput({"inputmode": "decimal"}),
    )
    increment = _number(_("Seconds added each move"), "fischer", "increment", 0)
    return fields | {"minutes": minutes, "increment": increment}


def read(value: Callable[[str], Any], dealt: bool) -> Spec | None:
    """The clock that was asked for. `value` gives a field's cleaned value by its name."""
    pace = value("pace")
    if pace == LIVE:
        if value("live") != "custom":
            return _presets(dealt)[value("live")]
        if dealt:
            return {"kind": "turn", "seconds": value("seconds")}
        return {"kind": "fischer", "base": round(60 * value("minutes")), "increment": value("increment")}
    if pace == CORRESPONDENCE:
        if value("slow") == "bank":
            return {"kind": "bank", "days": value("bank"), "increment_days": value("bank_increment")}
        return _DAYS.get(value("slow")) or {"kind": "days", "days": value("days")}
    return None


def choice(label: str, choices: dict[str, Any], initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, initial=initial, widget=forms.RadioSelect)


def _presets(dealt: bool) -> dict[str, Spec]:
    return _TURN if dealt else _FISCHER


def _number(label: str, kind: str, name: str, initial: int) -> forms.IntegerField:
    least, most = FIELDS[kind][name]
    return forms.IntegerField(label=label, initial=initial, min_value=least, max_value=most)
