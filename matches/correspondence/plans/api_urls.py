from django.urls import path

from . import api

urlpatterns = [path("matches/<str:match_id>/plan/", api.PlanView.as_view())]
