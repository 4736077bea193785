"""Reads pupils' names from what a teacher pastes: a column, rows of a spreadsheet, or a numbered register."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.refusals import Refusal

LONGEST_NAME = 100
LONGEST_TEXT = 60_000

# The digit of a class, as in "3B Davi", is no place in a register.
_NUMBERING = re.compile(
    r"(?:(?:n[º°o]\.?\s*)?\d+(?![a-z]\b)[ºª°]?[\s.):\-–—]*|[-–—•*·]\s*)(?=[^\W\d])", re.IGNORECASE
)
# A date, an enrolment or phone number, or an e-mail address, and whatever follows it. None is stored.
_DETAILS = re.compile(r"[\s,(\-–—]+(?:\d+[/.-]\d+[/.-]\d+|\(?\d\d\)\s*\d|\d{4}|\S+@\S).*")
_TITLE = re.compile(
    r"(turma|escola|colegio|emef|lista|chamada|relacao|relatorio|diario|professora?|profa?|serie|total"
    r"|class|school|teacher|report|\d+\s*[oa°]?\s*(ano|serie))\b|#|sep=|[^:\d]+:"
)
_NAME_HEADING = re.compile(
    r"((primeiro )?nomes?( completo)?( d[oa]s?(\(a\))?)? ?)?((alun[oa]|estudante)s?( ?\(as?\))?)?"
    r"|((full|first|pupil|student) )?names?|(pupil|student)s?"
)
_SURNAME_HEADINGS = {"sobrenome", "surname", "last name"}
_PARTICLES = {"da", "das", "de", "do", "dos", "e"}


class Reading(NamedTuple):
    names: list[str]
    left_out: list[str]
    """The lines that were taken for titles, or held no name."""


def read(text: str) -> Reading:
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            "too_large", _("That is too much text for one class. Paste only the column of names."), 413
        )
    rows = _rows(text)
    heading = next((index for index, row in enumerate(rows[:10]) if any(map(_is_heading, row))), None)
    body = rows if heading is None else rows[heading + 1 :]
    columns = _likeliest_column(body) if heading is None else _headed_columns(rows[heading])
    reading = Reading([], [_joined(row) for row in rows[: len(rows) - len(body)]])
    for row in body:
        cell = _joined([row[column] for column in columns if column < len(row)])
        name = _DETAILS.sub("", _unnumbered(cell)).strip(" ,;")
        if len(name) > 1 and _is_name(name) and not _is_heading(name) and not _TITLE.match(plain(cell)):
            reading.names.append(_capitalised(name))
        else:
            reading.left_out.append(_joined(row))
    return reading


def checked(names: Sequence[str]) -> list[str]:
    """The names tidied, without the blank ones; or a refusal that says which is at fault."""
    good = []
    for number, given in enumerate(names, start=1):
        if not (name := _unnumbered(_tidy(given))):
            continue
        details = {"number": number, "name": name[:40], "most": LONGEST_NAME}
        if len(name) > LONGEST_NAME:
            detail = _("Name %(number)d, “%(name)s…”, has more than %(most)d characters.")
        elif not _is_name(name):
            detail = _(
                "Name %(number)d, “%(name)s”, is not a name. Write it in letters, with no e-mail address."
            )
        else:
            good.append(name)
            continue
        raise Refusal("invalid_name", detail % details, field="names", index=number - 1)
    if not good:
        raise no_names()
    return good


def no_names() -> Refusal:
    return Refusal("no_names", _("No name was found. Write or paste one name on each line."), field="names")


def plain(text: str) -> str:
    """Without case or accents, for comparing and sorting."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def _rows(text: str) -> list[list[str]]:
    lines = [line for line in text.replace("\0", "").splitlines() if _tidy(line)]
    separator = _separator(lines)
    rows = [[_tidy(cell) for cell in _cells(line, separator)] for line in lines]
    if len(rows) == 1 and all(_is_name(cell) and not _is_heading(cell) for cell in rows[0] if cell):
        return [[cell] for cell in rows[0] if cell]  # "Ana, Bia, Caio"
    if separator == "," and not any(_has_columns(row) for row in rows):
        rows = [[", ".join(filter(None, row))] for row in rows]  # "Silva, Ana"
    return [row for row in rows if any(row)]


def _separator(lines: list[str]) -> str:
    """The first mark that is in enough lines not to be a slip. Commas come last, as names may hold them."""
    counts = {mark: sum(mark in line.rstrip(" ;") for line in lines) for mark in "\t;|,"}
    return next((mark for mark, count in counts.items() if 2 * count > max(counts.values())), ",")


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.lstrip("\ufeff")], delimiter=separator, skipinitialspace=True))


def _has_columns(row: list[str]) -> bool:
    cells = [cell for cell in row if cell]
    return len(cells) > 2 or (len(cells) == 2 and any(_is_heading(c) or not _is_name(c) for c in cells))


def _headed_columns(headings: list[str]) -> list[int]:
    name = next(index for index, cell in enumerate(headings) if _is_heading(cell))
    return [name, *(index for index, cell in enumerate(headings) if plain(cell) in _SURNAME_HEADINGS)]


def _likeliest_column(rows: list[list[str]]) -> list[int]:
    """The first with nearly as many different names as any: a mother's name may follow a child's."""
    found: dict[int, set[str]] = {}
    for row in rows:
        for column, cell in enumerate(row):
            if len(cell) > 1 and _is_name(cell) and not re.search(r"\d", _unnumbered(cell)):
                found.setdefault(column, set()).add(cell)
    most = max(map(len, found.values()), default=0)
    return [min((column for column, names in found.items() if len(names) >= 0.7 * most), default=0)]


def _is_heading(cell: str) -> bool:
    heading = plain(cell).rstrip(": ")
    return bool(heading and _NAME_HEADING.fullmatch(heading))


def _is_name(text: str) -> bool:
    return any(character.isalpha() for character in text) and "@" not in text


def _tidy(text: str) -> str:
    words = unicodedata.normalize("NFC", text).split()
    return _joined(["".join(filter(str.isprintable, word)) for word in words])


def _joined(parts: list[str]) -> str:
    return " ".join(filter(None, parts))


def _unnumbered(text: str) -> str:
    number = _NUMBERING.match(text)
    return text[number.end() :] if number else text


def _capitalised(name: str) -> str:
    """Registers are often all in capitals. A name in mixed case is as its owner writes it."""
    if not (name.isupper() or name.islower()):
        return name
    first, *rest = name.lower().split()
    return " ".join([first.title(), *(word if word in _PARTICLES else word.title() for word in rest)])
