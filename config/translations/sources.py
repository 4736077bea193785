"""Finds the translatable strings in Python, templates and scripts."""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import templatize

_NAME = r"(?:(?P<plural>n?)(?P<context>p?)gettext(?:_lazy|_noop)?|_)"
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.)*`)"""
_CALL = re.compile(rf"(?<![\w$]){_NAME}\(\s*(?P<strings>(?:u?{_STRING}\s*,?\s*)+)")
_ESCAPE = re.compile(r"\\(?:u(?P<code>[0-9a-fA-F]{4})|u\{(?P<wide>[0-9a-fA-F]{1,5})\}|(?P<other>.))")


class Use(NamedTuple):
    context: str | None
    text: str
    plural: str | None
    place: str


def in_python(path: Path) -> Iterator[Use]:
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        if not isinstance(node, ast.Call):
            continue
        name = re.fullmatch(_NAME, getattr(node.func, "id", None) or getattr(node.func, "attr", ""))
        if name:
            arguments = [a.value if isinstance(a, ast.Constant) else None for a in node.args]
            yield from _use(name, arguments, f"{path}:{node.lineno}")


def in_template(path: Path) -> Iterator[Use]:
    return _in_text(path, templatize(path.read_text("utf-8"), origin=str(path)), ast.literal_eval)


def in_script(path: Path) -> Iterator[Use]:
    return _in_text(path, path.read_text("utf-8"), _unquote_script)


def _unquote_script(literal: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape["code"] or escape["wide"]
        return chr(int(code, 16)) if code else {"n": "\n", "t": "\t"}.get(escape["other"], escape["other"])

    return _ESCAPE.sub(character, literal[1:-1])


def _in_text(path: Path, source: str, unquote: Callable[[str], str]) -> Iterator[Use]:
    # Babel's extractors lose a call that stands in another's arguments.
    for call in _CALL.finditer(source):
        line = source.count("\n", 0, call.start()) + 1
        yield from _use(call, [unquote(s) for s in re.findall(_STRING, call["strings"])], f"{path}:{line}")


def _use(name: re.Match[str], arguments: list, place: str) -> Iterator[Use]:
    """Nothing for a call on a variable: its text is marked where it is written."""
    given = iter(arguments)
    context = next(given, None) if name["context"] else None
    text = next(given, None)
    plural = next(given, None) if name["plural"] else None
    if isinstance(text, str) and text:
        yield Use(context, text, plural, place)
