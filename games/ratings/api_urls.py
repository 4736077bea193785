from django.urls import path

from .api import LeaderboardView, RisersView

urlpatterns = [
    path("leaderboards/<game>/<pace>/", LeaderboardView.as_view()),
    path("leaderboards/<game>/<pace>/risers/", RisersView.as_view()),
]
