from django.urls import path

from . import views

urlpatterns = [
    path("learn/", views.index, name="learn"),
    path("learn/<game>/", views.rules, name="rules"),
    path("learn/<game>/lesson/", views.lesson, name="lesson"),
]
