"""Finds what each model says of its personal data. Libraries' models cannot say, so it is said here."""

from django.db.models import Model

from accounts.personal import NOBODYS, Personal

OF_LIBRARIES = {
    "account.EmailAddress": Personal("user", "id user email verified primary"),
    "account.EmailConfirmation": NOBODYS,  # never stored: our confirmation links are signed instead
    "admin.LogEntry": Personal(
        "user", "id action_time user content_type object_id object_repr action_flag change_message"
    ),
    "auth.Group": NOBODYS,
    "auth.Permission": NOBODYS,
    "contenttypes.ContentType": NOBODYS,
    "knox.AuthToken": Personal("user", "user created expiry", withheld="digest token_key"),
    "mfa.Authenticator": Personal("user", "id user type created_at last_used_at", withheld="data"),
    "sessions.Session": NOBODYS,
}


def declared(model: type[Model]) -> Personal | None:
    """None for a model that does not say."""
    return getattr(model, "personal_data", None) or OF_LIBRARIES.get(model._meta.label)
