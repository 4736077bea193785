from django.urls import path

from . import views

urlpatterns = [
    path("accounts/vacation/", views.vacation, name="vacation"),
    path("accounts/vacation/start/", views.start, name="start_vacation"),
    path("accounts/vacation/end/", views.end, name="end_vacation"),
    path("accounts/vacation/auto/", views.auto, name="auto_vacation"),
]
