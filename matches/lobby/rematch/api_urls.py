from django.urls import path

from . import api

urlpatterns = [path("matches/<str:match_id>/rematch/", api.RematchView.as_view())]
