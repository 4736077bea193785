from django.urls import path

from . import setting_up, views

urlpatterns = [
    path("tournaments/", setting_up.index, name="tournaments"),
    path("tournaments/new/", setting_up.new, name="new_tournament"),
    path("tournaments/new/estimate/", setting_up.estimate, name="tournament_estimate"),
    path("tournaments/guide/", setting_up.guide, name="tournament_guide"),
    path("t/", setting_up.by_code, name="tournament_code"),
    path("t/<str:tournament_id>/", views.page, name="tournament"),
    path("t/<str:tournament_id>/you/", views.own_part, name="tournament_own"),
    path("t/<str:tournament_id>/enter/", views.enter, name="tournament_enter"),
    path("t/<str:tournament_id>/manage/", views.manage, name="tournament_manage"),
    path("t/<str:tournament_id>/projector/", views.projector, name="tournament_projector"),
    path("t/<str:tournament_id>/qr.svg", views.qr_code, name="tournament_qr"),
]
