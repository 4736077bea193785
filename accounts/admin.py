"""The admin's door, and what is kept out of it. Its pages are in `matches/reports/admin/`."""

from importlib import import_module

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth.models import Group
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView
from knox.models import AuthToken

from .signin.views import admin_sign_in

admin.site.site_header = admin.site.site_title = "Mesa Aberta"
admin.site.index_title = _("Moderation")
admin.site.enable_nav_sidebar = False
# The site's own pages for these have the limits and the second factor.
admin.site.login = admin_sign_in  # type: ignore[assignment, method-assign]
admin.site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[assignment, method-assign]

# The libraries' pages would show two-step secrets, and let staff make tokens and addresses for anyone.
# Groups would add nothing to the two roles.
for model in (Authenticator, AuthToken, EmailAddress, Group):
    import_module(f"{model._meta.app_config.name}.admin")
    admin.site.unregister(model)
