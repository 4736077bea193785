import atexit
import os
import shutil
import tempfile

os.environ["MESA_DATA_DIR"] = tempfile.mkdtemp(prefix="mesa-tests-")
atexit.register(shutil.rmtree, os.environ["MESA_DATA_DIR"], ignore_errors=True)
# Compiling it takes a quarter of a minute. The slow tests that need it ask for `damas_engine`.
os.environ["MESA_DAMAS_ENGINE"] = "off"

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, DATABASES

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads race on real locks.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
