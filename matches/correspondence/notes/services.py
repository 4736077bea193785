from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from matches.core import refusals
from matches.play.onlookers import table_for

from .models import Note


def read(match_id: str, user: User) -> Note:
    _check_seated(match_id, user)
    return Note.objects.filter(match=match_id, user=user).first() or Note()


@transaction.atomic
def write(match_id: str, user: User, text: str, revision: int | None = None) -> Note:
    """With the `revision` that the text was based on, it never overwrites what another device has saved."""
    _check_seated(match_id, user)
    note, _created = Note.objects.select_for_update().get_or_create(match_id=match_id, user=user)
    if note.text == text:
        return note
    if revision not in (None, note.revision):
        raise Refusal("stale", _("These notes have been changed somewhere else."), 409)
    note.text, note.revision = text, note.revision + 1
    note.save()
    return note


def _check_seated(match_id: str, user: User) -> None:
    if table_for(match_id, user).player(user.pk) is None:
        raise refusals.not_seated()
