from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path

from accounts.api.errors import unknown_route

api: list[URLPattern | URLResolver] = [
    path("", include("accounts.api.urls")),
    path("", include("games.ratings.api_urls")),
    path("", include("games.learning.api_urls")),
    path("", include("matches.api.urls")),
    path("", include("matches.correspondence.plans.api_urls")),
    path("", include("matches.correspondence.notes.api_urls")),
    path("", include("matches.history.api_urls")),
    path("", include("study.files.api_urls")),
    path("", include("study.api_urls")),
    path("", include("matches.notices.api_urls")),
    path("", include("matches.correspondence.vacation.api_urls")),
    path("", include("matches.lobby.rematch.api_urls")),
    path("", include("matches.lobby.pairing.api_urls")),
    path("", include("community.chat.api_urls")),
    path("", include("community.friends.api_urls")),
    path("", include("community.players.api_urls")),
    path("", include("community.reports.api_urls")),
    path("", include("tournaments.api.urls")),
    path("", include("clubs.api.urls")),
    re_path("", unknown_route),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("admin/", admin.site.urls),
    path("", include("config.site_urls")),
    path("", include("accounts.urls")),
    path("", include("clubs.pages.urls")),
    path("", include("games.ratings.urls")),
    path("", include("games.learning.urls")),
    path("", include("tournaments.pages.urls")),
    path("", include("matches.lobby.urls")),
    path("", include("matches.history.urls")),
    path("", include("matches.pages.urls")),
    path("", include("study.files.urls")),
    path("", include("study.urls")),
    path("", include("matches.notices.urls")),
    path("", include("matches.correspondence.vacation.urls")),
    path("", include("matches.lobby.pairing.urls")),
    path("", include("community.friends.urls")),
    path("", include("community.players.urls")),
    path("", include("community.reports.urls")),
    path("", include("community.personal_data.urls")),
]

handler500 = "config.errors.server_error"
