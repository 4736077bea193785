"""From a file's bytes to text with plain line ends, whatever saved it."""

import codecs
import io
import re

from games.engines.contract import gettext_noop

from .errors import Unreadable

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r{0,2}\n|\r")
_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(source: bytes | str) -> str:
    if len(source) > MAX_BYTES:
        raise too_large()
    text = _SURROGATE.sub("\ufffd", source) if isinstance(source, str) else _text_of(source)
    text = text.rstrip("\0\x1a")  # Padding, and DOS's end-of-file mark.
    if "\0" in text:
        raise Unreadable("not_text", gettext_noop("This is not a text file. Save the games as PGN or PDN."))
    return _LINE_END.sub("\n", text).removeprefix("\ufeff")


def too_large() -> Unreadable:
    message = gettext_noop("The file is larger than %(limit)s MB. Split it into smaller ones.")
    return Unreadable("too_large", message, limit=MAX_MEGABYTES)


def _text_of(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Collections are joined from many files, so each line may have its own encoding.
        text = io.StringIO(newline="")
        text.writelines(_line_text(line) for line in io.BytesIO(data))
        return text.getvalue()


def _line_text(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    sample = data[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(odd - even) * 8 > len(sample):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
