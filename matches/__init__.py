"""One match, from opening a table to history."""

import sys

from .moved import OldPaths

sys.meta_path.insert(0, OldPaths())
