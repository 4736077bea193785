from django.urls import path

from . import views
from .truco import views as truco

urlpatterns = [
    path("study/", views.index, name="study"),
    path("study/guest/", views.become_guest, name="study_guest"),
    path("analysis/<str:game>/", views.free_board, name="free_board"),
    path("b/<slug:board_id>/", views.saved_board, name="board"),
    path("b/<slug:board_id>/delete/", views.delete_board, name="delete_board"),
    path("puzzles/<str:game>/", views.puzzles, name="puzzles"),
    path("puzzles/<str:game>/daily/", views.puzzles, {"daily": True}, name="daily_puzzle"),
    path("m/<str:match_id>/hands/", truco.hands, name="truco_review"),
]
