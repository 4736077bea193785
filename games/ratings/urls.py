from django.urls import path

from . import views

urlpatterns = [
    path("leaderboards/", views.overview, name="leaderboards"),
    path("leaderboards/<game>/<pace>/", views.board, name="leaderboard"),
]
