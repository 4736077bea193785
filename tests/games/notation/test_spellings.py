"""Promotions, results and positions as other programs and people write them."""

import pytest

from games.notation import Unreadable, read_games

PAWN = '[FEN "3r3k/4P3/8/8/8/8/8/4K3 w"] 1. '
FIANCHETTO = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7"
MATE = "7k/6pp/8/8/8/8/8/1Q4K1 w - - 0 1"


def read(text):
    [game] = read_games(text)
    return game


@pytest.mark.parametrize("move", ["e7xd8", "e7:d8", "e7 x d8", "e7d8", "exd8", "ed8", "E7xD8", "Pe7xd8"])
@pytest.mark.parametrize(
    ("sign", "piece"),
    [
        *[(sign, "q") for sign in ("=Q", "=Q+", " = Q", "=q", "(Q)", " (D)", "=(Q)", "=♕", " Q")],
        *[("=N", "n"), ("(C)", "n"), ("=T", "r"), ("=B", "b")],
    ],
)
def test_a_promotion_after_any_form_of_the_move(move, sign, piece):
    assert read(f"{PAWN}{move}{sign} Kh7 *").actions == (f"e7d8{piece}", "h8h7")


def test_a_verdict_after_a_move_to_the_last_rank_is_no_promotion():
    assert read('[FEN "8/7k/6n1/8/8/8/8/K3R3 w"] 1. e1-e8 = Ng6-f8').actions == ("e1e8", "g6f8")


@pytest.mark.parametrize(
    ("written", "result"),
    [
        *[(text, "1-0") for text in ("+--", "+-", "+/-", "+:-", "+ - -", "1F-0F", "1-0 ff", "1-0 (W.O.)")],
        *[(text, "0-1") for text in ("--+", "-+", "-/+", "-:+", "0F-1F", "0-1 forfeit")],
        *[(text, "1/2-1/2") for text in ("=", "=-=", "0,5-0,5", "Empate")],
        *[(text, "*") for text in ("0-0", "0:0", "0–0", "--", "---", "-/-", "0F-0F")],
    ],
)
def test_a_game_that_was_never_played(written, result):
    ending = written if " " not in written and written not in ("Empate", "=-=") else ""
    games = list(read_games(f'[White "Ana"]\n[Result "{written}"]\n\n{ending}\n\n' * 2))
    assert [(game.game, game.actions, game.result, game.warning) for game in games] == [
        ("chess", (), result, None)
    ] * 2


def test_a_walkover_needs_no_tag_and_a_verdict_is_not_one():
    assert read('[White "Ana"]\n--+').result == "0-1"
    game = read("1. e4 +- e5 -+ 2. Nf3 +/-")
    assert (len(game.actions), game.result) == (3, "*")


def test_a_result_that_is_not_understood_is_pointed_out():
    game = read('[Result "1/2-0"] 1. e4')
    assert (game.result, "not understood" in game.warning) == ("*", True)


@pytest.mark.parametrize(
    ("text", "plies", "warned"),
    [
        (f'[Result "0-0"] {FIANCHETTO} 0-0', 6, False),
        (f'[Result "--"] {FIANCHETTO} --', 6, False),
        (f'[Result "0-0"] {FIANCHETTO} 4. 0-0 0-0 0-0', 8, False),
        (f"{FIANCHETTO} 0-0", 6, True),
        (f"{FIANCHETTO} 4. 0-0", 7, False),
        (f"{FIANCHETTO} 4. 0-0 0-0", 8, False),
        (f'[Result "*"] {FIANCHETTO} 0-0', 7, False),
        ("Nf3 Nf6 g3 g6 Bg2 Bg7 0-0", 7, False),
    ],
)
def test_a_double_forfeit_is_told_from_castling(text, plies, warned):
    game = read(text)
    assert (len(game.actions), game.result, bool(game.warning)) == (plies, "*", warned)


@pytest.mark.parametrize(
    "rest",
    [
        ' w - - bm Qb8#; id "mate em um";',
        ' w - - c0 "a [note]"; dm 1;',
        " w - - bm Qb8",
        " w - - 0 1 ;D1 26 ;D2 70",
        " w - -;",
        " W - - 0 1",
        "_w_-_-_0_1",
        " w - 0 1",
        " w - - - -",
        "/ w - - 0 0",
    ],
)
def test_a_position_with_notes_or_loose_fields(rest):
    game = read(f"7k/6pp/8/8/8/8/8/1Q4K1{rest}\n")
    assert (game.position, game.warning) == (MATE, None)


def test_each_line_of_an_epd_file_is_a_game():
    assert [game.fen for game in read_games(f'{MATE[:-4]} id "a";\n' * 3)] == [MATE] * 3


def test_moves_on_a_positions_line_are_not_dropped_as_notes():
    with pytest.raises(Unreadable, match="not a position"):
        read(f"{MATE} 1. Qb8#")


@pytest.mark.parametrize(("rights", "warned"), [("KQkq -", True), ("K e6", True), ("H -", False)])
def test_impossible_rights_are_dropped_with_a_warning(rights, warned):
    game = read(f'[FEN "4k3/8/8/8/8/8/4P3/4K2R w {rights} 0 1"] 1. e4 Kd7 2. O-O *')
    assert (game.position, game.actions[-1]) == ("4k3/8/8/8/8/8/4P3/4K2R w K - 0 1", "e1g1")
    assert ("dropped" in (game.warning or "")) == warned


def test_english_checkers_never_passes_silently_for_damas():
    moves = "1. 9-14 22-18 2. 5-9 25-22"
    with pytest.raises(Unreadable, match="English draughts"):
        read(f'[Black "Ana"] [White "Beto"] {moves}')
    for tags in ("", '[White "Beto"] [Black "Ana"]', '[FEN "B:W21-32:B1-12"]'):
        assert "English draughts" in read(f"{tags} {moves}").warning
    with pytest.raises(Unreadable, match=r"move 3.*English draughts"):
        read("1. 11-15 22-18 2. 15x22 25x18 3. 8-12")
    assert read(f'[GameType "26,W,8,8,N1,0"] [Black "Ana"] [White "Beto"] {moves}').warning is None
