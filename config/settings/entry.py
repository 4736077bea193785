"""Who may come in: the operator's switches, which `accounts/entry.py` obeys."""

from django.core.exceptions import ImproperlyConfigured

from .environment import switch, text

__all__ = ["CONTACT", "GUESTS", "PRIVATE_SITE", "SESSION_ENGINE", "SIGN_UP"]

PRIVATE_SITE = switch("MESA_PRIVATE", default=False)
GUESTS = switch("MESA_GUESTS", default=True) and not PRIVATE_SITE

SIGN_UP = text("MESA_SIGN_UP").lower() or ("invitation" if PRIVATE_SITE else "open")
if SIGN_UP not in ("open", "invitation", "closed"):
    raise ImproperlyConfigured(f"MESA_SIGN_UP must be 'open', 'invitation' or 'closed', not {SIGN_UP!r}.")

SESSION_ENGINE = "accounts.signin.shared_devices"

CONTACT = text("MESA_CONTACT")
