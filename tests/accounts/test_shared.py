import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from django.utils import translation

from accounts.shared import Shared


def test_a_crowd_waits_for_one_build():
    shared, builds, together = Shared(), count(), threading.Barrier(8)

    def ask(_):
        together.wait()
        return shared.get("key", lambda: threading.Event().wait(0.02) or next(builds))

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(ask, range(8))) == {0}


def test_it_is_built_again_for_another_version_or_language_or_when_old_or_crowded_out(clock):
    shared, build = Shared(size=2, seconds=10), count().__next__
    with translation.override("en"):
        assert [shared.get(version, build) for version in (1, 1, 2, 1, 3, 2)] == [0, 0, 1, 0, 2, 3]
        clock.shift(10)
        assert shared.get(2, build) == 4
    with translation.override("pt-br"):
        assert shared.get(2, build) == 5


def test_a_failed_build_is_not_kept():
    shared = Shared()
    with pytest.raises(ZeroDivisionError):
        shared.get("key", lambda: 1 / 0)
    assert shared.get("key", lambda: 7) == 7
