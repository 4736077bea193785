from typing import Any

from django.http import Http404
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits
from accounts.api.paging import only_page
from accounts.api.parsing import read

from . import progress, serializers
from .contract import Lesson
from .lessons import LESSONS
from .replay import Attempt


def lesson_or_404(game: str) -> Lesson:
    if game not in LESSONS:
        raise Http404
    return LESSONS[game]


def outline(lesson: Lesson) -> dict[str, Any]:
    steps = [
        {
            "key": step.key,
            "title": gettext(step.title),
            "idea": gettext(step.idea),
            "praise": gettext(step.praise),
        }
        for step in lesson.steps
    ]
    return {"steps": steps, "tips": [gettext(tip) for tip in lesson.tips]}


class LessonView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(summary="Read a game's lesson", responses=serializers.LessonSerializer)
    def get(self, request: Request, game: str) -> Response:
        return Response(outline(lesson_or_404(game)))


class StepView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(
        summary="Try a step of a lesson",
        description="Your actions are played, up to the first wrong one. A step that you solve is saved.",
        request=serializers.LessonActionsSerializer,
        responses=serializers.LessonAttemptSerializer,
    )
    def post(self, request: Request, game: str, step: str) -> Response:
        limits.check_visitor("lessons", request)
        found = lesson_or_404(game).step(step)
        if found is None:
            raise Http404
        actions = read(serializers.LessonActionsSerializer, request.data)["actions"]
        attempt = Attempt(found, actions)
        if attempt.task is None and request.user.pk:
            progress.record(request.user.pk, game, step)
        return Response(attempt.as_json())


class MyLessonsView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(summary="Your progress in each lesson", responses=serializers.LessonProgressPageSerializer)
    def get(self, request: Request) -> Response:
        lessons = list(progress.of(request.user.pk).values())
        return only_page(serializers.LessonProgressSerializer(lessons, many=True).data)
