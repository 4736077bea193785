"""The security headers that Django does not send by itself."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{socket}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class SecurityHeadersMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.setdefault("Content-Security-Policy", POLICY.format(socket=_socket_source(request)))
        response.setdefault("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
        return response


def _socket_source(request: HttpRequest) -> str:
    """Safari before 15.4 does not count our own sockets as 'self'."""
    try:
        host = request.get_host()
    except DisallowedHost:
        return ""
    if host.startswith("["):  # A policy cannot name an IPv6 address.
        return ""
    return f" {'wss' if request.is_secure() else 'ws'}://{host}"
