"""Where things are, and readers for the environment that refuse a bad value in one sentence."""

import math
import os
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

BASE_DIR = Path(__file__).resolve().parents[2]

# A wheel carries templates/, static/ and locale/ inside this package.
_packaged = BASE_DIR / "config" / "assets"
INSTALLED = _packaged.is_dir()
ASSETS_DIR = _packaged if INSTALLED else BASE_DIR


_asked_for: set[str] = set()


def text(name: str) -> str:
    """Less any quotes round it, which `docker --env-file` and Windows's `set` leave in."""
    _asked_for.add(name)
    value = os.environ.get(name, "").strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    return value[1:-1].strip() if quoted else value


def misspellings() -> Iterator[str]:
    """Only near misses: Mesa, the graphics library, has variables with our prefix too."""
    known = {name.removeprefix("MESA_"): name for name in _asked_for}
    for name in sorted(os.environ.keys() - _asked_for):
        if name.upper().startswith("MESA_"):
            for near in get_close_matches(name.upper().removeprefix("MESA_"), known, n=1, cutoff=0.8):
                yield f"{name} is not a setting, and is ignored. Did you mean {known[near]}?"


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value in ("on", "1", "true", "yes"):
        return True
    if value in ("off", "0", "false", "no"):
        return False
    if value:
        raise ImproperlyConfigured(f"{name} must be 'on' or 'off', not {value!r}.")
    return default


def number(name: str, default: float, least: float = 0) -> float:
    try:
        value = float(text(name).replace(",", ".") or default)
    except ValueError:
        value = math.nan
    if not least <= value < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number, {least} or more, not {text(name)!r}.")
    return value


def url(name: str, example: str, schemes: list[str], needs_host: bool = True) -> SplitResult | None:
    """The refusal does not repeat the value, which may hold a password."""
    if not text(name):
        return None
    try:
        parts = urlsplit(text(name))
        valid = parts.scheme in schemes and parts.port != 0 and (parts.hostname or not needs_host)
    except ValueError:
        valid = False
    if not valid:
        hint = " In a password, write / ? # as %2F %3F %23." if "@" in text(name) else ""
        raise ImproperlyConfigured(f"{name} must be an address like {example}.{hint}")
    return parts


def _data_folder() -> Path:
    default = user_data_path("mesa-aberta", appauthor=False) if INSTALLED else BASE_DIR / "data"
    folder = Path(text("MESA_DATA_DIR") or default).expanduser().resolve()
    advice = "Set MESA_DATA_DIR to a folder you can write to."
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot make the data folder {folder}: {error.strerror}. {advice}"
        ) from None
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"The data folder {folder} is read-only. {advice}")
    return folder


DATA_DIR = _data_folder()
