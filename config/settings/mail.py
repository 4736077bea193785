"""Mail goes to the console until MESA_EMAIL_URL names a server."""

import re
from email.utils import quote
from urllib.parse import unquote

from django.core.exceptions import ImproperlyConfigured

from .environment import text, url

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def _sender(typed: str) -> str:
    """With the name quoted, or a comma in it would make two addresses."""
    found = re.fullmatch(r"(?:(.*)<)?\s*([^\s<>@,;]+@[^\s<>@,;]+)\s*>?", typed)
    if not found:
        raise ImproperlyConfigured(
            "MESA_EMAIL_FROM must be an address like 'Mesa Aberta <mesa@example.org>'."
        )
    name = (found[1] or "").strip(' "')
    return f'"{quote(name)}" <{found[2]}>' if name else found[2]


EMAIL_BACKEND = "config.printed_mail.EmailBackend"
DEFAULT_FROM_EMAIL = SERVER_EMAIL = _sender(text("MESA_EMAIL_FROM") or "Mesa Aberta <mesa@localhost>")

if _server := url("MESA_EMAIL_URL", "smtp+tls://user:password@mail.example.org:587", list(_PORTS)):
    if not text("MESA_EMAIL_FROM"):
        raise ImproperlyConfigured(
            "MESA_EMAIL_URL is set, so MESA_EMAIL_FROM must say whom the mail is from."
        )
    EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    EMAIL_HOST = _server.hostname
    EMAIL_PORT = _server.port or _PORTS[_server.scheme]
    EMAIL_HOST_USER = unquote(_server.username or "")
    EMAIL_HOST_PASSWORD = unquote(_server.password or "")
    EMAIL_USE_TLS = _server.scheme == "smtp+tls"
    EMAIL_USE_SSL = _server.scheme == "smtp+ssl"
    EMAIL_TIMEOUT = 15
