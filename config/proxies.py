"""Who a request is really from, when it came through a proxy of ours."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings


def unwrap(scope: dict[str, Any]) -> dict[str, Any]:
    """The ASGI scope with the visitor's address and scheme in place of the proxy's."""
    if not (settings.TRUSTED_PROXIES and scope.get("client") and is_ours(scope["client"][0])):
        return scope
    # A visitor can start the list with anything, so read from the end, where our proxies add to it.
    hops = _header(scope, b"x-forwarded-for")
    visitor = next((hop for hop in reversed(hops) if not is_ours(hop)), scope["client"][0])
    scope = scope | {"client": (visitor, 0)}
    if _header(scope, b"x-forwarded-proto")[:1] == ["https"]:
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
    return scope


def _header(scope: dict[str, Any], wanted: bytes) -> list[str]:
    joined = b" ".join(value for name, value in scope["headers"] if name == wanted)
    return joined.decode("latin-1").replace(",", " ").split()


def is_ours(peer: str) -> bool:
    try:
        address = ip_address(peer)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in settings.TRUSTED_PROXIES)
