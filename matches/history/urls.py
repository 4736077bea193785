from django.urls import path

from . import views

urlpatterns = [
    path("u/<name>/", views.profile, name="profile"),
    path("u/<name>/insights/", views.insights, name="insights"),
]
