"""Whether the credentials that sockets came in with still hold. An announcement may be lost; this is not."""

from collections.abc import Sequence
from datetime import datetime

from django.contrib.sessions.models import Session
from django.db.models import Exists, QuerySet
from django.utils import timezone
from knox.models import AuthToken

from accounts.models import User
from accounts.prepared import prepared

from .identity import Identity

RECHECK_SECONDS = 10
BATCH = 500


def lapsed(identities: Sequence[Identity]) -> set[Identity]:
    """At most three queries for each `BATCH`."""
    batches = (identities[start : start + BATCH] for start in range(0, len(identities), BATCH))
    return {identity for batch in batches for identity in _lapsed(batch)}


def has_lapsed(identity: Identity) -> bool:
    """`lapsed` for one, which every socket asks as it opens."""
    if not identity.session_key:
        return bool(lapsed([identity]))
    users = _session_user(identity.user_id, identity.session_key, timezone.now())
    return not any(user.get_session_auth_hash() == identity.seal for user in users)


@prepared
def _session_user(user_id: int, key: str, now: datetime) -> QuerySet[User]:
    session = Session.objects.filter(pk=key, expire_date__gt=now)
    return User.objects.filter(Exists(session), pk=user_id, is_active=True).only("password", "session_epoch")


def is_banned(user_id: int | None) -> bool:
    return User.objects.filter(pk=user_id or 0, is_active=False).exists()


def _lapsed(identities: Sequence[Identity]) -> list[Identity]:
    by_token = [each for each in identities if each.digest]
    by_session = [each for each in identities if each.session_key]
    return (_lapsed_tokens(by_token) if by_token else []) + (
        _lapsed_sessions(by_session) if by_session else []
    )


def _lapsed_tokens(identities: list[Identity]) -> list[Identity]:
    tokens = AuthToken.objects.filter(digest__in=[each.digest for each in identities], user__is_active=True)
    digests = set(tokens.values_list("digest", flat=True))
    return [each for each in identities if each.digest not in digests]


def _lapsed_sessions(identities: list[Identity]) -> list[Identity]:
    sessions = Session.objects.filter(pk__in=[each.session_key for each in identities])
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in=[each.user_id or 0 for each in identities], is_active=True)
    seals: dict[int | None, str] = {
        user.pk: user.get_session_auth_hash() for user in users.only("password", "session_epoch")
    }
    return [
        each for each in identities if each.session_key not in keys or seals.get(each.user_id) != each.seal
    ]
