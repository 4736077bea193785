from django.urls import path

from . import api

urlpatterns = [
    path("users/<name>/", api.ProfileView.as_view()),
    path("users/<name>/matches/", api.HistoryView.as_view()),
    path("users/<name>/totals/", api.TotalsView.as_view()),
    path("users/<name>/versus/<other>/", api.VersusView.as_view()),
    path("users/<name>/insights/", api.InsightsView.as_view()),
]
