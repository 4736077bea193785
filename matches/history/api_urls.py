from django.urls import path

from .api import HistoryView, ProfileView

urlpatterns = [
    path("users/<name>/", ProfileView.as_view()),
    path("users/<name>/matches/", HistoryView.as_view()),
]
