"""Players' faces on pages."""

from typing import Any

from django import template
from django.utils.html import format_html

from accounts import looks, names
from accounts.models import User

register = template.Library()


@register.simple_tag
def avatar(user: User) -> str:
    """Their face, or else their initial. The name always stands beside it, so it is not read out."""
    if picture := looks.picture(user.face):
        return format_html('<img class="avatar" src="{}" alt="" width="40" height="40">', picture)
    initial = user.shown_name.removeprefix(names.GUEST_MARK)[:1]
    return format_html('<span class="avatar" aria-hidden="true">{}</span>', initial)


@register.inclusion_tag("accounts/looks.html")
def looks_fields(user: Any) -> dict[str, Any]:
    """The fields of a form that `looks.change` reads: a face, and a nickname for whoever has no account."""
    return {
        "faces": [(key, name, looks.picture(key)) for key, name in looks.FACES.items()],
        "chosen": getattr(user, "face", ""),
        "nickname": getattr(user, "nickname", ""),
        "asks_nickname": getattr(user, "is_guest", True),
        "longest": names.LONGEST_NICKNAME,
    }
