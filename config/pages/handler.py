"""Django's pages and API, each run from start to finish on one of a few threads.

Django's own ASGI handler starts a thread and opens a database connection for every request, with no limit,
and passes between that thread and the event loop twice for each middleware.
"""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import parse_cookie
from django.urls import Resolver404, resolve
from django.utils import timezone, translation

from accounts import effort
from accounts.effort import Lane
from accounts.limits import household

from .turns import turns


class Pages(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted), await self.read_body(receive) as body:
            visitor, gone = _visitor(scope), asyncio.ensure_future(receive())
            answer = turns.run(visitor, _lane(scope["path"]), partial(self._respond, scope, body))
            if scope["method"] in ("GET", "HEAD"):  # Nobody would read it. A post is carried out even so.
                gone.add_done_callback(lambda _: answer.cancel())
            try:
                response = await answer
                if response.streaming and not response.is_async:
                    response.streaming_content = _in_turns(visitor, response, iter(response), gone)
                await self.send_response(response, send)
            except asyncio.CancelledError:
                if not gone.done():
                    raise
            finally:
                gone.cancel()

    def _respond(self, scope: Any, body: IO[bytes]) -> Any:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response: Any = refusal if request is None else self.get_response(request)
        if response.streaming:
            response.spoken_in = translation.get_language(), timezone.get_current_timezone()
        else:
            response.close()
        return response


async def _in_turns(
    visitor: Hashable, response: Any, pieces: Iterator[bytes], gone: asyncio.Future[Any]
) -> AsyncIterator[bytes]:
    """Makes each piece as heavy work, once the one before it has been sent."""
    language, zone = response.spoken_in

    def make_next() -> bytes | None:
        with translation.override(language), timezone.override(zone):
            return next(pieces, None)

    try:
        while not gone.done() and (piece := await turns.run(visitor, Lane.HEAVY, make_next)) is not None:
            yield piece
    finally:
        turns.run(visitor, Lane.PAGE, response.close)


@lru_cache(maxsize=1000)
def _lane(path: str) -> Lane:
    try:
        return effort.lane_of(resolve(path).func)
    except Resolver404:
        return Lane.PAGE


def _visitor(scope: Any) -> Hashable:
    """Whose turn a request uses. Nothing has been checked yet, so this is for fairness and proves nothing."""
    headers = dict(scope["headers"])
    cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    return (
        headers.get(b"authorization")
        or cookies.get(settings.SESSION_COOKIE_NAME)
        or cookies.get(settings.CSRF_COOKIE_NAME)
        or household((scope.get("client") or [""])[0])
    )
