from django.urls import include, path

from clubs.models import Kind

from . import clubs, lesson, members, pupils

one_club = [
    path("", clubs.home, name="club"),
    path("now/", clubs.now_part, name="club_now"),
    path("leaderboard/", clubs.board, name="club_leaderboard"),
    path("table/", clubs.new_table, name="club_table"),
    path("house-rules/<int:rules_id>/", clubs.house_rules, name="club_house_rules"),
    path("report/", clubs.report_notice, name="club_report"),
    path("settings/", clubs.change, name="club_settings"),
    path("delete/", clubs.delete, name="club_delete"),
    path("join/", members.join, name="club_join"),
    path("link/", members.replace_link, name="club_link"),
    path("members/", members.members, name="club_members"),
    path("members/<str:name>/", members.member, name="club_member"),
    path("teachers/", members.add_teacher, name="class_teachers"),
    path("pupils/", pupils.add, name="class_add"),
    path("pupils/<str:name>/", pupils.manage, name="class_pupil"),
    path("pupils/<str:name>/download/", pupils.download, name="class_pupil_download"),
    path("cards/", pupils.renew_cards, name="class_cards"),
    path("sign-out/", pupils.sign_out, name="class_sign_out"),
    path("lesson/", lesson.room, name="class_lesson"),
    path("lesson/room/", lesson.room_part, name="class_room"),
    path("lesson/pair/", lesson.pair, name="class_pair"),
    path("enter/<str:tournament_id>/", lesson.enter, name="class_enter"),
    path("progress/", lesson.table, name="class_progress"),
]

urlpatterns = [
    path("clubs/", clubs.index, name="clubs"),
    path("clubs/new/", clubs.start, {"kind": Kind.CLUB}, name="new_club"),
    path("clubs/new-class/", clubs.start, {"kind": Kind.CLASS}, name="new_class"),
    path("clubs/guide/", clubs.guide, name="teachers_guide"),
    path("clubs/join/<str:code>/", members.invitation, name="club_invitation"),
    path("clubs/<int:club_id>/", include(one_club)),
    path("turma/", pupils.card, name="card"),  # children type it from a card
]
