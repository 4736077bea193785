"""What the pages about one match share."""

from django.http import Http404

from accounts.refusals import Refusal

from . import store
from .core.table import Table


def table_or_404(match_id: str) -> Table:
    try:
        return store.load(match_id)
    except Refusal:
        raise Http404 from None
