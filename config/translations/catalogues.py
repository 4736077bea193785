"""Merges locale/<language>/*.po into what Django and the browser read. Users have no msgfmt."""

import hashlib
import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.utils.translation import to_language

from config.files import write_atomically

from . import sources


def read(folder: Path) -> Iterator[tuple[Path, Message]]:
    for path in sorted(folder.glob("*.po")):
        with path.open(encoding="utf-8-sig") as file:
            yield from ((path, message) for message in read_po(file) if message.id)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's id or translation as a list: one form, or the singular and the plural."""
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def compile_if_stale(locales: Path, scripts: Path, target: Path) -> None:
    script_files = sorted(scripts.rglob("*.js"))
    inputs = [*sorted(locales.glob("*/*.po")), *script_files, Path(__file__)]
    stamp = "\n".join(f"{path} {path.stat().st_mtime_ns} {path.stat().st_size}" for path in inputs).encode()
    stamp_file = target / "sources.txt"
    if stamp_file.exists() and stamp_file.read_bytes() == stamp + _digest(target):
        return
    in_scripts = {(use.context, use.text) for path in script_files for use in sources.in_script(path)}
    for folder in {path.parent for path in locales.glob("*/*.po")}:
        messages = [message for _, message in read(folder) if is_translated(message)]
        write_atomically(target / folder.name / "LC_MESSAGES" / "django.mo", _for_django(messages))
        wanted = [m for m in messages if (m.context, forms(m.id)[0]) in in_scripts]
        write_atomically(target / "scripts" / f"{to_language(folder.name)}.js", _for_scripts(wanted))
    write_atomically(stamp_file, stamp + _digest(target))


def _digest(target: Path) -> bytes:
    """Of what was compiled, so that a file that has been lost or damaged is made again."""
    compiled = sorted([*target.glob("*/LC_MESSAGES/django.mo"), *target.glob("scripts/*.js")])
    return b"".join(b"\n" + hashlib.sha256(path.read_bytes()).hexdigest().encode() for path in compiled)


def _for_django(messages: list[Message]) -> bytes:
    # With no locale the plural rule is "n != 1". pt-BR's own gives "0 carta", which nobody says.
    catalogue = Catalog(fuzzy=False)
    for message in messages:
        catalogue[message.id] = message
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def _for_scripts(messages: list[Message]) -> bytes:
    entries = {(f"{m.context}\x04" if m.context else "") + forms(m.id)[0]: m.string for m in messages}
    table = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    return f"export default globalThis.mesaCatalogue = {table};\n".encode()
