"""Takes a deleted account's name out of the admin's history. What was done stays."""

import re

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet

from accounts.models import User

from .models import Report


def forget_name(user: User) -> None:
    stand_in = f"#{user.pk}"
    for entry in _history(User, [user.pk]):
        # Each entry has the name that they had at the time.
        name = rf"(?<!\S){re.escape(entry.object_repr)}(?=\.?(?:\s|$))"
        entry.change_message = re.sub(name, stand_in, entry.change_message)
        entry.object_repr = stand_in
        entry.save()
    for entry in _history(Report, list(Report.objects.filter(player=user).values_list("pk", flat=True))):
        entry.object_repr = f"{stand_in}: {entry.object_repr.partition(': ')[2]}"
        entry.save()


def _history(model: type[Model], ids: list[int]) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(model)
    return LogEntry.objects.filter(content_type=kind, object_id__in=list(map(str, ids)))
