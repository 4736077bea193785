from django.urls import path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView

from accounts.social.privacy import PrivacyView

from . import views
from .looks import LooksView

urlpatterns = [
    path("users/", views.Users.as_view(), name="api_users"),
    path("me/program/", views.Program.as_view()),
    path("tokens/", views.Tokens.as_view(), name="api_token"),
    path("me/session/", views.Session.as_view()),
    path("me/looks/", LooksView.as_view()),
    path("me/privacy/", PrivacyView.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="api_schema"),
    path("docs/", TemplateView.as_view(template_name="accounts/api_docs.html"), name="api_docs"),
]
