import pytest

from games.engines import InvalidSetup, Outcome, start


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("7k/7p/8/8/8/8/8/KN6 b", "7k/7p/8/8/8/8/8/KN6 b - - 0 1"),
        ("7k/7p/8/8/8/8/8/KN6", "7k/7p/8/8/8/8/8/KN6 w - - 0 1"),
        (" 7k/7p/8/8/8/8/8/KN6  b\u00a0- -\t3 9\r\n", "7k/7p/8/8/8/8/8/KN6 b - - 3 9"),
        ("4k3/8/8/3pP3/8/8/8/4K2R w K d6", "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1"),
    ],
)
def test_a_position_loads_as_people_type_it(typed, read):
    assert start("chess", position=typed).view(None)["fen"] == read


def test_a_finished_position_loads():
    assert start("chess", position="R6k/R7/8/8/8/8/8/K7 b").outcome == Outcome((0,), "checkmate")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "FEN"),
        (7, "FEN"),
        ("7k/8/8/8/8/8/K7 w", "FEN"),
        ("7k/8/8/8/8/8/8/KQ~6 w", "FEN"),
        ("7k/8/8/8/8/8/8/KQ6 w\0", "FEN"),
        ("7k/8/8/8/8/8/8/KQ6 w - - -1 1", "FEN"),
        pytest.param("7k/8/8/8/8/8/8/KQ6 w - - 0 " + "9" * 5000, "FEN", id="huge"),
        ("8/8/8/8/8/8/8/8 w", "one king"),
        ("7k/8/8/8/8/8/8/KK6 w", "one king"),
        ("7k/8/8/8/8/P7/PPPPPPPP/K7 w", "eight pawns"),
        ("7k/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w", "sixteen"),
        ("P6k/8/8/8/8/8/8/K7 w", "last rank"),
        ("7k/8/8/8/8/8/8/KQ6 w KQ", "castling"),
        ("7k/8/8/8/8/8/8/KQ6 w - e6", "en passant"),
        ("7k/8/8/8/8/8/8/K6R w", "not to move"),
        ("R6k/8/6N1/8/8/8/8/K6R b", "given that check"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused_with_the_cause(position, cause):
    with pytest.raises(InvalidSetup, match=cause) as refusal:
        start("chess", position=position)
    assert refusal.value.code == "invalid_position"
