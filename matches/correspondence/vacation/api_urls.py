from django.urls import path

from .api import VacationView

urlpatterns = [path("me/vacation/", VacationView.as_view())]
