"""The push services that a browser's subscription may point at."""

import re

from django.core.exceptions import ImproperlyConfigured

from .environment import text

# Chrome and its kin, Firefox, Safari and Edge.
_KNOWN = (
    "fcm.googleapis.com jmt17.google.com *.push.services.mozilla.com *.push.apple.com *.notify.windows.com"
)

PUSH_SERVICES = (text("MESA_PUSH_SERVICES") or _KNOWN).lower().replace(",", " ").split()
if not all(re.fullmatch(r"(\*\.)?[a-z0-9][a-z0-9.-]*(:[0-9]+)?", service) for service in PUSH_SERVICES):
    raise ImproperlyConfigured("MESA_PUSH_SERVICES must list hosts, like push.example.org, *.example.net.")
