from django.urls import path

from .api import LessonView, StepView

urlpatterns = [
    path("lessons/<game>/", LessonView.as_view(), name="lesson_api"),
    path("lessons/<game>/steps/<step>/", StepView.as_view()),
]
