from django.urls import path

from . import api

urlpatterns = [path("matches/<str:match_id>/chat/", api.ChatView.as_view())]
