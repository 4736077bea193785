from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.personal import NOBODYS, Personal

from . import names


class NameKeyField(models.CharField):
    """Follows the username on every write, `bulk_create` included."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        model_instance.name_key = names.key(model_instance.username)
        return model_instance.name_key


class SearchKeyField(models.CharField):
    """Follows the username too, in the form in which people search for it."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        model_instance.search_key = names.searchable(model_instance.username)
        return model_instance.search_key


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """The user with this name, in any case or Unicode form. Any text is safe to ask for."""
        key = names.key(name)
        return self.filter(name_key=key) if key.isprintable() else self.none()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth.AbstractUser):
    class Theme(models.TextChoices):
        AUTO = "auto", pgettext_lazy("theme", "Automatic")
        LIGHT = "light", pgettext_lazy("theme", "Light")
        DARK = "dark", pgettext_lazy("theme", "Dark")

    class BoardTheme(models.TextChoices):
        WOOD = "wood", _("Wood")
        FELT = "felt", _("Felt")
        AZULEJO = "azulejo", _("Azulejo")
        SLATE = "slate", _("Slate")

    class MailNotices(models.TextChoices):
        INSTANT = "instant", _("At once")
        DAILY = "daily", _("Once a day")
        NEVER = "never", _("Never")

    class Audience(models.TextChoices):
        EVERYONE = "everyone", _("Everyone")
        FOLLOWED = "followed", _("Players I follow")
        NOBODY = "nobody", _("Nobody")

    username = models.CharField(
        _("username"), max_length=names.MAX_LENGTH, unique=True, validators=[names.validate]
    )
    # Case folding can triple a name's length.
    name_key = NameKeyField(max_length=3 * names.MAX_LENGTH, unique=True, editable=False)
    search_key = SearchKeyField(max_length=3 * names.MAX_LENGTH, blank=True, editable=False)
    is_program = models.BooleanField(_("program"), default=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    nickname = models.CharField(max_length=names.LONGEST_NICKNAME, blank=True, editable=False)  # a guest's
    face = models.CharField(max_length=20, blank=True, editable=False)  # see accounts.looks
    last_seen = models.DateField(_("last seen"), default=timezone.localdate)
    # Part of what signs each session, so adding one ends them all.
    session_epoch = models.PositiveIntegerField(default=0, editable=False)

    # Empty means the browser's language, and the site's time zone.
    language = models.CharField(_("Language"), max_length=10, blank=True)
    time_zone = models.CharField(_("Time zone"), max_length=64, blank=True)
    # As of the last page that they opened. Mail and push have no browser to ask.
    browser_language = models.CharField(max_length=10, blank=True, editable=False)
    theme = models.CharField(_("Theme"), max_length=10, choices=Theme, default=Theme.AUTO)
    board_theme = models.CharField(_("Board"), max_length=10, choices=BoardTheme, default=BoardTheme.WOOD)
    confirm_moves = models.BooleanField(_("Confirm moves in correspondence games"), default=False)
    chat = models.BooleanField(_("Chat at the table"), default=True)
    auto_vacation = models.BooleanField(_("Start my vacation before I lose on time"), default=False)
    mail_notices = models.CharField(
        _("Notices by e-mail"), max_length=10, choices=MailNotices, default=MailNotices.INSTANT
    )
    challenges_from = models.CharField(
        _("Who may challenge me"), max_length=10, choices=Audience, default=Audience.EVERYONE
    )
    online_to = models.CharField(
        _("Who sees when I am online"), max_length=10, choices=Audience, default=Audience.EVERYONE
    )

    # Only a pupil has these. The first is the id of their class: see accounts.social.meeting.
    classroom = models.PositiveBigIntegerField(null=True, blank=True, editable=False)
    real_name = models.CharField(max_length=100, blank=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS: ClassVar[list[str]] = []

    personal_data = Personal(
        owners="pk",
        exported="id last_login is_superuser first_name last_name email is_staff is_active date_joined "
        "username is_program is_guest last_seen session_epoch language time_zone "
        "browser_language theme board_theme confirm_moves chat auto_vacation mail_notices "
        "challenges_from online_to classroom real_name nickname face",
        withheld="password name_key search_key",
    )

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [
            models.Index(fields=["last_seen"], condition=models.Q(is_guest=True), name="idle_guests"),
            models.Index(fields=["search_key"], condition=models.Q(is_guest=False), name="name_search"),
            models.Index(fields=["last_seen"], condition=models.Q(is_program=True), name="programs"),
            models.Index(fields=["email"], name="user_email"),  # allauth looks there at every sign-in
            models.Index(fields=["classroom"], condition=models.Q(classroom__isnull=False), name="pupils"),
        ]

    def save(self, **options: Any) -> None:
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], "name_key", "search_key"}
        super().save(**options)

    @property
    def is_pupil(self) -> bool:
        return self.classroom is not None

    @property
    def shown_name(self) -> str:
        """A pupil's real name (only their class sees them at all), a guest's nickname, or the username."""
        if self.is_program:
            return names.badged(self.username)
        return self.real_name or self.marked_nickname or self.username

    @property
    def marked_nickname(self) -> str | None:
        return names.GUEST_MARK + self.nickname if self.is_guest and self.nickname else None

    @property
    def has_new_password(self) -> bool:
        """From `set_password` until the save is over. A mere rehash does not count."""
        return getattr(self, "_password", None) is not None

    def clean(self) -> None:
        super().clean()
        if User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": names.taken()})

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        signed = f"{self.password}:{self.session_epoch}"
        return salted_hmac("accounts.User.session", signed, secret, algorithm="sha256").hexdigest()

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.tidy(username) if isinstance(username, str) else username


class HeldName(models.Model):
    """A deleted account's name, which nobody may take for a time. Only its digest is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    until = models.DateTimeField(db_index=True)

    personal_data = NOBODYS

    def __str__(self) -> str:
        return f"held until {self.until:%Y-%m-%d}"
