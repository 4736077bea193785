from django.urls import path

from .api import LessonView, MyLessonsView, StepView

urlpatterns = [
    path("lessons/<str:game>/", LessonView.as_view(), name="lesson_api"),
    path("lessons/<str:game>/steps/<str:step>/", StepView.as_view()),
    path("me/lessons/", MyLessonsView.as_view()),
]
