from typing import Any

from allauth.account import forms as account
from allauth.account.fields import EmailField, PasswordField, SetPasswordField
from allauth.account.models import Login
from allauth.core import context
from allauth.mfa.base import forms as mfa
from allauth.mfa.totp.forms import ActivateTOTPForm
from allauth.mfa.totp.internal.auth import SECRET_SESSION_KEY, get_totp_secret
from django import forms
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts import limits, names, preferences
from accounts.models import User
from accounts.refusals import Refusal

from . import addresses, other_doors, shared_devices

# A phone's keyboard would otherwise "correct" a name.
_AS_TYPED = {
    "autocapitalize": "none",
    "autocorrect": "off",
    "spellcheck": "false",
    "autocomplete": "username",
}
_PASSWORD_HELP = _("At least 8 characters.")


class SignInForm(account.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = forms.CharField(
            label=_("Name or e-mail"), max_length=320, widget=forms.TextInput(_AS_TYPED)
        )
        self.fields["password"].help_text = ""
        self.fields["shared"] = forms.BooleanField(
            label=_("This is not my device"),
            help_text=_("You are signed out when the browser closes, or after 30 minutes without use."),
            required=False,
        )

    def _clean_with_password(self, credentials: dict[str, str]) -> dict[str, Any]:
        try:
            self.user = other_doors.try_each(
                self.request, self.cleaned_data["login"], credentials["password"]
            )
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal), refusal.code) from None
        if self.user is None:
            return super()._clean_with_password(credentials)
        self._login = Login(user=self.user)
        return self.cleaned_data

    def login(self, request: HttpRequest, redirect_url: str | None = None) -> Any:
        request.session[shared_devices.WANTED] = self.cleaned_data["shared"]
        return super().login(request, redirect_url)


class SignUpForm(account.SignupForm):
    field_order = ["username", "password1", "email"]
    time_zone = forms.Field(required=False, widget=forms.HiddenInput({"data-device-zone": ""}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = forms.CharField(
            label=_("Player name"),
            help_text=_("Everyone sees it. Accents are fine; spaces are not."),
            widget=forms.TextInput({**_AS_TYPED, "maxlength": names.MAX_LENGTH}),
        )
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["email"].label = _("E-mail (optional)")
        self.fields["email"].help_text = _("To recover your password, and to hear when it is your turn.")

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        if "time_zone" not in self.data:
            return  # A program signed up, and its language says nothing about a reader.
        if self.cleaned_data["time_zone"] in preferences.time_zones():
            user.time_zone = user.time_zone or self.cleaned_data["time_zone"]
        user.language = translation.get_language() or ""
        user.save(update_fields=["time_zone", "language"])

    def register(self, request: HttpRequest) -> User | None:
        """The new user; or None, and the form's errors say why."""
        if not self.is_valid():
            return None
        try:
            with transaction.atomic():
                return self.save(request)
        except IntegrityError:  # Someone took the name since it was checked.
            self.add_error("username", names.taken())
            return None


class ChangePasswordForm(account.ChangePasswordForm):
    oldpassword = PasswordField(
        label=_("Current password"), autocomplete="current-password", show_reset_help=True
    )
    password1 = SetPasswordField(label=_("New password"), help_text=_PASSWORD_HELP)
    password2 = None


class AccountNameField(forms.CharField):
    """Asked of whoever follows a link that went to an unconfirmed address."""

    def __init__(self, user: User) -> None:
        help_text = _("This address has not been confirmed yet, so tell us which account is yours.")
        super().__init__(label=_("Player name"), help_text=help_text, widget=forms.TextInput(_AS_TYPED))
        self.user = user

    def validate(self, value: str) -> None:
        # Names are public, so a stranger must not be able to try them all.
        limits.check("name_guesses", self.user.pk)
        super().validate(value)
        if names.key(value) != self.user.name_key:
            raise forms.ValidationError(_("This is not the account's name."), "wrong_name")


class ConfirmAddressForm(forms.Form):
    def __init__(self, request: HttpRequest, owner: User) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        if request.user != owner:
            self.fields["username"] = AccountNameField(owner)


class ResetPasswordForm(account.ResetPasswordForm):
    email = EmailField(label=_("E-mail"))

    def clean_email(self) -> str:
        email = super().clean_email()
        # An account with a confirmed address is recovered through that one alone.
        self.users: list[User] = [
            user
            for user in self.users
            if addresses.has_confirmed(user, email) or not addresses.has_confirmed(user)
        ]
        return email


class NewPasswordForm(account.ResetPasswordKeyForm):
    password1 = SetPasswordField(label=_("New password"), help_text=_PASSWORD_HELP)
    password2 = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.user and not addresses.has_confirmed(self.user):
            self.fields["username"] = AccountNameField(self.user)
            self.order_fields(["username"])


class CodeField(forms.CharField):
    """A second-factor code. Apps show it as "123 456", and people type what they see."""

    def __init__(self) -> None:
        attrs = {"autocomplete": "one-time-code", "inputmode": "numeric"}
        super().__init__(label=_("Code"), widget=forms.TextInput(attrs))

    def to_python(self, value: Any) -> str:
        code = "".join((super().to_python(value) or "").replace("-", " ").split())
        if code and not (code.isascii() and code.isdigit()):
            raise forms.ValidationError(_("A code has only digits."), "incorrect_code")
        return code


class CodeForm(mfa.AuthenticateForm):
    code = CodeField()


class CodeAgainForm(mfa.ReauthenticateForm):
    code = CodeField()


class FirstCodeForm(ActivateTOTPForm):
    code = CodeField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # A phone reloads the page on the way back from the app, which by then holds the key that was shown.
        shown = get_totp_secret()
        super().__init__(*args, **kwargs)
        self.secret = context.request.session[SECRET_SESSION_KEY] = shown
