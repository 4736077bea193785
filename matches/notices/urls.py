from django.urls import path

from . import views

urlpatterns = [
    path("notices/", views.notices, name="notices"),
    path("notices/stop/<str:token>/", views.unsubscribe, name="unsubscribe"),
]
