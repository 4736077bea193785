import io
import random

import chess.pgn
import pytest

from games.engines import start
from games.notation import Record, read_games, write_game

SETUPS = [
    ("chess", "standard", None),
    ("chess", "house", "4k3/PP4pp/8/8/8/8/pp4PP/3QK3 b - - 3 17"),
    ("draughts", "brazilian", None),
    ("draughts", "house", "B:WKa1,c1,Kg1:Bb8,Kf8,h6"),
]


def played(game, rules, position, seed):
    state, actions, choose = start(game, rules, position=position), [], random.Random(seed).choice
    while state.to_act and len(actions) < 80:
        actions.append(choose(state.legal(state.to_act[0])))
        state = state.apply(state.to_act[0], actions[-1])
    return Record(game, rules, {}, tuple(actions), position, "0-1", state.view(None)["fen"])


@pytest.mark.parametrize("setup", SETUPS)
def test_what_is_written_reads_back_the_same(setup):
    records = [played(*setup, seed) for seed in range(8)]
    for record, again in zip(records, read_games("".join(map(write_game, records))), strict=True):
        for name in ("game", "rules", "actions", "position", "result", "fen", "warning"):
            assert getattr(again, name) == getattr(record, name)


def test_python_chess_reads_our_pgn():
    record = played(*SETUPS[0], seed=1)
    game = chess.pgn.read_game(io.StringIO(write_game(record)))
    assert (game.errors, game.end().board().fen()) == ([], record.fen)


@pytest.mark.parametrize(
    "name", ['"] 1. d4 [Event "x', "a\\", '\\"', "{(;%", " Zé\xa0–“高” ", "1-0", '[FEN "W:W50:B1"]', ""]
)
def test_any_name_reads_back(name):
    [game] = read_games(write_game(Record("draughts", "brazilian", {"White": name}, ["c3-d4"])).encode())
    assert (game.tags["White"], game.actions) == (name, ("c3-d4",))


def test_a_line_break_in_a_name_cannot_start_a_tag():
    [game] = read_games(write_game(Record("chess", "standard", {"White": 'a\n[Black "b"]\0'}, [])))
    assert (game.tags["White"], game.tags["Black"]) == ('a [Black "b"] ', "?")


def test_a_rook_move_that_could_be_the_kings_reads_back():
    record = Record("chess", "standard", {}, ["a1d1"], "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
    assert next(read_games(write_game(record))).actions == ("a1d1",)


def test_pdn_writes_the_whole_route():
    text = write_game(Record("draughts", "brazilian", {}, ["g1xe3xg5xd8"], "W:WKg1:Be7,f4,h4,f2,e5"))
    assert text.endswith('[GameType "26,W,8,8,A0,0"]\n\n1. g1xe3xg5xd8 *\n\n')
