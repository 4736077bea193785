from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from accounts.shared import Shared
from matches.models import Seat

register = template.Library()

_rows = Shared[SafeString](size=2000)


@register.simple_tag
def history_row(seat: Seat) -> SafeString:
    """A seat from `history.rows.complete`. A finished match changes only in its names, so rows are kept."""
    names = [other.user and other.user.shown_name for other in seat.match.players]  # type: ignore[attr-defined]
    key = (
        seat.match_id,
        seat.number,
        seat.finished_at,
        *names,
        vars(seat)["event"],
        timezone.get_current_timezone_name(),
    )
    return _rows.get(key, lambda: render_to_string("history/row.html", {"seat": seat}))
