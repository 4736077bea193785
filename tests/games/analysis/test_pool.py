import os
import time

import pytest

from games.analysis import AnalysisFailed
from games.analysis.pool import Pool
from games.engines import InvalidSetup


@pytest.fixture(scope="module")
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


def test_it_answers_from_a_process_of_the_lowest_priority(pool):
    (line,) = pool.analyse("draughts", position="W:Wf2,h2,a1:Bh4", seconds=0.01).result()
    assert line.actions == ("h2-g3",)
    assert pool.submit(os.nice, 0).result() == 19


def test_a_refusal_arrives_whole(pool):
    with pytest.raises(InvalidSetup) as refusal:
        pool.analyse("draughts", position="W:Wa2:Bb8").result()
    assert (refusal.value.code, refusal.value.params) == ("invalid_position", {"square": "a2"})


@pytest.mark.parametrize(
    "task", [(os._exit, 1), (int, "no number"), (time.sleep, 600)], ids=["crash", "error", "hang"]
)
def test_a_crash_an_error_or_a_hang_is_a_failure_and_the_next_task_runs(pool, task, monkeypatch):
    with monkeypatch.context() as impatient, pytest.raises(AnalysisFailed):
        impatient.setattr(pool, "patience", 0.2 if task[0] is time.sleep else 600)
        pool.submit(*task).result()
    assert pool.submit(abs, -2).result() == 2


def test_closing_fails_the_running_task_and_cancels_the_waiting_one():
    pool = Pool(1)
    pool.submit(abs, 0).result()
    running, waiting = pool.submit(time.sleep, 600), pool.submit(abs, -2)
    while not running.running():
        time.sleep(0.01)
    pool.close()
    assert waiting.cancelled()
    with pytest.raises(AnalysisFailed):
        running.result()
