from django.urls import path

from . import api

urlpatterns = [path("matches/<str:match_id>/note/", api.NoteView.as_view())]
