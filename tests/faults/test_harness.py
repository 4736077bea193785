import subprocess
import sys

import pytest
from django.conf import settings

from benchmarks.faults import cups
from benchmarks.faults.checks import Line, Stored, problems
from benchmarks.faults.players import Ledger
from benchmarks.faults.stack import missing_programs

END = {"seq": 1, "outcome": {"winners": [1], "reason": "resignation"}}
LINE = Line("m", 0, 0, "resign", 0, "player")
BOT_LINE = LINE._replace(source="bot", seat=1)


@pytest.mark.slow
@pytest.mark.skipif(missing_programs(sqlite=False), reason="It needs PostgreSQL, Redis and prlimit")
def test_a_short_run_loses_nothing():
    command = [sys.executable, "-m", "benchmarks.faults", "--faults=6", "--actions=500", "--minutes=10"]
    done = subprocess.run(command, cwd=settings.BASE_DIR, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Faults: 6 " in done.stdout
    assert all(f"'{name}': " in done.stdout for name in ("swiss", "knockout", "round_robin", "arena"))
    assert "'unavailable': " in done.stdout


@pytest.mark.parametrize(
    ("lines", "ending", "expected"),
    [
        ([LINE], (1, [1], "resignation"), None),
        ([], (1, [1], "resignation"), "Acknowledged, but not in the log"),
        ([LINE, LINE._replace(seq=1)], (1, [1], "resignation"), "Applied 2 times"),
        ([LINE, LINE._replace(seq=1, seat=1)], (1, [1], "resignation"), "In the log, but never sent"),
        ([LINE, BOT_LINE, BOT_LINE], (1, [1], "resignation"), "A bot acted 2 times"),
        ([LINE, LINE._replace(source="timer")], (1, [1], "resignation"), "The timer played"),
        ([LINE], (1, [1], "timeout"), "Lost on time"),
        ([LINE], (2, [1], "resignation"), "A player at m was left with"),
    ],
)
def test_each_check_can_fail(lines, ending, expected):
    ledger = Ledger({LINE[:4]}, {LINE[:4]}, {"m": {"token": END}})
    found = list(problems(ledger, Stored(lines, {"m": ending})))
    assert found[0].startswith(expected) if expected else found == []


@pytest.mark.parametrize(
    ("matches", "opened", "points", "expected"),
    [
        (["m"], ["m"], 1, None),
        (["m"], ["m", "twin"], 1, "lists 1 matches, and opened 2"),
        (["twin", "m"], ["m", "twin"], 1, "has 2 matches"),
        (["m"], ["m"], 2, "gives the points"),
    ],
)
def test_each_check_of_a_tournament_can_fail(matches, opened, points, expected):
    pairing = {"id": 1, "entries": [7, 8], "matches": matches, "result": "1-0"}
    found = list(cups.problems(cups.Held("t", "swiss", [pairing], {7: points, 8: 0}, {"m": {7}}), opened))
    assert expected in found[0] if expected else found == []
