"""Holds the catalogues against the source."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Message

from . import sources
from .catalogues import forms, is_translated, read

PACKAGES = ["accounts", "clubs", "community", "config", "games", "matches", "study", "tournaments"]
_PERCENT = r"%%|%(?:\(\w+\))?[\d.]*[sdf]"
_BRACES = r"\{\w*\}"


def uses(root: Path) -> Iterator[sources.Use]:
    for folder in [*PACKAGES, "templates"]:
        for path in sorted((root / folder).rglob("*")):
            if path.suffix == ".py" and "migrations" not in path.parts:
                yield from sources.in_python(path)
            elif path.suffix in (".html", ".txt"):
                yield from sources.in_template(path)
    for path in sorted((root / "static").rglob("*.js")):
        yield from sources.in_script(path)


def problems(root: Path) -> Iterator[str]:
    used = list(uses(root))
    for folder in sorted({path.parent for path in root.glob("locale/*/*.po")}):
        yield from _problems_of_language(folder, used)


def _problems_of_language(folder: Path, used: list[sources.Use]) -> Iterator[str]:
    wanted = {(use.context, use.text) for use in used}
    known: dict[tuple[str | None, str], tuple[Path, Message]] = {}
    for path, message in read(folder):
        key = (message.context, forms(message.id)[0])
        place = f"{path}:{message.lineno}"
        if key not in wanted and "library" not in message.flags:
            yield f"{place}: unused: {_show(*key)}"
        if not is_translated(message):
            continue
        first_path, first = known.setdefault(key, (path, message))
        if first.string != message.string:
            yield (
                f"{place}: conflict: {_show(*key)} is {message.string!r} here "
                f"and {first.string!r} in {first_path.name}"
            )
        if not _placeholders_match(message):
            yield f"{place}: placeholders differ: {_show(*key)} became {message.string!r}"
    for use in {(use.context, use.text, use.plural): use for use in used}.values():
        found = known.get((use.context, use.text))
        if not found or (use.plural and forms(found[1].id)[1:] != [use.plural]):
            yield f"{use.place}: missing in {folder.name}: {_show(use.context, use.text)}"


def _placeholders_match(message: Message) -> bool:
    pattern = _PERCENT if "no-python-brace-format" in message.flags else f"{_PERCENT}|{_BRACES}"
    originals = [set(re.findall(pattern, form)) - {"%%"} for form in forms(message.id)]
    translated = [set(re.findall(pattern, form)) - {"%%"} for form in forms(message.string)]
    # A singular may spell its number out ("uma carta"), or not, whatever the English does.
    return translated[-1] == originals[-1] and translated[0] <= originals[0] | originals[-1]


def _show(context: str | None, text: str) -> str:
    return f"{text!r} (context {context!r})" if context else repr(text)
