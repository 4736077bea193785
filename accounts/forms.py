from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from . import preferences
from .models import User

_BRAZILIAN_ZONES = {
    "America/Sao_Paulo": "Brasília (UTC−3)",
    "America/Manaus": "Manaus, Cuiabá (UTC−4)",
    "America/Rio_Branco": "Rio Branco (UTC−5)",
    "America/Noronha": "Fernando de Noronha (UTC−2)",
}


def _zone_choices() -> list[Any]:
    others = sorted(preferences.time_zones() - _BRAZILIAN_ZONES.keys())
    return [
        (_("Brazil"), list(_BRAZILIAN_ZONES.items())),
        (_("All time zones"), [(zone, zone.replace("_", " ")) for zone in others]),
    ]


class PreferencesForm(forms.ModelForm):
    language = forms.ChoiceField(
        label=_("Language"), required=False, choices=[("", _("Same as my browser")), *settings.LANGUAGES]
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zone_choices)

    class Meta:
        model = User
        fields = [
            "theme",
            "board_theme",
            "language",
            "time_zone",
            "chat",
            "confirm_moves",
            "auto_vacation",
            "mail_notices",
        ]
        widgets = dict.fromkeys(["theme", "board_theme", "mail_notices"], forms.RadioSelect)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["time_zone"] = self.instance.time_zone or settings.TIME_ZONE

    def save(self, commit: bool = True) -> User:
        # Only these columns, so that a ban or a new password that came meanwhile is not written over.
        self.instance.save(update_fields=self.Meta.fields)
        return self.instance
