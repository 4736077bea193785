"""The standings as CSV, written as the reader's spreadsheet expects."""

import csv
import io
from collections.abc import Mapping

from django.utils.formats import get_format, number_format
from django.utils.translation import gettext as _

from tournaments.formats import FORMATS
from tournaments.formats.contest import Contest, EntryId


def write(system: str, contest: Contest, names: Mapping[EntryId, str]) -> str:
    """Where the comma is the decimal mark, as in Brazil, spreadsheets split their columns at semicolons."""
    rows = FORMATS[system].standings(contest)
    ratings = {entrant.id: entrant.rating for entrant in contest.entrants}
    text = io.StringIO()
    text.write("\ufeff")  # without it Excel misreads the accents
    sheet = csv.writer(text, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    sheet.writerow([_("Place"), _("Name"), _("Rating"), _("Points"), *(rows[0].tiebreaks if rows else ())])
    for row in rows:
        numbers = [
            number_format(f"{value:.2f}".rstrip("0").rstrip("."))
            for value in (row.points, *row.tiebreaks.values())
        ]
        sheet.writerow([row.rank, _as_text(names[row.entry]), ratings[row.entry] or "", *numbers])
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1`, and turn `007` or `1/2` into a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"
