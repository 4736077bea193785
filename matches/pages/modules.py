"""Browsers find a file's imports one round trip at a time. Naming them in the page saves the trips."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.contrib.staticfiles import finders

IMPORT = re.compile(r'^(?:(?:import|export) (?:[^";]* from )?|@import url\()"(\.[^"]+)"\)?;', re.MULTILINE)


class LoadingOrder(NamedTuple):
    styles: list[str]
    """What the game's stylesheet imports."""
    first: list[str]
    """The modules that draw the game."""
    later: list[str]
    """The modules of the page around it."""


@cache
def loading_order(game: str) -> LoadingOrder:
    first = with_imports("js/table/main.js", f"js/games/{game}.js")
    later = [name for name in with_imports("js/table/parts.js") if name not in first]
    return LoadingOrder(with_imports(f"css/games/{game}.css")[1:], first, later)


@cache
def with_imports(*scripts: str) -> list[str]:
    """The static paths of these scripts or stylesheets, and of all that they import."""
    found = list(scripts)
    for script in found:  # the list grows as it is read
        file = finders.find(script)
        for relative in IMPORT.findall(Path(file).read_text("utf-8")) if file else ():
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(script), relative))
            if imported not in found:
                found.append(imported)
    return found
