from django.urls import path

from . import api

urlpatterns = [
    path("matches/<str:match_id>/rematch/", api.RematchView.as_view()),
    path("matches/<str:match_id>/evening/", api.EveningView.as_view()),
]
