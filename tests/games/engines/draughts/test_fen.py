import pytest

from games.engines import InvalidSetup, start
from games.engines.draughts import START


@pytest.mark.parametrize(
    "typed",
    ["W:Wa1,Kc3:Bh8", "W:WKc3,a1:Bh8.", "W:Bh8:Wa1,Kc3", " w: W A1, kC3 : B h8\r\n", "W:Wa1,Kc3,:Bh8"],
)
def test_a_position_loads_as_people_type_it(typed):
    assert start("draughts", position=typed).view(None)["fen"] == "W:Wa1,Kc3:Bh8"


def test_the_counts_start_at_zero():
    view = start("draughts", position="B:WKc1:BKb8").view(None)
    assert (view["turn"], view["quiet_plies"], view["ending_plies"]) == (1, 0, 0)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "FEN"),
        (["W"], "FEN"),
        ("W:Wa1", "FEN"),
        ("W:Wa1:Wh8", "FEN"),
        ("X:Wa1:Bh8", "FEN"),
        ("W:Wa9:Bh8", "FEN"),
        ("W:Wa1:Bh8\0", "FEN"),
        ("W:Wa2:Bh8", "a2 is a light square"),
        ("W:Wa1,Ka1:Bh8", "two pieces on a1"),
        ("W:Wc3:Bc3", "two pieces on c3"),
        ("W:Wb8:Bh8", "b8 would already be a king"),
        ("W:Wa1:Bc1", "c1 would already be a king"),
        ("W:W:B", "empty"),
        (START + ",a5", "twelve"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused_with_the_cause(position, cause):
    with pytest.raises(InvalidSetup, match=cause) as refusal:
        start("draughts", position=position)
    assert refusal.value.code == "invalid_position"
