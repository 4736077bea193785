from django.urls import path

from . import api

urlpatterns = [path("players/", api.SearchView.as_view()), path("programs/", api.ProgramsView.as_view())]
