"""What import-linter cannot hold: that nothing in matches/ asks which game it is."""

import ast
from pathlib import Path

from games.engines import GAMES

ROOT = Path(__file__).parents[1]


def games_named(source):
    """The games that the code has as a string, or imports anything of."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant):
            names.add(node.value)
        elif isinstance(node, ast.ImportFrom):
            names.update((node.module or "").split("."))
        elif isinstance(node, ast.alias):
            names.update(node.name.split("."))
    return names & set(GAMES)


def test_a_game_is_found_however_it_is_named():
    source = (
        "import chess\nfrom games.bots import uno\nfrom games.engines.truco import cards\nx == 'draughts'"
    )
    assert games_named(source) == {"chess", "draughts", "truco", "uno"}


def test_nothing_in_matches_names_a_game():
    found = {path: games_named(path.read_bytes()) for path in (ROOT / "matches").rglob("*.py")}
    assert ROOT / "matches/play/services.py" in found
    assert {path: games for path, games in found.items() if games} == {}
