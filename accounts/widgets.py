from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

_AS_TYPED = {"autocapitalize": "none", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class PlayerInput(forms.TextInput):
    """A field for a player's name, which suggests names as it is typed in."""

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__({**_AS_TYPED, "data-player": True, **(attrs or {})})

    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        return super().render(*args, **kwargs) + render_to_string("accounts/suggestions.html")
