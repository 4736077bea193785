"""Static files, served from /static/<version>/.

The version is a hash of all the files together. Putting it in the folder's name, not each file's, lets
ES modules import one another by plain relative paths, be cached for ever, and never be mixed across
an upgrade.
"""

import gzip
import hashlib
import shutil
import zlib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.utils.encoding import filepath_to_uri
from servestatic import ServeStaticASGI

UNUSED = [".*", "*~", "*.map", "redoc", "rest_framework", "swagger-ui-es-*"]
COMPRESSIBLE = {".css", ".html", ".js", ".json", ".svg", ".txt", ".webmanifest"}
VERSIONS_KEPT = 2  # A page opened before an upgrade can still fetch its own files.


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return f"{self.base_url}{version()}/{filepath_to_uri(name)}"  # Django's `urljoin` is slow


@cache
def sources() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            address = Path(getattr(storage, "prefix", None) or "", name).as_posix()
            found.setdefault(address, Path(storage.path(name)))
    return dict(sorted(found.items()))


@cache
def version() -> str:
    digest = hashlib.sha256()
    for name, path in sources().items():
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def collect() -> Path:
    """This version's folder, made if it is not there. It appears whole or not at all."""
    root = Path(settings.STATIC_ROOT)
    folder = root / version()
    if folder.exists():
        _mend(folder)
        return folder
    root.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=root.parent) as scratch:
        draft = Path(scratch, "static")
        for name, source in sources().items():
            _copy(source, draft / name)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another process got there first.
                raise
    for old in sorted(root.iterdir(), key=lambda path: path.stat().st_mtime)[:-VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def application() -> ServeStaticASGI:
    """Also answers without a version in the path, and then has the browser ask again each time."""
    current = collect()
    files = ServeStaticASGI(
        None,
        max_age=0,
        allow_all_origins=False,
        immutable_file_test=rf"^{settings.STATIC_URL}[0-9a-f]{{12}}/",
        add_headers_function=_forbid_sniffing,
    )
    files.add_files(current.parent, settings.STATIC_URL)
    files.add_files(current, settings.STATIC_URL)
    return files


def _mend(folder: Path) -> None:
    """Copies again any file that is missing or no longer what it was made from."""
    for name, source in sources().items():
        target = folder / name
        try:
            copies = [target.read_bytes()]
            if source.suffix in COMPRESSIBLE:
                copies.append(gzip.decompress(target.with_name(f"{target.name}.gz").read_bytes()))
        except (OSError, EOFError, zlib.error):
            copies = []
        if set(copies) != {source.read_bytes()}:
            _copy(source, target)


def _copy(source: Path, target: Path) -> None:
    content = source.read_bytes()
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)
    if source.suffix in COMPRESSIBLE:
        target.with_name(f"{target.name}.gz").write_bytes(gzip.compress(content, compresslevel=6, mtime=0))


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
