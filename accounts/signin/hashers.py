import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher

from accounts import effort


def _give_way() -> None:
    if sys.platform == "linux":  # elsewhere it would slow the whole process, not this thread
        os.nice(5)


# Sign-ins queue here, so that they leave a core for moves however many come at once.
_threads = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "passwords", _give_way)


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id figures. At Django's 100 MiB a hash, a class signing in would fill a small server."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: Any, salt: Any) -> str:
        effort.step_aside()
        return _threads.submit(super().encode, password, salt).result()

    def verify(self, password: Any, encoded: str) -> bool:
        effort.step_aside()
        return _threads.submit(super().verify, password, encoded).result()
