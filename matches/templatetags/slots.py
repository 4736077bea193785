"""Places on pages where a higher layer may add something of its own."""

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

SLOTS: dict[str, list[str]] = {
    "table_head": [],
    "table_banner": [],
    "table_result": [],
    "home": [],
    "tournament_organiser": [],
}
"""The templates for each, which get the page's own context. `config/listeners.py` fills these lists."""


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    assert context.template
    return mark_safe(
        "".join(context.template.engine.get_template(each).render(context) for each in SLOTS[name])
    )
