import subprocess
import sys
from pathlib import Path

import pytest

from games.analysis import MOST_ACTIONS, PROVEN, AnalysisFailed, analyse, engine_for
from games.analysis.asking import replay
from games.bots.chess import stockfish
from games.engines import GAMES, RuleError, resolve

RULE_SETS = [(game, rules) for game in ("chess", "draughts") for rules in GAMES[game].rule_sets]
BRIEFLY = {"seconds": 0.02, "steady": True}
SHOT = "W:Wa1,a3,b2,c1,e1,g1,g3:Ba5,a7,b8,d8,e5,g7,h6"


@pytest.fixture(autouse=True)
def quick_engines(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", "off")
    yield
    stockfish.close()


@pytest.fixture(params=["built in", "Stockfish"])
def either_chess_engine(request, monkeypatch, quick_engines):
    if request.param == "Stockfish":
        monkeypatch.delenv("MESA_STOCKFISH")
        if stockfish.find() is None:
            pytest.skip("Stockfish is not installed")
    assert engine_for("chess").quick == (request.param == "built in")


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_lines_are_legal_different_and_best_first(game, rules):
    first = {"chess": "e2e4", "draughts": "c3-d4"}[game]
    lines = analyse(game, rules, None, [first], lines=3, **BRIEFLY)
    assert len({line.actions[0] for line in lines}) == 3
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for line in lines:
        assert len(replay(resolve(game, rules), [first, *line.actions])) == len(line.actions) + 2


def test_a_damas_line_shows_the_whole_shot():
    (line,) = analyse("draughts", position=SHOT, **BRIEFLY)
    assert line.actions[:3] == ("a3-b4", "a5xc3", "b2xd4xf6xh8")
    assert 100 < line.score < PROVEN


def test_a_mate_is_proven_and_counted_in_plies_for_the_side_to_move(either_chess_engine):
    smothered = "r6k/6pp/7N/8/8/1Q6/8/6K1 w"
    (line,) = analyse("chess", position=smothered, seconds=0.2, steady=True)
    assert (line.actions, line.score) == (("b3g8", "a8g8", "h6f7"), 100_000 - 3)
    (reply,) = analyse("chess", position=smothered, actions=["b3g8"], lines=4, **BRIEFLY)
    assert reply.score == 2 - 100_000


def test_a_mate_by_a_promotion_that_the_house_forbids_is_no_mate(either_chess_engine):
    def mated_at_once(rules):
        lines = analyse("chess", rules, "7k/P5pp/8/p7/8/8/BPPPPP2/RRQNKNB1 b", lines=5, **BRIEFLY)
        return [line.actions[0] for line in lines if line.score == 2 - 100_000]

    assert (mated_at_once("standard"), mated_at_once("house")) == (["a5a4"], [])


def test_a_finished_game_has_no_lines():
    assert analyse("chess", actions=["f2f3", "e7e5", "g2g4", "d8h4"]) == []


@pytest.mark.parametrize("game", ["chess", "draughts"])
def test_with_no_time_to_speak_of_the_answer_is_still_searched(game):
    position, best = {"chess": ("7k/8/8/8/8/q7/8/RK6 w", "a1a3"), "draughts": (SHOT, "a3-b4")}[game]
    assert analyse(game, position=position, seconds=1e-9)[0].actions[0] == best


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ({"game": "truco"}, "not_analysed"),
        ({"rules": "turkish"}, "unknown_rules"),
        ({"position": "W:Wa2:Bb8"}, "invalid_position"),
        ({"game": "chess", "position": "8/8/8/8/8/8/8/K7 w"}, "invalid_position"),
        ({"position": "W:Wc3:Bd4", "actions": ["c3xe5", "e5-f6"]}, "game_over"),
        ({"actions": "c3-d4"}, "invalid_actions"),
        ({"actions": ["c3-d4"] * (MOST_ACTIONS + 1)}, "too_long"),
        ({"seconds": 0}, "invalid_seconds"),
        ({"seconds": float("nan")}, "invalid_seconds"),
        ({"seconds": 61}, "invalid_seconds"),
        ({"lines": 0}, "invalid_lines"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(question, code):
    with pytest.raises(RuleError) as refusal:
        analyse(**{"game": "draughts"} | question)
    assert refusal.value.code == code


def test_an_illegal_move_is_named():
    with pytest.raises(RuleError, match="action 2: 'c3-b4'"):
        analyse("draughts", actions=["c3-d4", "c3-b4"])


def test_a_broken_engine_raises_rather_than_answers(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", "/bin/false")
    with pytest.raises(AnalysisFailed):
        analyse("chess")


def test_asking_which_engine_answers_loads_neither_numba_nor_django():
    code = (
        "import sys, games.analysis.pool, games.bots.pool; from games.analysis import engine_for;"
        "engine_for('draughts'); engine_for('chess'); print({'numba', 'numpy', 'django'} & set(sys.modules))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).strip()
        == b"set()"
    )
