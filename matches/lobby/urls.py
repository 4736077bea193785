from django.urls import path

from . import actions, views

urlpatterns = [
    path("", views.home, name="home"),
    path("lobby/", views.lobby, name="lobby"),
    path("lobby/tables/", views.tables_part, name="open_tables"),
    path("lobby/<match_id>/sit/", actions.sit, name="sit"),
    path("lobby/<match_id>/leave/", actions.leave, name="leave"),
    path("matches/", views.my_matches, name="my_matches"),
    path("inbox/", views.inbox_part, name="inbox"),
    path("inbox/count/", views.waiting_count, name="waiting_count"),
    path("next/", views.next_match, name="next_match"),
    path("new/", actions.new_table, name="new_table"),
    path("play/", actions.play_bots, name="play_bots"),
]
