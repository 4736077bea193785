"""The site's address, and all that follows from it."""

import re
from ipaddress import ip_network
from urllib.parse import SplitResult

from django.core.exceptions import ImproperlyConfigured

from config.files import stored_secret

from .environment import DATA_DIR, text, url

SECRET_KEY = text("MESA_SECRET_KEY") or stored_secret(DATA_DIR / "secret_key")
if not SECRET_KEY:
    raise ImproperlyConfigured(
        f"{DATA_DIR / 'secret_key'} is empty. Restore it, or delete it to get a new key."
    )
if len(SECRET_KEY) < 20:  # It signs sessions and mailed links.
    raise ImproperlyConfigured(
        "The secret key is too short. Set MESA_SECRET_KEY to what `openssl rand -hex 32` prints."
    )


def _host_and_origin(site: SplitResult) -> tuple[str, str]:
    """As a browser writes them: lower case, ASCII, and no default port."""
    if site.path.strip("/") or site.query or site.fragment or site.username:
        raise ImproperlyConfigured(
            "MESA_SITE_URL must be only a scheme and a host, like https://mesa.example.org."
        )
    try:
        host = (site.hostname or "").removesuffix(".").encode("idna").decode()
    except UnicodeError:
        host = ""
    if not re.fullmatch(r"[a-z0-9.:-]+", host):
        raise ImproperlyConfigured(f"MESA_SITE_URL: {site.hostname!r} is not a host name.")
    host = f"[{host}]" if ":" in host else host
    port = "" if site.port in (None, {"http": 80, "https": 443}[site.scheme]) else f":{site.port}"
    return host, f"{site.scheme}://{host}{port}"


# Without MESA_SITE_URL, `serve` puts the address that it listens on here.
SITE_URL = "http://127.0.0.1:8000"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

if _site := url("MESA_SITE_URL", "https://mesa.example.org", ["http", "https"]):
    _host, SITE_URL = _host_and_origin(_site)
    ALLOWED_HOSTS.append(_host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]

if SITE_URL.startswith("https://"):
    # `serve` speaks plain HTTP, so an https address means that a proxy stands in front.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # The browsers' preload list is hard to leave, so joining it is for a domain's owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True

# Only these peers are believed when they say, in X-Forwarded-For, whom a request is from.
_proxies = text("MESA_TRUSTED_PROXIES") or ("127.0.0.1, ::1" if SITE_URL.startswith("https://") else "")
try:
    TRUSTED_PROXIES = [ip_network(entry, strict=False) for entry in _proxies.replace(",", " ").split()]
except ValueError:
    raise ImproperlyConfigured(
        "MESA_TRUSTED_PROXIES must list addresses, like 127.0.0.1, 10.0.0.0/8."
    ) from None
