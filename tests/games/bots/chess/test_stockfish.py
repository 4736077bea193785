import fcntl
import subprocess
import sys
import time
from pathlib import Path

import pytest

from games.bots.chess import LEVELS, STOCKFISH_LEVELS, stockfish
from games.bots.deepening import Level
from tests.games.bots.situations import choice

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w"

# It answers `reply` to every `go`, notes each start, and holds a lock for as long as it lives.
FAKE = """#!{python}
import fcntl, sys
starts = open(__file__ + ".starts", "a")
fcntl.flock(starts, fcntl.LOCK_SH)
print("started", file=starts, flush=True)
for line in sys.stdin:
    if line.startswith("uci\\n"):
        print("option name MultiPV type spin default 1 min 1 max 9\\nuciok", flush=True)
    elif line.startswith("isready"):
        print("readyok", flush=True)
    elif line.startswith("go"):
        {reply}
"""


def answer(move):
    return f"print('info depth 1 score cp 0 pv {move}\\nbestmove {move}', flush=True)"


@pytest.fixture(autouse=True)
def no_engine_left(monkeypatch):
    monkeypatch.delenv("MESA_STOCKFISH", raising=False)
    monkeypatch.setitem(LEVELS, 3, Level(nodes=500))
    yield
    stockfish.close()


@pytest.fixture
def fake(tmp_path, monkeypatch):
    """Installs a stand-in engine. What it returns counts the times that the engine has started."""

    def install(reply):
        path, starts = tmp_path / "engine", tmp_path / "engine.starts"
        path.write_text(FAKE.format(python=sys.executable, reply=reply))
        path.chmod(0o755)
        starts.touch()
        monkeypatch.setenv("MESA_STOCKFISH", str(path))
        return lambda: len(starts.read_text().split())

    return install


def test_one_engine_serves_move_after_move(fake):
    starts = fake(answer("a1b1"))
    assert [choice("chess", MATE_IN_ONE, level=level) for level in (2, 3, 3)] == ["a1b1"] * 3
    assert starts() == 1


def test_level_one_never_asks_it(fake):
    starts = fake(answer("a1b1"))
    choice("chess", MATE_IN_ONE, level=1)
    assert starts() == 0


def test_it_can_be_turned_off(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", " OFF ")
    assert stockfish.find() is None


def test_a_path_that_leads_nowhere_is_logged_and_the_built_in_search_plays(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("MESA_STOCKFISH", str(tmp_path / "missing"))
    assert choice("chess", MATE_IN_ONE) == "a1a8"
    assert "missing" in caplog.text


def test_an_engine_that_dies_is_stood_in_for_and_started_again(fake):
    starts = fake("sys.exit(1)")
    assert [choice("chess", MATE_IN_ONE) for _ in range(2)] == ["a1a8"] * 2
    assert starts() == 2


def test_an_engine_that_hangs_is_given_up_on(fake, monkeypatch, caplog):
    fake("pass")
    monkeypatch.setattr(stockfish, "LONGEST_SECONDS", 0.05)
    assert choice("chess", MATE_IN_ONE) == "a1a8"
    assert "TimeoutError" in caplog.text


def test_a_move_that_the_rule_set_forbids_is_not_played(fake):
    fake(answer("a7a8q"))
    assert not choice("chess", "6k1/P7/8/8/8/8/8/RNBQKBNR w", rules="house").startswith("a7")


@pytest.mark.skipif(stockfish.find() is None, reason="Stockfish is not installed")
def test_the_real_engine_mates_in_two(monkeypatch, caplog):
    monkeypatch.setitem(LEVELS, 3, Level(nodes=1, depth=1))
    monkeypatch.setitem(STOCKFISH_LEVELS, 3, Level(nodes=20_000))
    assert choice("chess", "r6k/6pp/7N/8/8/1Q6/8/6K1 w") == "b3g8"
    assert not caplog.text


def test_the_engine_ends_with_the_process_that_started_it(fake, tmp_path):
    fake(answer("a1b1"))
    code = f"from tests.games.bots.situations import choice; print(choice('chess', {MATE_IN_ONE!r}))"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[4], timeout=60)
    assert printed.strip() == b"a1b1"
    with (tmp_path / "engine.starts").open() as starts:
        deadline = time.monotonic() + 30
        while is_locked(starts):
            assert time.monotonic() < deadline
            time.sleep(0.01)


def is_locked(file):
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    return False
