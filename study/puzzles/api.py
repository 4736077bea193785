from collections.abc import Sequence
from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits
from accounts.api.fields import ShortListField
from accounts.api.parsing import read
from games.analysis import ANALYSED
from games.analysis.puzzles import THEMES
from games.engines import resolve
from games.notation import NOTATIONS
from study.files.review import Frame, frame_after
from study.files.serializers import PositionSerializer

from . import choosing, solving
from .models import Puzzle

MOST_ACTIONS = 20


class ThemeQuery(s.Serializer):
    theme = s.ChoiceField(list(THEMES), default="", allow_blank=True)


class SolverSerializer(s.Serializer):
    rating = s.IntegerField()
    streak = s.IntegerField(help_text="Puzzles solved in a row.")
    best_streak = s.IntegerField()
    solved = s.BooleanField(allow_null=True, help_text="How your first go at this puzzle ended, if it has.")
    change = s.IntegerField(help_text="What that did to your rating.")


class PuzzleSerializer(s.Serializer):
    id = s.IntegerField()
    position = s.CharField(help_text="A FEN, with the solver to move.")
    rating = s.IntegerField()
    themes = s.ListField(child=s.CharField())
    frame = PositionSerializer()
    you = SolverSerializer(allow_null=True)


class TrySerializer(s.Serializer):
    actions = ShortListField(
        child=s.CharField(max_length=60), min_length=1, max_length=MOST_ACTIONS, help_text="Your own, so far."
    )


class SolutionSerializer(s.Serializer):
    frames = PositionSerializer(many=True, help_text="The position after each move of both sides.")
    you = SolverSerializer(allow_null=True)


class TriedSerializer(SolutionSerializer):
    verdict = s.ChoiceField([solving.RIGHT, solving.WRONG, solving.SOLVED])
    reply = s.CharField(allow_null=True, help_text="The opponent's answer, when the verdict is `right`.")


class _PuzzleRoute(APIView):
    permission_classes = [AllowAny]

    def initial(self, request: Request, *args: Any, **path: Any) -> None:
        super().initial(request, *args, **path)
        if path["game"] not in ANALYSED:
            raise Http404
        limits.check_visitor("puzzles", request)


class NextView(_PuzzleRoute):
    @extend_schema(parameters=[ThemeQuery], responses=PuzzleSerializer)
    def get(self, request: Request, game: str) -> Response:
        """A puzzle near your rating that you have not tried, or 404 `no_puzzles_left`."""
        theme = read(ThemeQuery, request.query_params)["theme"]
        return _shown(request, choosing.next_for(request.user.pk, game, theme))


class DailyView(_PuzzleRoute):
    @extend_schema(responses=PuzzleSerializer)
    def get(self, request: Request, game: str) -> Response:
        """The puzzle of the day, which is the same for everyone."""
        return _shown(request, choosing.daily(game))


class PuzzleView(_PuzzleRoute):
    @extend_schema(responses=PuzzleSerializer)
    def get(self, request: Request, game: str, puzzle_id: int) -> Response:
        """One puzzle, without its solution."""
        return _shown(request, _find(game, puzzle_id))


class TriesView(_PuzzleRoute):
    @extend_schema(request=TrySerializer, responses=TriedSerializer)
    def post(self, request: Request, game: str, puzzle_id: int) -> Response:
        """Judges your moves. If you are signed in, your first go counts for your puzzle rating."""
        puzzle = _find(game, puzzle_id)
        verdict, reply, played = solving.judge(puzzle, read(TrySerializer, request.data)["actions"])
        return Response({"verdict": verdict, "reply": reply, **_noted(request, puzzle, verdict, played)})


class SolutionView(_PuzzleRoute):
    @extend_schema(request=None, responses=SolutionSerializer)
    def post(self, request: Request, game: str, puzzle_id: int) -> Response:
        """Gives up, which counts as a wrong move, and shows the solution."""
        puzzle = _find(game, puzzle_id)
        return Response(_noted(request, puzzle, solving.WRONG, puzzle.solution))


def _find(game: str, puzzle_id: int) -> Puzzle:
    return get_object_or_404(Puzzle, game=game, pk=puzzle_id)


def _shown(request: Request, puzzle: Puzzle) -> Response:
    return Response(
        {
            "id": puzzle.pk,
            "position": puzzle.position,
            "rating": round(puzzle.rating),
            "themes": puzzle.theme_list,
            "frame": _frames(puzzle, [None])[0],
            "you": solving.standing(request.user.pk, puzzle),
        }
    )


def _noted(request: Request, puzzle: Puzzle, verdict: str, played: Sequence[str]) -> dict[str, Any]:
    if request.user.pk is not None:
        solving.record(request.user.pk, puzzle, verdict)
    return {"frames": _frames(puzzle, played), "you": solving.standing(request.user.pk, puzzle)}


def _frames(puzzle: Puzzle, actions: Sequence[str | None]) -> list[Frame]:
    line = NOTATIONS[puzzle.game].line(resolve(puzzle.game).rules, puzzle.position)
    return [frame_after(puzzle.game, line, action) for action in actions]
