from django.urls import path

from .boards import api as boards
from .puzzles import api as puzzles
from .reviews import api as reviews

urlpatterns = [
    path("matches/<str:match_id>/review/", reviews.MatchReviewView.as_view()),
    path("reviews/", reviews.ReviewsView.as_view()),
    path("reviews/<slug:review_id>/", reviews.ReviewView.as_view()),
    path("reviews/<slug:review_id>/export/", reviews.ReviewExportView.as_view()),
    path("analysis/tree/", boards.TreeView.as_view()),
    path("analysis/lines/", boards.LinesView.as_view()),
    path("boards/", boards.BoardsView.as_view()),
    path("boards/<slug:board_id>/", boards.BoardView.as_view()),
    path("puzzles/<str:game>/next/", puzzles.NextView.as_view()),
    path("puzzles/<str:game>/daily/", puzzles.DailyView.as_view()),
    path("puzzles/<str:game>/<int:puzzle_id>/", puzzles.PuzzleView.as_view()),
    path("puzzles/<str:game>/<int:puzzle_id>/tries/", puzzles.TriesView.as_view()),
    path("puzzles/<str:game>/<int:puzzle_id>/solution/", puzzles.SolutionView.as_view()),
]
