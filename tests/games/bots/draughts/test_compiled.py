"""The compiled engine, against the rules engine and against searches that are too plain to be wrong.

They are all in this file, so that a parallel run compiles as seldom as it can.
"""

import math
import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from random import Random

import psutil
import pytest

from games.analysis import PROVEN, analyse, engine_for
from games.analysis.asking import replay
from games.analysis.puzzles import find_puzzles, starter_puzzles
from games.bots.deepening import INFINITY, WIN, Budget, Spent
from games.bots.draughts import compiled
from games.engines import resolve, start
from games.engines.draughts import START, DraughtsState, Position, legal_moves, play, read_fen, write_fen
from games.engines.draughts.board import CROWNING_ROW, NAMES
from games.engines.draughts.endings import ENDING_LIMIT, ending_count, in_five_move_ending
from tests.games.bots.situations import choice
from tests.support.clients import Client
from tests.support.server import PATIENCE, Server

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("damas_engine")]

ROOT = Path(__file__).parents[4]
THERE_AND_BACK = "c1-d2 f8-e7 d2-c1 e7-f8 "
SHOT = "W:Wa1,a3,b2,c1,e1,g1,g3:Ba5,a7,b8,d8,e5,g7,h6"


@pytest.fixture(scope="module")
def engine(damas_engine):
    """The engine's functions, callable from Python."""
    import numpy as np
    from numba import njit

    from games.bots.draughts.compiled import endings, moves, search
    from games.bots.draughts.compiled.jit import pointer

    memory = np.zeros(moves.MOST_MOVES, np.int64)
    list_moves = njit(lambda memory, a, b, c: moves.list_moves(pointer(memory), 0, a, b, c))
    look_up = njit(lambda tables, a, b, c, ending: endings.look_up(pointer(tables), a, b, c, ending))
    tables = search.tables()

    class Engine:
        Search, turn = search.Search, staticmethod(search.for_the_mover)
        in_ending = staticmethod(endings.in_five_move_ending)

        @staticmethod
        def children(*position):
            listed = memory[: list_moves(memory, *position)].tolist()
            return [moves.play(*position, move) for move in listed]

        @staticmethod
        def look_up(position, ending):
            return look_up(tables, *search.for_the_mover(position), -1 if ending is None else ending)

    return Engine


def random_position(rng, white, black, crowned):
    squares = rng.sample(sorted(NAMES), white + black)
    sides = sum(squares[:white]), sum(squares[white:])
    kings = sum(square for square in squares if rng.random() < crowned)
    return Position(*sides, kings | sides[0] & CROWNING_ROW[0] | sides[1] & CROWNING_ROW[1], rng.randrange(2))


def small_positions(seed, count):
    rng = Random(seed)
    forces = [(1, 1), (2, 1), (1, 2), (2, 2), (2, 2), (3, 1), (1, 3)]
    return [random_position(rng, *rng.choice(forces), rng.choice([0.3, 0.9])) for _ in range(count)]


def best(position, played="", rules=None, seconds=0.03):
    return analyse("draughts", rules, position, played.split(), seconds, steady=True)[0]


def test_a_new_process_loads_the_engine_from_the_cache():
    code = (
        "from games.analysis import analyse; print(analyse('draughts', position=input())[0].actions[0]);"
        "from games.bots.draughts.compiled.alphabeta import negamax; print(len(negamax.stats.cache_hits))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], input=SHOT, text=True, cwd=ROOT)
    assert printed.split() == ["a3-b4", "1"]


def test_perft(engine):
    def leaves(position, depth):
        return sum(leaves(child, depth - 1) for child in engine.children(*position)) if depth else 1

    assert [leaves(engine.turn(read_fen(START)), depth) for depth in (1, 2, 3, 4, 5, 6)] == [
        7, 49, 302, 1469, 7473, 37628,
    ]  # fmt: skip


def test_moves_and_five_move_endings_match_the_rules_engine_on_random_positions(engine):
    rng = Random(1)
    crowded = [
        random_position(rng, rng.randint(1, 12), rng.randint(1, 12), rng.random()) for _ in range(5_000)
    ]
    for position in crowded + small_positions(2, 3_000):
        expected = {engine.turn(play(position, move)) for move in legal_moves(position)}
        assert set(engine.children(*engine.turn(position))) == expected, write_fen(position)
        assert engine.in_ending(*engine.turn(position)) == in_five_move_ending(position), write_fen(position)


def test_each_table_entry_follows_from_those_after_its_moves_by_the_rules_engine(engine):
    rng, longest = Random(3), 0
    for position in small_positions(4, 6_000):
        ending = rng.randrange(ENDING_LIMIT) if in_five_move_ending(position) else None
        children = [play(position, move) for move in legal_moves(position)]
        results = [engine.look_up(child, ending_count(child, ending)) for child in children]
        wins = [-result for result in results if result < 0]
        expected = min(wins) if wins else 0 if 0 in results else -2 - max(results, default=-1)
        assert engine.look_up(position, ending) == expected, (write_fen(position), ending)
        longest = max(longest, expected)
    assert longest > 30


def test_the_tables_agree_with_a_plain_search(engine):
    @cache
    def wins(position, ending, plies):
        children = [play(position, move) for move in legal_moves(position)] if ending != ENDING_LIMIT else []
        return plies > 0 and any(loses(child, ending_count(child, ending), plies - 1) for child in children)

    def loses(position, ending, plies):
        children = [play(position, move) for move in legal_moves(position)]
        if children and (ending == ENDING_LIMIT or not plies):
            return False
        return all(wins(child, ending_count(child, ending), plies - 1) for child in children)

    rng, found = Random(5), set()
    for position in small_positions(6, 150):
        ending = rng.randrange(ENDING_LIMIT) if in_five_move_ending(position) else None
        result = engine.look_up(position, ending)
        searched = wins(position, ending, 5), loses(position, ending, 4)
        assert searched == (0 < result <= 5, -5 <= result < 0), (write_fen(position), ending)
        found.add(searched)
    assert len(found) == 3


def test_a_win_is_a_draw_when_the_five_moves_run_out_first(engine):
    endings = filter(in_five_move_ending, small_positions(7, 20_000))
    position = next(p for p in endings if (engine.look_up(p, 5), engine.look_up(p, 6)) == (5, 0))

    def score(ending_before):
        state = DraughtsState(position, False, ending_before=ending_before)
        search = engine.Search(state, False, Budget(10_000, math.inf), endings=False)
        return max(search.value(move, 8, -INFINITY, INFINITY) for move in state.moves)

    assert score(4) == WIN - 5
    assert score(5) < PROVEN


def test_three_kings_beat_one_only_off_the_long_diagonal_and_the_win_is_played_out():
    assert best("W:WKc1,Ke1,Kg1:BKh8").score == 0
    position, played = "W:WKa1,Kc1,Ke1:BKb8", ""
    promised = WIN - best(position).score
    for _ in range(promised):
        played += f" {best(position, played, seconds=0.001).actions[0]}"
    assert replay(resolve("draughts", position=position), played.split())[-1].outcome.winners == (0,)


@pytest.mark.parametrize("rules", ["brazilian", "house"])
def test_it_gives_one_man_to_take_three(rules):
    assert not engine_for("draughts").quick
    assert best(SHOT, rules=rules).actions[:3] == ("a3-b4", "a5xc3", "b2xd4xf6xh8")


def test_only_a_third_repetition_saves_a_lost_game_and_not_under_house_rules():
    losing = "W:WKc1,Kg1,a3,h2,h4,a5:BKf8"
    assert best(losing, "c1-d2 f8-e7 d2-c1").score < -100
    saved = best(losing, THERE_AND_BACK + "c1-d2 f8-e7 d2-c1")
    assert (saved.actions, saved.score) == (("e7-f8",), 0)
    assert best(losing, THERE_AND_BACK + "c1-d2 f8-e7 d2-c1", "house").score < -100


def test_under_house_rules_the_count_wins_for_the_side_with_more_pieces():
    played = THERE_AND_BACK * 9 + "c1-d2 f8-e7"
    assert best("W:WKc1,a1:BKf8", played, "house").score == WIN - 2
    assert best("W:WKc1,a1,g1:BKf8,b8", played + " d2-c1", "house").actions[0].startswith("b8-")


def test_the_start_is_level_and_a_man_is_worth_about_a_hundred():
    assert abs(best(START).score) < 25
    assert 60 < best(START.replace("g7,", "")).score < 250


def test_the_deadline_stops_a_search_that_would_never_end(engine):
    state = start("draughts")
    search = engine.Search(state, False, Budget(1 << 60, 0.05))
    with pytest.raises(Spent):
        for depth in (8, 12, 60):
            search.value(state.moves[0], depth, -INFINITY, INFINITY)


def test_the_strongest_bot_varies_its_opening_among_sound_moves(monkeypatch):
    from games.bots import deepening, draughts

    monkeypatch.setitem(draughts.COMPILED_LEVELS, 29, deepening.Level(nodes=50_000))
    scores = {line.actions[0]: line.score for line in analyse("draughts", seconds=0.1, lines=7, steady=True)}
    openings = {choice("draughts", level=29, seed=seed) for seed in range(20)}
    assert len(openings) >= 3
    assert min(scores[move] for move in openings) > max(scores.values()) - 30


def test_a_missed_shot_becomes_a_puzzle():
    before = "B" + SHOT[1:].replace("e5", "f6")
    (puzzle,) = find_puzzles("draughts", position=before, actions=["f6-e5", "g3-h4"])
    assert (puzzle.position, puzzle.solution) == (SHOT, ("a3-b4", "a5xc3", "b2xd4xf6xh8"))
    assert {"shot", "long_capture", "promotion"} <= set(puzzle.themes)


def test_a_live_bot_plays_on_without_the_engine_until_it_is_compiled(tmp_path):
    code = (
        "import sys; from tests.games.bots.situations import choice;"
        "print(choice('draughts', input(), level=29, seconds=5), 'numba' in sys.modules)"
    )
    fresh = os.environ | {"MESA_ENGINE_DIR": str(tmp_path)}
    printed = subprocess.check_output(
        [sys.executable, "-c", code], input=SHOT, text=True, cwd=ROOT, env=fresh
    )
    assert printed.split() == ["a3-b4", "False"]


def test_serve_prepares_the_engine_in_the_background_and_only_its_bots_load_numba():
    def has_numba(process):
        return any("llvmlite" in region.path for region in process.memory_maps())

    def wait_for(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, server.output
            time.sleep(0.2)

    def a_bot_has_loaded_it():
        ana.get(f"matches/{match['id']}/hint/")
        return any(has_numba(child) for child in web.children() if "spawn_main" in " ".join(child.cmdline()))

    compiled.compiled_mark().unlink()
    with Server(env={name: os.environ[name] for name in ("MESA_DAMAS_ENGINE", "MESA_ENGINE_DIR")}) as server:
        web, ana = psutil.Process(server.process.pid), Client.registered(server, "ana")
        wait_for(compiled.compiled_mark().exists)
        match = ana.post("matches/", {"game": "draughts", "bots": [29], "seat": 0, "position": SHOT})
        wait_for(a_bot_has_loaded_it)
        assert ana.get(f"matches/{match['id']}/hint/") == {"action": "a3-b4"}
        assert not has_numba(web)


def test_a_sample_of_the_starter_puzzles_has_one_winning_move_at_every_step():
    for puzzle in starter_puzzles("draughts")[::40]:
        for ply in range(0, len(puzzle.solution), 2):
            first, *others = analyse("draughts", None, puzzle.position, puzzle.solution[:ply], 0.1, 2, True)
            assert first.actions[0] == puzzle.solution[ply], puzzle
            assert all(other.score < 100 for other in others), puzzle
