from django.urls import path

from . import views

urlpatterns = [
    path("import/", views.import_page, name="import"),
    path("m/<str:match_id>/analyse/", views.analyse_page, name="analyse"),
]
