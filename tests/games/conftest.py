import os
from unittest import mock

import pytest


@pytest.fixture(scope="module")
def damas_engine(request):
    """Turns the compiled engine on. Its code and tables are kept in pytest's cache."""
    pytest.importorskip("numba")
    folder = request.config.cache.mkdir("damas-engine")
    with mock.patch.dict(os.environ, MESA_DAMAS_ENGINE="on", MESA_ENGINE_DIR=str(folder)):
        from games.bots.draughts.compiled.__main__ import prepare

        prepare()
        yield
