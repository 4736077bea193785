from allauth.account.internal.flows.signup import complete_signup
from allauth.account.views import SignupView
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.models import User

from .forms import SignUpForm


class SignUp(SignupView):
    def form_valid(self, form: SignUpForm) -> HttpResponse:
        user = form.register(self.request)
        if user is None:
            return self.form_invalid(form)
        return complete_signup(self.request, user=user, redirect_url=self.get_success_url())


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    """The admin has no door of its own, which would go round the limits and the second factor."""
    user = request.user
    if not isinstance(user, User) or user.is_guest:
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not user.is_staff:
        raise PermissionDenied
    return redirect("admin:index")
