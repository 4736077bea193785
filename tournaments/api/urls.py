from django.urls import include, path

from . import entries, rounds, views

_one = [
    path("", views.TournamentView.as_view()),
    path("entries/", entries.EntriesView.as_view()),
    path("entries/list/", entries.EntryListView.as_view()),
    path("entries/<int:entry_id>/", entries.EntryView.as_view()),
    path("rounds/", rounds.RoundsView.as_view()),
    path("rounds/<int:number>/", rounds.RoundView.as_view()),
    path("pairings/<int:pairing_id>/", rounds.PairingView.as_view()),
    path("standings/", rounds.StandingsView.as_view()),
    path("corrections/", rounds.CorrectionsView.as_view()),
    path("organisers/<str:username>/", views.OrganiserView.as_view()),
    path("presence/", views.PresenceView.as_view()),
    path("finish/", views.FinishView.as_view()),
    path("repeat/", views.RepeatView.as_view()),
    path("export/", views.ExportView.as_view()),
]

urlpatterns = [
    path("tournaments/", views.TournamentsView.as_view()),
    path("tournaments/<str:tournament_id>/", include(_one)),
]
