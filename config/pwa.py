"""What lets the site install as an app: its manifest, its service worker and the page shown offline."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from .static_files import version

OFFLINE_FILES = ["css/tokens.css", "css/base.css", "css/components.css", "img/logo.svg"]


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
    description = _(
        "Play chess, damas, Truco and UNO with friends, strangers or bots, live or by correspondence."
    )
    app = {
        "id": "/",
        "name": "Mesa Aberta",
        "short_name": "Mesa Aberta",
        "description": description,
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": "#11422d",
        "background_color": "#11422d",
        "categories": ["games"],
        "icons": [
            {
                "src": static(f"img/app/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for name, size, use in icons
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker's scope is its folder, so this stub stands at the root. It changes with every upgrade."""
    site = {
        "version": version(),
        "offline": reverse("offline"),
        "files": [static(name) for name in OFFLINE_FILES],
        "icon": static("img/app/192.png"),
        "badge": static("img/app/badge.png"),
    }
    script = f"self.site = {json.dumps(site)};\nimportScripts({json.dumps(static('js/pwa/worker.js'))});\n"
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Rendered without the request: the browser keeps it, so it holds nothing of whoever is signed in."""
    return HttpResponse(render_to_string("pwa/offline.html"))
