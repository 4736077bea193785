from django.urls import path

from . import api

urlpatterns = [path("reports/", api.ReportsView.as_view())]
