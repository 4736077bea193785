import os
from pathlib import Path

import chess.pgn
import pytest

from games.notation import Unreadable, read_games, read_score, scores, write_game

FOLDER = os.environ.get("MESA_GAME_FILES")
pytestmark = pytest.mark.skipif(not FOLDER, reason="MESA_GAME_FILES does not name a folder of real games")


def contents(name):
    return (Path(FOLDER) / name).read_bytes()


def test_the_lidraughts_games_read_whole_and_write_back():
    games = list(read_games(contents("pdn/lidraughts_25.pdn")))
    assert len(games) == 25
    assert sum(len(game.actions) for game in games) == 1179
    assert {(game.game, game.position) for game in games} == {("draughts", None)}
    assert [game.result for game in games].count("1-0") == 11
    again = read_games("".join(map(write_game, games)))
    assert [game.actions for game in again] == [game.actions for game in games]


def test_the_standards_lettered_example_is_one_move():
    [game] = read_games(contents("pdn/standard-alphanumeric.pdn"))
    assert (game.game, game.actions) == ("draughts", ("a3-b4",))


@pytest.mark.parametrize(
    "name",
    ["fen", "gameterminator", "kurnik", "linecomment", "movestrength", "string", "unicode", "variation"],
)
def test_the_standards_other_examples_parse_but_are_not_8x8(name):
    found = list(scores(contents(f"pdn/standard-{name}.pdn")))
    assert found
    for score in found:
        with pytest.raises(Unreadable, match="not 8x8"):
            read_score(score)


@pytest.mark.parametrize(
    "name",
    [
        "anastasian-lewis",
        "chessbase-empty-line",
        "dartchess_lichess-bullet-game",
        "dartchess_wcc_2023_eolcomment",
        "kasparov-deep-blue-1997",
        "molinari-bordais-1979",
        "nepomniachtchi-liren-game1",
        "stockfish-learning",
        "uci-moves",
        "utf8-bom",
    ],
)
def test_chess_files_read_as_python_chess_reads_them(name):
    with (Path(FOLDER) / f"pgn/{name}.pgn").open(encoding="utf-8-sig") as file:
        expected = list(iter(lambda: chess.pgn.read_game(file), None))
    games = list(read_games(contents(f"pgn/{name}.pgn")))
    assert [(game.actions, game.fen, game.result) for game in games] == [
        (
            tuple(move.uci() for move in game.mainline_moves()),
            game.end().board().fen(),
            game.headers["Result"],
        )
        for game in expected
    ]


@pytest.mark.parametrize(
    ("name", "count"), [("leading-whitespace", 4), ("headers-and-moves-on-the-same-line", 3)]
)
def test_oddly_laid_out_files_read(name, count):
    games = read_games(contents(f"pgn/dartchess_{name}.pgn"))
    assert [len(game.actions) for game in games] == [5] * count


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        ("antichess-programfox", "Antichess"),
        ("knightvuillaume-jannlee-zh-lichess", "Crazyhouse"),
        ("cutechess-fischerrandom", "fischerandom"),
    ],
)
def test_variants_are_refused_by_name(name, variant):
    for score in scores(contents(f"pgn/{name}.pgn")):
        with pytest.raises(Unreadable, match=variant):
            read_score(score)
