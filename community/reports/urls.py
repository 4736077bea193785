from django.urls import path

from . import views

urlpatterns = [path("u/<str:name>/report/", views.report, name="report")]
