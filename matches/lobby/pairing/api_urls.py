from django.urls import path

from . import api

urlpatterns = [path("me/seek/", api.SeekView.as_view())]
