"""From a file's bytes to text with plain line ends, whatever saved it."""

import re

from charset_normalizer import from_bytes

from games.engines.contract import gettext_noop

from .errors import Unreadable

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LINE_END = re.compile("\r{0,2}\n|\r")
_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(source: bytes | str) -> str:
    if len(source) > MAX_BYTES:
        raise too_large()
    text = _SURROGATE.sub("\ufffd", source) if isinstance(source, str) else _text_of(source)
    text = text.rstrip("\0\x1a")  # Padding, and DOS's end-of-file mark.
    if "\0" in text:
        raise _not_text()
    return _LINE_END.sub("\n", text).removeprefix("\ufeff")


def too_large() -> Unreadable:
    message = gettext_noop("The file is larger than %(limit)s MB. Split it into smaller ones.")
    return Unreadable("too_large", message, limit=MAX_MEGABYTES)


def _not_text() -> Unreadable:
    return Unreadable("not_text", gettext_noop("This is not a text file. Save the games as PGN or PDN."))


def _text_of(data: bytes) -> str:
    # Moves and their signs look like noise to the library, so no amount of it rules an encoding out.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False).best()
    if text is None:
        raise _not_text()
    return str(text)
