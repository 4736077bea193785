"""Files as people really have them."""

import codecs

import pytest

from games.notation import MAX_BYTES, Unreadable, read_games, read_score, scores

GAME = '[White "João"]\n[Black "Conceição"]\n\n1. e4 e5\n2. Nf3 Nc6 1-0\n'
MOVES = ("e2e4", "e7e5", "g1f3", "b8c6")


def refusal(source):
    with pytest.raises(Unreadable) as caught:
        list(read_games(source))
    return caught.value


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_encoding_and_line_end(encoding, line_end):
    [game] = read_games(("; um aviso\n" + GAME).replace("\n", line_end).encode(encoding))
    assert (game.tags, game.actions) == ({"White": "João", "Black": "Conceição"}, MOVES)


def test_files_joined_together_are_read_past_their_marks():
    games = read_games((codecs.BOM_UTF8 + GAME.encode()) * 2 + b"\x1a")
    assert [game.tags["Black"] for game in games] == ["Conceição"] * 2


def test_files_joined_from_two_encodings_keep_their_moves():
    assert [game.actions for game in read_games(GAME.encode("cp1252") + GAME.encode())] == [MOVES] * 2


@pytest.mark.parametrize(
    "text",
    [
        "1.e4 e5 2.Nf3 Nc6",
        "e4 e5 Nf3 Nc6",
        "1 e4 e5 2 Nf3 Nc6",
        "1) e4 e5 2) Nf3 Nc6",
        "1- e4 e5\n2- Nf3 Nc6",
        "1. e4, e5; 2. Cf3, Cc6",
        "1 e4 e5; 2 Nf3 Nc6",
        "1º e4 e5 ; 2º Cf3 Cc6.",
        "e4 e5; Nf3 Nc6",
        "1. e4 ; 1. d4\ne5 ; e4 is blocked\n2. Nf3 ; 2... d6\nNc6",
        "1. e4* e5* 2. Nf3*\nNc6*",
        "1. e4 e5 2. ♘ f3 ♞ c6",
        "```\n1. e4 e5 2. Nf3 Nc6\n```",
        "> 1. e4 e5\n> 2. Nf3 Nc6",
        "Partida:“1. e4 e5 2. Nf3 Nc6”",
        "[pgn]1. e4 e5 2. Nf3 Nc6[/pgn]",
        "1.\xa0e4\xa0e5\u200b 2.\u202fNf3\tNc6",
        "1. e4 1... e5 2. Nf3 2…Nc6",
        "1. e4\n1. ... e5\n2. Nf3\n2. ... Nc6",
        "1. e2–e4 e7 - e5 2. Ng1—f3 Nb8−c6",
        "1. e4! e5?! 2. Nf3 $1 Nc6 +- ± = (=) +/= N",
        "1. e4 {a (b} e5 (1... c5 {)} (1... e6 1-0) 2. c3) 2. Nf3 ; 2... d6 )\n% escaped\nNc6 [%clk 0:01]",
        "Partidas (2024 {rascunho\n1. Introdução\n25-12-2024 17:20\n\n1. e4 e5 2. Nf3 Nc6 *\nValeu!",
        'Abertura 1.e4 e5 comentada\n[Event "?"]\n1. e4 e5 2. Nf3 Nc6',
        "Olha essa: 1. e4 e5 2. Nf3 Nc6",
        "{Antes}\n1. e4 e5 2. Nf3 Nc6\n\nEnviado do meu celular",
    ],
)
def test_the_same_game_written_many_ways(text):
    assert [game.actions for game in read_games(text)] == [MOVES]


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("1–0", "1-0"),
        ("2-0", "1-0"),
        ("0 x 1", "0-1"),
        ("(0-1)", "0-1"),
        ("½-½", "1/2-1/2"),
        ("1-1", "1/2-1/2"),
        ("*", "*"),
        ("", "*"),
    ],
)
def test_results_have_one_spelling(written, result):
    assert next(read_games(f"1. e4 e5 {written}")).result == result
    assert next(read_games(f'[Result "{written}"] 1. e4 e5')).result == result


def test_a_result_tag_that_disagrees_is_pointed_out():
    game = next(read_games('[Result "0-1"] 1. e4 1-0'))
    assert game.result == "1-0"
    assert "disagrees" in game.warning


def test_games_need_no_result_or_tag_between_them():
    text = "Partida 1\n1. e4 e5\n\nPartida 2\n1. d4 d5\n1. c3-d4 f6-g5 1-0 1. c4 c5 1. b4"
    assert [game.actions[0] for game in read_games(text)] == ["e2e4", "d2d4", "c3-d4", "c2c4", "b2b4"]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("1. 09-13 21-17 2. 05-09", "h2-g3"),
        ("1. b4 c5 2. bc5 d6 3. cd6 ed6", "e7d6"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0 - 0", "e1g1"),
        ("1. e4 e5 2. Dh5 Cc6 3. Bc4 Cf6 4. Dxf7 xeque-mate", "h5f7"),
        ("7k/P7/8/8/8/8/8/4K3 w – – 0 1\n1. a8(D)", "a7a8q"),
        ("FEN: 7k/P7/8/8/8/8/8/4K3 w\n1. a8 = C", "a7a8n"),
        ("W:WKa1:Bh6\n1. a1-h8", "a1-h8"),
    ],
)
def test_moves_and_positions_as_typed_by_hand(text, last):
    assert [game.actions[-1] for game in read_games(text)] == [last]


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        (r'[White "a \"b\" \\ ]"]', 'a "b" \\ ]'),
        ('[White "José "Zé" Silva"]', 'José "Zé" Silva'),
        ("[ White “Ana – Bia” ]", "Ana – Bia"),
    ],
)
def test_tags(tag, value):
    assert next(read_games(f"{tag}\n1. e4")).tags == {"White": value}


def test_comments_and_variations_are_kept_as_notes():
    game = next(read_games('[Event "?"] {Start} 1. e4 {[%clk 0:01:00]} e5 {Solid} (1... c5\n2. Nf3)'))
    assert game.notes == {0: "Start", 2: "Solid (1... c5 2. Nf3)"}


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("1. e4 {oops e5 2. Nf3", "unclosed_comment"),
        ("1. e4 (1. d4 e5 2. Nf3 1-0", "unclosed_variation"),
        ("1. e4 e5 ) 2. Nf3", "stray_sign"),
        ("1. e4 oops } e5", "stray_sign"),
        ("[White Ana]\n1. e4", "broken_tag"),
        ("1. e4 e5 2. Nf9 Nc6", "not_a_move"),
        ("1. e4 e5\n\nNxxf3", "not_a_move"),
        ("1. e4 e5 2. Nf4", "illegal_move"),
        ("1. e4 e5 2. N f3", "not_a_move"),
    ],
)
def test_a_fault_refuses_its_game_and_spares_the_next(moves, code):
    broken, sound = scores(f'[Event "a"]\n{moves}\n\n[Event "b"]\n1. d4 {{fine}} *')
    with pytest.raises(Unreadable, match=r"^Game 1") as caught:
        read_score(broken)
    assert caught.value.code == code
    assert read_score(sound).actions == ("d2d4",)


def test_a_mistyped_first_move_is_not_taken_for_prose():
    assert str(refusal("1. e4 e5 1-0\n\n1. e44 e5 2. Nf3 0-1")).startswith("Game 2, move 1. e44:")


def test_moves_after_a_stray_result_are_not_taken_for_a_new_game():
    assert str(refusal("1. e4 e5 *\n2. Nf3 Nc6")).startswith("Game 2: It begins at move 2")
    for text in ("1. e4 e5 * 2. Nf3 Nc6", "1. e4 e5 2. Nf3 1-0 Nc6", "*1. e4 e5* *2. Nf3 Nc6*"):
        assert str(refusal(text)).startswith("Game 1: The moves go on after the result")


def test_a_mistyped_first_tag_that_matters_is_not_taken_for_prose():
    assert refusal("[FEN 4k3/8/8/8/8/8/4P3/4K3 w]\n1. e4").code == "broken_tag"


def test_limits():
    assert len(next(read_games("1. e4 " + "(1. d4 " * 100 + ")" * 100)).actions) == 1
    assert refusal("1. e4 " + "(1. d4 " * 101 + ")" * 101).code == "too_deep"
    assert len(list(read_games(b"1. e4 *".ljust(MAX_BYTES)))) == 1
    assert refusal(b"1. e4 *".ljust(MAX_BYTES + 1)).code == "too_large"


@pytest.mark.parametrize(
    ("source", "code"), [(b"", "no_games"), ("bom dia", "no_games"), (b"PK\3\4\0\0\0\0abcdefgh", "not_text")]
)
def test_what_is_no_game_file(source, code):
    assert refusal(source).code == code
