"""Routes that belong to the site as a whole."""

from django.urls import path
from django.views.generic import RedirectView
from django.views.i18n import set_language

from . import pwa

urlpatterns = [
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("sw.js", pwa.service_worker, name="service_worker"),
    path("offline/", pwa.offline, name="offline"),
    path("i18n/setlang/", set_language, name="set_language"),
    path("favicon.ico", RedirectView.as_view(url="/static/img/logo.svg"), name="favicon"),
]
