"""Dates as people write them."""

from datetime import datetime

from babel.dates import format_skeleton
from django.conf import settings
from django.utils import timezone, translation


def day(moment: datetime) -> str:
    """As in "Sat, Mar 6" or "sáb., 6 de mar.", in the active zone. Django's own words give "Sab 6 Mar"."""
    locale = translation.to_locale(translation.get_language() or settings.LANGUAGE_CODE)
    return format_skeleton("MMMEd", timezone.localtime(moment), locale=locale)
