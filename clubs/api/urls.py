from django.urls import include, path

from . import classes, clubs

one_club = [
    path("", clubs.ClubView.as_view()),
    path("link/", clubs.LinkView.as_view()),
    path("members/", clubs.MembersView.as_view()),
    path("members/<str:name>/", clubs.MemberView.as_view()),
    path("tables/", clubs.TablesView.as_view()),
    path("house-rules/", clubs.HouseRulesView.as_view()),
    path("house-rules/<int:rules_id>/", clubs.SavedRulesView.as_view()),
    path("leaderboards/<str:game>/", clubs.LeaderboardView.as_view()),
    path("preview/", classes.PreviewView.as_view()),
    path("pupils/", classes.PupilsView.as_view()),
    path("pupils/<str:name>/", classes.PupilView.as_view()),
    path("pupils/<str:name>/card/", classes.CardView.as_view()),
    path("pupils/<str:name>/release/", classes.ReleaseView.as_view()),
    path("cards/", classes.CardsView.as_view()),
    path("sign-out/", classes.SignOutView.as_view()),
    path("teachers/", classes.TeachersView.as_view()),
    path("lesson/", classes.LessonView.as_view()),
    path("pairings/", classes.PairingsView.as_view()),
    path("entries/", classes.EntriesView.as_view()),
    path("champions/", clubs.ChampionsView.as_view()),
    path("progress/", classes.ProgressView.as_view()),
    path("progress/export/", classes.ProgressFileView.as_view(), name="class_progress_file"),
]

urlpatterns = [
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/<int:club_id>/", include(one_club)),
    path("me/clubs/", clubs.MyClubsView.as_view()),
]
