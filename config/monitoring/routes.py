"""Answered ahead of Django, because a probe sends any Host header, over plain HTTP, with no session."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

from . import readiness

Answer = tuple[int, str]


async def health(scope: Any) -> Answer:
    """The event loop turns. Restarting would not mend a database, so this does not ask it."""
    return 200, "ok\n"


async def ready(scope: Any) -> Answer:
    return (200, "ready\n") if await readiness.database_answers() else (503, "the database is away\n")


async def measurements(scope: Any) -> Answer:
    scheme, _, token = dict(scope["headers"]).get(b"authorization", b"").partition(b" ")
    if scheme.lower() != b"bearer" or not hmac.compare_digest(token.strip(), settings.METRICS_TOKEN.encode()):
        return 401, "Send MESA_METRICS_TOKEN as a bearer token.\n"
    from . import metrics

    return 200, await metrics.report()


ROUTES: dict[str, Callable[[Any], Awaitable[Answer]]] = {"/healthz": health, "/readyz": ready}


def install() -> None:
    """With no token there is no route, and nothing is measured."""
    if settings.METRICS_TOKEN:
        from . import metrics

        metrics.start()
        ROUTES["/metrics"] = measurements


def handles(scope: Any) -> bool:
    return scope["path"].removesuffix("/") in ROUTES


async def application(scope: Any, receive: Any, send: Any) -> None:
    status, text = await ROUTES[scope["path"].removesuffix("/")](scope)
    body = text.encode()
    headers = [
        (b"content-type", b"text/plain; version=0.0.4; charset=utf-8"),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"no-store"),
        *([(b"www-authenticate", b"Bearer")] if status == 401 else []),
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else body})
