"""Pages and the API, static files and sockets, as one ASGI application."""

import os
from importlib import import_module
from typing import Any

import django
from django.conf import settings
from django.utils.module_loading import import_string

from . import proxies, static_files
from .pages.remembered import Remembered

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)  # what follows can be imported only after this
pages = import_string("config.pages.handler.Pages")()
files = Remembered(static_files.application())
sockets = import_string("config.socket_routes.websocket_application")
monitoring = import_module("config.monitoring.routes")
monitoring.install()


async def application(scope: Any, receive: Any, send: Any) -> None:
    scope = proxies.unwrap(scope)
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["path"].startswith(settings.STATIC_URL):
        await files(scope, receive, send)
    elif monitoring.handles(scope):
        await monitoring.application(scope, receive, send)
    else:
        await pages(scope, receive, send)
