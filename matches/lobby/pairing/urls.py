from django.urls import path

from . import views

urlpatterns = [path("pair/<slug:game_key>/<slug:clock_name>/", views.seeking, name="seeking")]
