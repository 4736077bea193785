"""Our files, read and judged by gacrux's own command-line checkers."""

import json
import random
import sys
from dataclasses import replace
from datetime import date

import networkx
import pytest
from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

from tests.tournaments.formats.playing import field, played
from tournaments.exports import trf
from tournaments.formats import FORMATS
from tournaments.formats.contest import Contest, Entrant, Meeting


def written(name, contest):
    names = {entry: f"João d’Ávila 李 {entry}" for entry in contest.seeds}
    return trf.write(trf.Heading("Copa São João", name, date(2026, 6, 24), date(2026, 6, 25)), contest, names)


@pytest.fixture
def check(tmp_path, monkeypatch):
    def run(checker, text):
        source, report = tmp_path / "in.trf", tmp_path / "out.json"
        source.write_bytes(text.encode("ascii"))
        monkeypatch.setattr(sys, "argv", ["checker", "-c", "-i", str(source), "-o", str(report)])
        program = checker()
        program.common_main()
        return json.loads(report.read_text())[program.resulttype]

    return run


def assert_same_standings(verdict, name, contest):
    assert verdict["check"]
    theirs = {
        row["cid"]: [float(value or 0) for value in row["tiebreakScore"]] for row in verdict["competitors"]
    }
    ours = FORMATS[name].standings(contest)
    assert theirs == {contest.seeds[row.entry]: [row.points, *row.tiebreaks.values()] for row in ours}


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 200), marks=pytest.mark.slow)])
def test_random_swiss_tournaments_pass_both_checkers(check, seeds):
    for seed in seeds:
        rng = random.Random(seed)
        contest = played(rng, "swiss", field(rng, rng.randint(4, 16), rounds=rng.randint(3, 6)))
        text = written("swiss", contest)
        pairings = check(pairingchecker, text)
        assert pairings["check"], seed
        assert pairings["roundpairing"], seed
        assert_same_standings(check(tiebreakchecker, text), "swiss", contest)


def test_a_field_with_no_draws_is_paired_by_the_shortcut_just_as_by_brute_force(check, monkeypatch):
    """Round 3 of 44 has score groups of 11, 22 and 11, and the middle one takes a floater."""
    rng, matched = random.Random(1), []
    contest, match = field(rng, 44, rounds=3), networkx.min_weight_matching
    monkeypatch.setattr(
        networkx, "min_weight_matching", lambda graph: matched.append(len(graph)) or match(graph)
    )
    while meetings := FORMATS["swiss"].next_round(contest):
        decided = (meeting._replace(result=rng.choice(["1-0", "0-1"])) for meeting in meetings)
        contest = replace(contest, meetings=(*contest.meetings, *decided))
    assert max(matched) < 34
    assert check(pairingchecker, written("swiss", contest))["check"]
    assert max(matched) >= 34


@pytest.mark.parametrize("double", [False, True])
def test_round_robins_pass_the_tie_break_checker(check, double):
    for seed in range(10):
        rng = random.Random(seed)
        contest = played(rng, "round_robin", field(rng, rng.randint(3, 8), double=double))
        assert_same_standings(check(tiebreakchecker, written("round_robin", contest)), "round_robin", contest)


def test_the_checker_catches_swapped_colours(check):
    rng = random.Random(1)
    contest = played(rng, "swiss", field(rng, 10, rounds=3), calm=True)
    *rest, last = contest.meetings
    wrong = replace(contest, meetings=(*rest, last._replace(entries=last.entries[::-1])))
    assert not check(pairingchecker, written("swiss", wrong))["check"]


def test_a_round_before_a_late_entry_is_not_a_forfeit():
    entrants = (Entrant(1, 1800), Entrant(2), Entrant(3))
    meetings = (Meeting(1, 1, (1, 2), "+-"), Meeting(2, 1, (3, 1), "1/2-1/2"), Meeting(2, 2, (2,), "+-"))
    lines = written("swiss", Contest(entrants, meetings, rounds=2)).splitlines()
    assert [line[91:] for line in lines[-3:]] == [
        "   2 w +     3 b =",
        "   1 b -  0000 - U",
        "0000 - Z     1 w =",
    ]
    assert (lines[-3][14:47].strip(), lines[-3][48:52], lines[-3][80:84]) == ("Joao dAvila 1", "1800", " 1.5")
