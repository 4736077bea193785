from django.urls import path

from . import views

urlpatterns = [
    path("accounts/data/", views.personal_data, name="personal_data"),
    path("accounts/data/download/", views.download, name="personal_data_download"),
]
