from django.urls import path

from . import api

urlpatterns = [
    path("me/following/", api.FollowingView.as_view()),
    path("me/following/<str:name>/", api.FollowView.as_view()),
    path("me/blocks/", api.BlocksView.as_view()),
    path("me/blocks/<str:name>/", api.BlockView.as_view()),
]
