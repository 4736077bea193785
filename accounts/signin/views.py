from typing import Any

from allauth.account.internal.flows.signup import complete_signup
from allauth.account.models import EmailAddress
from allauth.account.views import ConfirmEmailView, PasswordResetView, SignupView
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.models import User

from . import addresses
from .adapter import NOT_SENT
from .forms import ConfirmAddressForm, ResetPasswordForm, SignUpForm


class SignUp(SignupView):
    def form_valid(self, form: SignUpForm) -> HttpResponse:
        user = form.register(self.request)
        if user is None:
            return self.form_invalid(form)
        return complete_signup(self.request, user=user, redirect_url=self.get_success_url())


class ResetPassword(PasswordResetView):
    def form_valid(self, form: ResetPasswordForm) -> HttpResponse:
        sent = super().form_valid(form)
        if hasattr(self.request, "mail_failed"):
            form.add_error(None, NOT_SENT)
            return self.form_invalid(form)
        return sent


class ConfirmAddress(ConfirmEmailView):
    """Whoever is not signed in to the account must give its name."""

    def post(self, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            form = ConfirmAddressForm(self.request, self.get_object().email_address.user)
        except Http404:
            return self.get(*args, **kwargs)
        if form.is_valid():
            return super().post(*args, **kwargs)
        self.object = self.get_object()
        return self.render_to_response(self.get_context_data(form=form))

    def get_context_data(self, **details: Any) -> dict[str, Any]:
        if self.object:
            address = self.object.email_address
            details.setdefault("form", ConfirmAddressForm(self.request, address.user))
            details["not_me_url"] = addresses.not_me_path(address.user, address.email)
        return super().get_context_data(**details)

    def logout_other_user(self, confirmation: Any) -> None:
        """Opening a stranger's link signs nobody out."""


def not_me(request: HttpRequest, key: str) -> HttpResponse:
    """Takes a mistyped address off an account. It asks first, since mail scanners open links."""
    found = addresses.read_not_me(key)
    if found is None:
        raise Http404
    user_id, email = found
    if request.method == "POST":
        addresses.disown(email, user_id)
        return redirect(request.path)
    address = EmailAddress.objects.filter(user_id=user_id, email=email).first()
    return render(request, "accounts/not_me.html", {"email": email, "address": address})


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    """The admin has no door of its own, which would go round the limits and the second factor."""
    user = request.user
    if not isinstance(user, User) or user.is_guest:
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not user.is_staff:
        raise PermissionDenied
    return redirect("admin:index")
