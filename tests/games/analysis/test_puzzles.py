import pytest

from games.analysis import analyse
from games.analysis.puzzles import THEMES, find_puzzles, starter_puzzles
from games.analysis.puzzles.finding import describe, standard_for
from games.bots.chess import stockfish

GAMES = ["chess", "draughts"]
needs_stockfish = pytest.mark.skipif(stockfish.find() is None, reason="Stockfish is not installed")


@pytest.fixture(autouse=True, scope="module")
def no_engine_left():
    yield
    stockfish.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_new_site_has_five_hundred_different_puzzles_of_every_kind(game):
    puzzles = starter_puzzles(game)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles) >= 500
    themes = {theme for puzzle in puzzles for theme in puzzle.themes}
    assert {"combination", "endgame", "sacrifice", {"chess": "mate", "draughts": "shot"}[game]} <= themes
    assert themes <= THEMES.keys()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_solution_is_legal_ends_on_the_solver_and_has_the_themes_of_today(game):
    for puzzle in starter_puzzles(game):
        assert len(puzzle.solution) % 2 == 1
        assert describe(game, puzzle.position, puzzle.solution) == puzzle


@pytest.mark.slow
@needs_stockfish
def test_a_sample_of_chess_puzzles_has_one_winning_move_at_every_step():
    for puzzle in starter_puzzles("chess")[::60]:
        for ply in range(0, len(puzzle.solution), 2):
            best, *others = analyse(
                "chess", None, puzzle.position, puzzle.solution[:ply], 0.1, 2, steady=True
            )
            assert best.actions[0] == puzzle.solution[ply], puzzle
            assert all(other.score < standard_for("chess").winning for other in others), puzzle


@needs_stockfish
def test_a_blunder_in_a_game_leaves_a_puzzle_whether_or_not_it_was_punished():
    (puzzle,) = find_puzzles("chess", position="4k3/r5pp/8/3N4/8/8/4PPPP/6K1 b", actions=["a7a8", "h2h3"])
    assert (puzzle.solution[0], puzzle.solution[2:]) == ("d5c7", ("c7a8",))
    assert "fork" in puzzle.themes


@needs_stockfish
def test_a_position_with_two_winning_moves_is_no_puzzle():
    one_rook, two_rooks = "7k/1r3ppp/8/8/8/8/5PPP/R5K1 b", "7k/1r3ppp/8/8/8/8/5PPP/R2R2K1 b"
    assert [puzzle.solution for puzzle in find_puzzles("chess", None, one_rook, ["b7b2"])] == [
        ("a1a8", "b2b8", "a8b8")
    ]
    assert find_puzzles("chess", None, two_rooks, ["b7b2"]) == []


def test_a_quick_engine_confirms_nothing(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", "off")
    assert find_puzzles("chess", None, "7k/1r3ppp/8/8/8/8/5PPP/R5K1 b", ["b7b2"]) == []


@pytest.mark.parametrize(
    ("position", "solution", "themes"),
    [
        ("r6k/6pp/7N/8/8/1Q6/8/6K1 w", "b3g8 a8g8 h6f7", {"mate", "mate_in_2", "sacrifice", "endgame"}),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", {"mate", "mate_in_1", "back_rank", "endgame"}),
        ("7q/8/8/4k3/8/8/8/2B1K3 w", "c1b2 e5e4 b2h8", {"combination", "skewer", "endgame"}),
        # An exchange of queens in between is no sacrifice.
        (
            "rnbqk1nr/1p3ppp/p3p3/2bp4/P1B1P3/5N2/1PP2PPP/RNBQK2R b KQkq",
            "d5c4 d1d8 e8d8",
            {"combination"},
        ),
    ],
)
def test_chess_themes(position, solution, themes):
    assert set(describe("chess", position, solution.split()).themes) == themes
