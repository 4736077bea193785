from typing import Any

from django.http import Http404
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits
from accounts.api.parsing import read

from . import serializers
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
        description="Your actions so far are played, up to the first wrong one. Nothing is stored.",
        request=serializers.LessonActionsSerializer,
        responses=serializers.LessonAttemptSerializer,
    )
    def post(self, request: Request, game: str, step: str) -> Response:
        limits.check_visitor("lessons", request)
        found = lesson_or_404(game).step(step)
        if found is None:
            raise Http404
        actions = read(serializers.LessonActionsSerializer, request.data)["actions"]
        return Response(Attempt(found, actions).as_json())
