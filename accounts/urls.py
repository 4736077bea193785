from allauth.account.views import LogoutView
from django.urls import include, path

from . import views
from .signin.views import SignUp

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/preferences/", views.preferences, name="preferences"),
    path("accounts/tokens/", views.api_tokens, name="api_tokens"),
    path("accounts/tokens/<slug:start>/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/signup/", SignUp.as_view(), name="account_signup"),
    # Gives up a sign-in that waits for its second step. Unlike signing out, it leaves a guest their session.
    path("accounts/login/cancel/", LogoutView.as_view(), name="account_cancel_login"),
    path("accounts/", include("allauth.account.urls")),
    path("accounts/2fa/", include("allauth.mfa.urls")),
]
