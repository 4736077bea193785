from django.urls import path

from .api import LeaderboardView

urlpatterns = [path("leaderboards/<game>/<pace>/", LeaderboardView.as_view())]
