"""Writing into the data folder, which several processes may share."""

import os
import secrets
from pathlib import Path
from tempfile import NamedTemporaryFile


def write_atomically(path: Path, content: bytes) -> None:
    _draft(path, content).replace(path)


def stored_secret(path: Path) -> str:
    """The secret kept at `path`, made on first use. Processes that race all get the winner's."""
    if not path.exists():
        draft = _draft(path, secrets.token_urlsafe(50).encode())
        try:
            os.link(draft, path)
        except OSError:
            if not path.exists():  # A pen drive's file system has no links.
                draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return path.read_text("utf-8-sig").strip()


def _draft(path: Path, content: bytes) -> Path:
    """A finished file beside `path`, readable only by its owner."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return Path(file.name)
