"""Reads a pasted list of names: from a spreadsheet, a chat message or a keyboard."""

import csv
import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from tournaments.models import NAME_LENGTH
from tournaments.names import tidy

HIGHEST_RATING = 3999
_BULLET = re.compile(r"^(?:\d{1,3} ?[.)º°–-]+ ?(?=\D)|[-*•–] )")
_RATING = re.compile(r"(\d{3,4}|\d[., ]\d{3})(?:[.,]0+)?")
_NAME_THEN_RATING = re.compile(r"(.+?) (?:\((\d{3,4})\)|[-–] (\d{3,4}))")
_RATING_TITLES = {"rating", "elo", "rtg"}
_NAME_TITLES = {
    "nome",
    "nomes",
    "name",
    "names",
    "jogador",
    "jogadores",
    "player",
    "nome completo",
    "aluno",
    "alunos",
    "dupla",
    "equipe",
}

Row = tuple[int, list[str]]
"""A line's number, and its cells."""


class Line(NamedTuple):
    name: str
    rating: int = 0


def read(text: str) -> list[Line]:
    """A name on each line, perhaps with a rating after a tab, a semicolon or a comma."""
    lines = enumerate(text.splitlines(), 1)
    rows = [(number, _cells(line)) for number, line in lines if any(map(str.isalnum, line))]
    rows = [(number, list(filter(None, cells))) for number, cells in _under_heading(rows) if any(cells)]
    if not rows:
        raise Refusal("invalid_names", _("Write at least one name, one on each line."))
    if len(rows) == 1 and len(rows[0][1]) > 2 and not any(map(_is_number, rows[0][1])):
        rows = [(rows[0][0], [name]) for name in rows[0][1]]  # "Ana, Bia, Caio"
    numbered = rows[0][1][0] in ("1", "01")  # the first column counts the rows
    return [_line(number, cells[numbered and cells[0].isdecimal() :]) for number, cells in rows]


def _under_heading(rows: list[Row]) -> list[Row]:
    """A heading near the top says which columns have the name and the rating. The rest are left out."""
    for index, (_number, cells) in enumerate(rows[:5]):
        titles = [cell.casefold() for cell in cells]
        if names := [column for column, title in enumerate(titles) if title in _NAME_TITLES]:
            wanted = names[:1] + [column for column, title in enumerate(titles) if title in _RATING_TITLES]
            if len(titles) == 1:
                return rows[index + 1 :]
            return [
                (n, [row[column] for column in wanted if column < len(row)]) for n, row in rows[index + 1 :]
            ]
    return rows


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    try:
        cells = next(csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = [line]
    return list(map(tidy, cells))


def _line(number: int, cells: list[str]) -> Line:
    name = _BULLET.sub("", ", ".join(cell for cell in cells if not _is_number(cell)))
    numbers = [cell for cell in cells if _is_number(cell) and cell.strip("0.,")]
    if not numbers and (both := _NAME_THEN_RATING.fullmatch(name)):
        name, numbers = both[1], [both[2] or both[3]]
    if not 0 < len(name) <= NAME_LENGTH:
        detail = _("Line %(line)d: a name needs from 1 to %(n)d characters.")
        raise Refusal("invalid_names", detail % {"line": number, "n": NAME_LENGTH})
    if not numbers:
        return Line(name)
    written = _RATING.fullmatch(numbers[0]) if len(numbers) == 1 else None
    rating = int(re.sub(r"\D", "", written[1])) if written else 0
    if not 100 <= rating <= HIGHEST_RATING:
        detail = _(
            "Line %(line)d: “%(text)s” is not a rating. Write one whole number from 100 to %(most)d, or none."
        )
        raise Refusal(
            "invalid_names",
            detail % {"line": number, "text": ", ".join(numbers)[:40], "most": HIGHEST_RATING},
        )
    return Line(name, rating)


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"\d[\d., ]*", cell) is not None
