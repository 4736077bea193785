"""What the pages about one match share."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404, HttpRequest

from accounts.refusals import Refusal
from accounts.social import meeting
from matches.core.table import Table

from .onlookers import table_for

LOOPBACK = {"localhost", "127.0.0.1", "::1"}


def table_or_404(match_id: str, viewer: meeting.Viewer = None) -> Table:
    try:
        return table_for(match_id, viewer)
    except Refusal:
        raise Http404 from None


def public_address(request: HttpRequest, path: str) -> str:
    """An address for other people. The host may be on localhost while friends come by the network's."""
    here = request.build_absolute_uri(path)
    return settings.SITE_URL + path if urlsplit(here).hostname in LOOPBACK else here
