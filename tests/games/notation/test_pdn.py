import pytest

from games.engines import start
from games.notation import Unreadable, read_games

OPENING = ("c3-d4", "f6-e5", "d4xf6", "g7xe5")
TWO_ROUTES = '[FEN "W:WKg1:Be7,f4,h4,f2,e5"]'


def read(text):
    [game] = read_games(text)
    return game


@pytest.mark.parametrize(
    "moves",
    [
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5",
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5 0-0",
        "1. C3–D4 F6 - E5 2. D4 X F6 G7×E5",
        "1. c3d4 f6e5 2. d4f6 g7e5",
        "1. cd4 fe5 2. d:f6 g:e5",
        "1. 22-18 11-15 2. 18x11 8x15",
        "1. 22-18 11-15 2. 18x11 08x15",
        '[GameType "26,W,8,8,N1,0"] 1. 11-15 22-18 2. 15x22 25x18',
        '[GameType "26,W,8,8,N0,0"] 1. 10-14 23-19 2. 14x23 28x19',
        '[FEN "W:W21-32:B1-12:H0:F1"] 1. 22-18 11-15 2. 18:11 8:15',
        "1. 10-14 23-19 2. 14x23 28x19",
    ],
)
def test_the_same_game_written_many_ways(moves):
    game = read(moves)
    assert (game.game, game.actions, game.position) == ("draughts", OPENING, None)


def test_an_undecided_numbering_is_pointed_out():
    assert "more than one numbering" in read("1. 22-18").warning
    assert read('[GameType "26,W,8,8,N2,0"] 1. 22-18').warning is None


@pytest.mark.parametrize("written", ["a1xg3", "a1:e5:g3", "a1xe5xg3", "a1-g3"])
def test_a_capture_may_be_short_or_full(written):
    assert read(f'[FEN "W:WKa1:Bc3,f4"] 1. {written}').actions == ("a1xe5xg3",)


def test_a_bare_ambiguous_capture_is_refused_naming_both_routes():
    with pytest.raises(Unreadable, match=r"move 1\. g1xd8: .* g1xd4xf6xd8, g1xe3xg5xd8\."):
        read(f"{TWO_ROUTES} 1. g1xd8")
    assert read(f"{TWO_ROUTES} 1. g1xe3xd8").actions == ("g1xe3xg5xd8",)


def test_the_two_ways_round_a_ring_are_one_move():
    ring = '[FEN "W:Wc1:Bb2,b4,d4,d2"]'
    assert read(f"{ring} 1. c1xc1").fen == "B:Wc1:B"
    for route in ("c1xa3xc5xe3xc1", "c1xe3xc5xa3xc1"):
        assert read(f"{ring} 1. {route}").actions == (route,)


def test_an_illegal_move_gives_the_engines_reason():
    with pytest.raises(Unreadable, match=r"Game 1, move 2\. a3-b4: .* Capturing is compulsory: d4xf6"):
        read("1. c3-d4 f6-e5 2. a3-b4")


def test_a_game_goes_on_past_the_draw_counts():
    moves = ["c1-d2", "b8-a7", "d2-c1", "a7-b8"] * 15
    state = start("draughts", position="W:WKc1:BKb8")
    for ply, move in enumerate(moves[:8]):
        state = state.apply(ply % 2, move)
    assert state.outcome.reason == "repetition"
    assert read('[FEN "W:WKc1:BKb8"]' + " ".join(moves)).actions == tuple(moves)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[GameType "25"] 1. c3-d4', "Russian draughts"),
        ('[Variant "Russian"] 1. c3-d4', "Russian"),
        ('[GameType "20"] *', "not 8x8"),
        ("1. 31-27 19-23", "not 8x8"),
        ("1. 33-29 19-23", "not 8x8"),
    ],
)
def test_other_draughts_are_refused_by_name(text, said):
    with pytest.raises(Unreadable, match=said):
        read(text)
