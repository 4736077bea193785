import pytest

from games.notation import Unreadable, read_games

ITALIAN = ("e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "e1g1", "d8e7", "f1e1", "e8f8")
KING_AND_ROOK = '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]'


def read(text):
    [game] = read_games(text)
    return game


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Qe7 5. Re1 Kf8",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Bc5 4. 0-0 De7 5. Te1 Rf8",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. 0–0 ♛e7 5. ♖e1 ♚f8",
        "1. E4 E5 2. nf3 nc6 3. Bc4 Bc5 4. o-o qe7 5. re1 kf8",
        "1. Pe2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Bf8-c5 4. OO Qd8-e7 5. Rf1-e1 Ke8-f8",
        " ".join(ITALIAN),
    ],
)
def test_alphabets(text):
    assert read(text).actions == ITALIAN


@pytest.mark.parametrize("capture", ["exd6", "exd6 e.p.", "exd6e.p.", "e:d6", "ed6", "e×d6", "e5xd6"])
def test_captures(capture):
    assert read(f"1. e4 a6 2. e5 d5 3. {capture}").actions[-1] == "e5d6"


@pytest.mark.parametrize(
    ("move", "piece"),
    [("a8=Q+", "q"), ("a8D", "q"), ("a8=T", "r"), ("a8=R", "r"), ("a8=C", "n"), ("a7a8b", "b")],
)
def test_promotions(move, piece):
    assert read(f'[FEN "7k/P7/8/8/8/8/8/4K3 w"] 1. {move}').actions == (f"a7a8{piece}",)


@pytest.mark.parametrize(
    ("moves", "first"),
    [("1. Rd1 Re7", "e1d1"), ("1. Rd1 Ke7", "a1d1"), ("1. Rd1 Re7 2. Ta2", "e1d1")],
)
def test_the_whole_game_decides_whether_r_is_rook_or_rei(moves, first):
    assert read(f"{KING_AND_ROOK} {moves}").actions[0] == first


def test_it_says_so_when_the_game_cannot_decide():
    with pytest.raises(Unreadable, match=r"move 1\. Rd1: R could be a rook"):
        read(f"{KING_AND_ROOK} 1. Rd1")
    assert read(f'{KING_AND_ROOK} [PieceLetters "RDTBC"] 1. Rd1').actions == ("e1d1",)


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ("1. e4 e5 2. Nf3 Nf5", "move 2... Nf5: This move is not legal."),
        ("1. e4 e5 2. Nxf3", "move 2. Nxf3: This move is not legal."),
        ("1. e4 d5 2. d5", "move 2. d5: This move is not legal."),
        ("1. e4 f5 2. Qh5+ Nf6", "move 2... Nf6: This move is not legal. Your king would be in check."),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "move 3. Nd2: This move is ambiguous. Write one of: Nb1d2, Nf3d2."),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "move 3. a3: This move is not legal. Your king would be in check."),
    ],
)
def test_a_bad_move_names_its_game_and_move(moves, sentence):
    with pytest.raises(Unreadable) as caught:
        list(read_games(f"1. d4 *\n{moves}"))
    assert str(caught.value) == f"Game 2, {sentence}"


def test_a_game_goes_on_past_repetition_and_fifty_moves():
    game = read("Nf3 Nf6 Ng1 Ng8 " * 30 + "Nc3")
    assert len(game.actions) == 121
    assert game.fen == "rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR b KQkq - 121 61"


@pytest.mark.parametrize("written", ["--", "Z0"])
def test_a_null_move_passes_the_turn(written):
    assert read(f"1. e4 {written} 2. d4").actions == ("e2e4", "0000", "d2d4")


def test_house_rules_are_honoured():
    game = '[FEN "7k/P7/8/8/8/8/8/3QK3 w"] 1. a8=Q+'
    assert read(game).rules == "standard"
    with pytest.raises(Unreadable, match="promotes only"):
        read(f'[Rules "house"] {game}')


def test_a_bad_position_says_what_is_wrong():
    with pytest.raises(Unreadable, match=r"FEN tag cannot be used\. Each side needs exactly one king"):
        read('[FEN "8/8/8/8/8/8/8/4K3 w"] *')


def test_a_variant_is_refused_unless_it_is_a_fragment_of_legal_chess():
    assert "standard chess" in read('[Variant "Atomic"] 1. e4 e5').warning
    with pytest.raises(Unreadable, match="Atomic"):
        read('[Variant "Atomic"] 1. e4 e5 1-0')


@pytest.mark.parametrize("text", ["1. d2-d4 e7-e5 2. d4xe5", "1. b2-b4", "1. d2d4 c7c5 2. d4c5", "1. Cc3 e5"])
def test_chess_on_dark_squares_is_not_taken_for_damas(text):
    assert read(text).game == "chess"
