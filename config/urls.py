from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path

from accounts.api.errors import unknown_route

api: list[URLPattern | URLResolver] = [
    path("", include("accounts.api.urls")),
    path("", include("games.ratings.api_urls")),
    path("", include("games.learning.api_urls")),
    path("", include("matches.api.urls")),
    path("", include("matches.plans.api_urls")),
    path("", include("matches.notes.api_urls")),
    path("", include("matches.history.api_urls")),
    path("", include("matches.files.api_urls")),
    path("", include("matches.notices.api_urls")),
    path("", include("matches.vacation.api_urls")),
    path("", include("matches.rematch.api_urls")),
    path("", include("matches.pairing.api_urls")),
    path("", include("matches.chat.api_urls")),
    path("", include("matches.friends.api_urls")),
    path("", include("matches.reports.api_urls")),
    re_path("", unknown_route),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("admin/", admin.site.urls),
    path("", include("config.site_urls")),
    path("", include("accounts.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.learning.urls")),
    path("", include("matches.lobby.urls")),
    path("", include("matches.history.urls")),
    path("", include("matches.pages.urls")),
    path("", include("matches.files.urls")),
    path("", include("matches.notices.urls")),
    path("", include("matches.vacation.urls")),
    path("", include("matches.pairing.urls")),
    path("", include("matches.friends.urls")),
    path("", include("matches.reports.urls")),
    path("", include("matches.personal_data.urls")),
]

handler500 = "config.errors.server_error"
