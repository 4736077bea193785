"""Browsers find a module's imports one round trip at a time. Naming them in the page saves the trips."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

IMPORT = re.compile(r'^(?:import|export) (?:[^";]* from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def with_imports(*scripts: str) -> list[str]:
    """The static paths of these scripts and of all that they import."""
    found = list(scripts)
    for script in found:  # the list grows as it is read
        file = finders.find(script)
        for relative in IMPORT.findall(Path(file).read_text("utf-8")) if file else ():
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(script), relative))
            if imported not in found:
                found.append(imported)
    return found
