from django.urls import path

from . import games, hosting, opponents, pacing, views, watching

urlpatterns = [
    path("bots/", opponents.OpponentsView.as_view()),
    path("games/", games.GamesView.as_view()),
    path("me/matches/", views.MyMatchesView.as_view()),
    path("me/next/", pacing.NextMatchView.as_view()),
    path("matches/", views.MatchesView.as_view()),
    path("matches/playing/", watching.PlayingView.as_view()),
    path("matches/<str:match_id>/", views.MatchView.as_view()),
    path("matches/<str:match_id>/join/", views.JoinView.as_view()),
    path("matches/<str:match_id>/leave/", views.LeaveView.as_view()),
    path("matches/<str:match_id>/bots/", views.BotsView.as_view()),
    path("matches/<str:match_id>/start/", hosting.StartView.as_view()),
    path("matches/<str:match_id>/seats/", hosting.SeatsView.as_view()),
    path("matches/<str:match_id>/remove/", hosting.RemoveView.as_view()),
    path("matches/<str:match_id>/partners/", hosting.PartnersView.as_view()),
    path("matches/<str:match_id>/actions/", views.ActionsView.as_view()),
    path("matches/<str:match_id>/log/", views.LogView.as_view()),
    path("matches/<str:match_id>/replay/", views.ReplayView.as_view()),
    path("matches/<str:match_id>/hint/", views.HintView.as_view()),
    path("matches/<str:match_id>/absence/", pacing.AbsenceView.as_view()),
]
