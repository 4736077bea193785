from django.urls import path

from . import views, watching

urlpatterns = [
    path("watch/", watching.watch, name="watch"),
    path("m/<str:match_id>/", views.table_page, name="table"),
    path("m/<str:match_id>/guest/", views.play_as_guest, name="table_guest"),
    path("m/<str:match_id>/qr.svg", views.qr_code, name="table_qr"),
]
