import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from tests.tournaments.formats.playing import any_result, field, play, played
from tournaments.formats import FORMATS, apart, arena, knockout, results, series, swiss
from tournaments.formats.contest import Meeting


def seated(meetings):
    return Counter(entry for meeting in meetings for entry in meeting.entries)


@pytest.mark.parametrize("name", ["swiss", "round_robin", "knockout", "heats"])
def test_every_format_ends_seats_nobody_twice_and_ranks_everyone(name):
    for seed in range(10):
        rng = random.Random(seed)
        start = field(rng, rng.randint(2, 14), rounds=5, heat_size=rng.randint(3, 5), third_place=seed % 2)
        for contest, meetings in play(rng, name, start):
            assert set(seated(meetings).values()) <= {1}
            assert all(len(contest.staying & {*m.entries}) > 1 for m in meetings if m.result is None)
            assert meetings == FORMATS[name].next_round(contest)
        assert 1 <= contest.round <= FORMATS[name].rounds(start)
        rows = FORMATS[name].standings(contest)
        assert sorted(row.entry for row in rows) == sorted(contest.seeds)
        assert all(row.rank in (place, rows[place - 2].rank) for place, row in enumerate(rows, 1))
        assert sum(row.points for row in rows) == sum(
            m.points_of(e) for m in contest.meetings for e in m.entries
        )


def test_a_swiss_repeats_no_game_gives_no_second_bye_and_no_point_for_leaving():
    for seed in range(12):
        rng = random.Random(seed)
        for contest, meetings in play(rng, "swiss", field(rng, rng.randint(3, 13), rounds=6)):
            assert not meetings or set(seated(meetings)) == contest.staying
        games = [m for m in contest.meetings if len(m.entries) == 2 and m.result not in results.UNPLAYED]
        assert set(Counter(frozenset(m.entries) for m in games).values()) <= {1}
        byes = [m for m in contest.meetings if len(m.entries) == 1 and m.result == results.FULL_BYE]
        assert set(seated(byes).values()) <= {1}


def test_four_entries_cannot_play_five_swiss_rounds():
    contest = field(random.Random(0), 4, rounds=5)
    while meetings := swiss.next_round(contest):
        contest = replace(
            contest, meetings=(*contest.meetings, *(m._replace(result="1-0") for m in meetings))
        )
    assert contest.round == 3


@pytest.mark.slow
def test_a_swiss_that_is_slow_to_pair_is_paired_in_groups(monkeypatch, caplog):
    rng = random.Random(2)
    contest = replace(played(rng, "swiss", field(rng, 131, rounds=1), calm=True), rounds=5)
    monkeypatch.setattr(apart, "PATIENCE_SECONDS", 0)
    meetings = apart.next_round("swiss", contest)
    assert "paired in groups" in caplog.text
    assert seated(meetings) == dict.fromkeys(contest.seeds, 1)
    assert [len(m.entries) for m in meetings] == [2] * 65 + [1]
    games = {frozenset(m.entries) for m in contest.meetings if m.result not in results.UNPLAYED}
    assert not games & {frozenset(m.entries) for m in meetings}


def test_a_swiss_has_a_usual_length():
    assert [swiss.usual_rounds(size) for size in (2, 3, 4, 6, 9, 30, 500)] == [1, 3, 3, 3, 5, 6, 10]


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("size", range(2, 12))
def test_in_a_round_robin_all_meet_all_with_even_colours(size, double):
    rng = random.Random(size)
    start = field(rng, size, double=double)
    contest = played(rng, "round_robin", start, calm=True)
    games = [m.entries for m in contest.meetings if len(m.entries) == 2]
    assert Counter(map(frozenset, games)) == {
        frozenset(p): 1 + double for p in combinations(contest.seeds, 2)
    }
    assert len(set(games)) == len(games)
    for entry in contest.seeds:
        colours = "".join("wb"[pair.index(entry)] for pair in games if entry in pair)
        assert abs(colours.count("w") - colours.count("b")) <= 1
        assert size < 5 or ("www" not in colours and "bbb" not in colours)
    assert all(m.points_of(m.entries[0]) == 0 for m in contest.meetings if len(m.entries) == 1)
    at_once = FORMATS["round_robin"].next_round(replace(start, all_at_once=True))
    assert [m[:3] for m in at_once] == [m[:3] for m in contest.meetings]


@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 13, 33, 500])
def test_when_the_better_seed_always_wins_a_knockout_ends_in_seed_order(size):
    contest = field(random.Random(size), size, third_place=True)
    while meetings := knockout.next_round(contest):
        best = [m.entries.index(contest.by_seed(m.entries)[0]) for m in meetings]
        won = [
            m._replace(result=m.result or results.won_by(p, 2)) for m, p in zip(meetings, best, strict=True)
        ]
        contest = replace(contest, meetings=(*contest.meetings, *won))
    rows = knockout.standings(contest)
    assert [row.entry for row in rows] == list(contest.seeds)
    assert [row.rank for row in rows[:6]] == [1, 2, 3, 4, 5, 5][:size]
    byes = [contest.seeds[m.entries[0]] for m in contest.of_round(1) if len(m.entries) == 1]
    assert sorted(byes) == list(range(1, 2**contest.round - size + 1))


@pytest.mark.parametrize("name", ["knockout", "heats"])
def test_only_winners_go_on(name):
    for seed in range(60):
        rng = random.Random(seed)
        for contest, meetings in play(rng, name, field(rng, rng.randint(2, 40), heat_size=rng.randint(3, 6))):
            if contest.round:
                assert set(seated(meetings)) <= {m.winner for m in contest.of_round(contest.round)}
            if name == "heats" and meetings:
                sizes = [len(m.entries) for m in meetings]
                assert 2 <= min(sizes) <= max(sizes) <= min(contest.heat_size, min(sizes) + 1)
        last = contest.of_round(contest.round)
        if len(last) == 1 and last[0].winner:
            assert [row.entry for row in FORMATS[name].standings(contest) if row.rank == 1] == [
                last[0].winner
            ]


def test_an_arena_pairs_all_who_are_free_and_nobody_else():
    for seed in range(10):
        rng = random.Random(seed)
        contest = field(rng, rng.choice([2, 4, 7, 50]))
        for _ in range(12):
            waiting = {
                entry: arena.PATIENCE_SECONDS + rng.random() for entry in contest.seeds if rng.random() < 0.7
            }
            free = set(waiting) - set(seated(m for m in contest.meetings if not m.result))
            new = arena.pair(contest, waiting)
            assert set(seated(new)) <= free
            assert len(seated(new)) == 2 * len(new) == len(free) - len(free) % 2
            meetings = [
                m._replace(result=any_result(rng, m)) if not m.result and rng.random() < 0.6 else m
                for m in (*contest.meetings, *new)
            ]
            contest = replace(contest, meetings=tuple(meetings))
        points = [row.points for row in arena.standings(contest)]
        assert points == sorted(points, reverse=True)


def test_in_a_small_arena_two_meet_again_after_a_moment_with_colours_swapped():
    contest = field(random.Random(0), 4)
    a, b, c, d = contest.seeds
    contest = replace(contest, meetings=(Meeting(1, 1, (a, b), "1-0"), Meeting(1, 2, (c, d))))
    assert arena.pair(contest, {a: 0, b: 0}) == []
    assert arena.pair(contest, {a: arena.PATIENCE_SECONDS, b: 0}) == [Meeting(1, 3, (b, a))]


@pytest.mark.parametrize(
    ("rules", "games", "expected"),
    [
        ((1, None), "1/2-1/2", "1/2-1/2"),
        ((3, "playoff"), "1-0", None),
        ((3, "playoff"), "1-0 1-0", "1-0"),
        ((3, "playoff"), "1-0 1/2-1/2", None),
        ((3, "playoff"), "1-0 -+", "-+"),
        ((2, "playoff"), "1-0 0-1", None),
        ((2, "playoff"), "1-0 0-1 1-0", "1-0"),
        ((1, "playoff"), "1/2-1/2 1/2-1/2", None),
        ((1, "playoff"), "1/2-1/2 1/2-1/2 1/2-1/2", "0-1"),
        ((2, "seed"), "1-0 0-1", "0-1"),
    ],
)
def test_a_series_is_settled(rules, games, expected):
    assert series.result(series.Rules(*rules), games.split(), seeds=[5, 2]) == expected
