from allauth.account.views import LogoutView
from django.urls import include, path, re_path

from . import views
from .signin.views import ConfirmAddress, ResetPassword, SignUp, not_me
from .social import privacy

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/preferences/", views.preferences, name="preferences"),
    path("accounts/privacy/", privacy.choices, name="privacy_choices"),
    path("privacy/", privacy.policy, name="privacy"),
    path("accounts/tokens/", views.api_tokens, name="api_tokens"),
    path("accounts/tokens/<slug:start>/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/program/", views.declare_program, name="declare_program"),
    path("accounts/signup/", SignUp.as_view(), name="account_signup"),
    path("accounts/password/reset/", ResetPassword.as_view(), name="account_reset_password"),
    re_path(
        r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", ConfirmAddress.as_view(), name="account_confirm_email"
    ),
    path("accounts/not-me/<key>/", not_me, name="not_me"),
    # Gives up a sign-in that waits for its second step. Unlike signing out, it leaves a guest their session.
    path("accounts/login/cancel/", LogoutView.as_view(), name="account_cancel_login"),
    path("accounts/", include("allauth.account.urls")),
    path("accounts/2fa/", include("allauth.mfa.urls")),
]
