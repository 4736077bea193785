"""What pages need to know about the site as a whole."""

from django import template
from django.conf import settings

register = template.Library()

SITE_NAME = "Mesa Aberta"


@register.filter(is_safe=True)
def page_title(title: str) -> str:
    title = title.strip()
    if SITE_NAME in title:
        return title
    return f"{title} · {SITE_NAME}" if title else SITE_NAME


@register.simple_tag
def source_url() -> str:
    return settings.SOURCE_URL


@register.simple_tag
def sends_mail() -> bool:
    return settings.EMAIL_BACKEND != "config.printed_mail.EmailBackend"
