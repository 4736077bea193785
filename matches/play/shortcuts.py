"""What the pages about one match share."""

from django.http import Http404

from accounts.refusals import Refusal
from matches import store
from matches.core.table import Table


def table_or_404(match_id: str) -> Table:
    try:
        return store.load(match_id)
    except Refusal:
        raise Http404 from None
