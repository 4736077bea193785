import pytest

from games.engines import InvalidSetup, Outcome, start
from tests.support.cards import SEED, after, refused, truco

FOUR = ("3d 3s 4h", "6d 6s 6h", "7d 7s Kh", "Qd Qs Qh")
TWO = FOUR[:2]
SIDE_0_WINS = "play:3d play:6d play:3s play:6s"


def test_a_raise_puts_every_seat_of_the_other_side_to_act():
    state = after(truco(*FOUR), "raise")
    view = state.view(3)
    assert state.to_act == (1, 3)
    assert state.legal(3) == ("accept", "run", "raise")
    assert (view["offer"], view["stake"], view["next_stake"]) == ({"side": 0, "stake": 3}, 1, 6)
    assert refused(state, 1, "play:6d") == "answer_first"


def test_the_first_answer_binds_the_side_and_the_interrupted_player_goes_on():
    state = after(truco(*FOUR), "play:3d play:6d raise 3=accept")
    assert (state.to_act, state.view(0)["stake"], state.view(0)["offer"]) == ((2,), 3, None)
    assert refused(state, 1, "run") == "not_your_turn"


def test_the_interrupted_player_goes_on_after_a_raise_back():
    state = after(truco(*FOUR), "raise 3=raise 2=accept")
    assert (state.to_act, state.view(0)["stake"]) == ((0,), 6)
    assert "raise" in state.legal(0)


def test_only_the_seat_on_turn_may_raise():
    assert refused(truco(*FOUR), 2, "raise") == "not_your_turn"


def test_the_side_that_raised_last_cannot_raise_next():
    state = after(truco(*FOUR), "raise accept play:3d")
    assert state.view(1)["next_stake"] == 6
    assert refused(after(state, "play:6d"), 2, "raise") == "raised_last"


@pytest.mark.parametrize(("rules", "stakes"), [("paulista", [1, 3, 6, 9]), ("mineiro", [2, 4, 6, 10])])
def test_running_gives_the_raiser_the_stake_as_it_stood(rules, stakes):
    for raises, stake in enumerate(stakes, 1):
        score = after(truco(*TWO, rules=rules), "raise " * raises + "run").view(0)["score"]
        assert score == ([stake, 0] if raises % 2 else [0, stake])


def test_nothing_is_raised_beyond_twelve():
    state = after(truco(*TWO), "raise raise raise raise")
    assert refused(state, 0, "raise") == "highest_stake"
    assert refused(after(state, "accept"), 0, "raise") == "highest_stake"


def test_the_first_side_to_twelve_wins_and_nothing_more_is_played():
    state = after(truco(*TWO), "raise raise raise raise accept " + SIDE_0_WINS)
    assert (state.outcome, state.to_act, state.legal(0)) == (Outcome((0,), "points"), (), ())
    assert refused(state, 0, "play:4h") == "game_over"


def test_partners_win_together():
    assert after(truco(*FOUR, score=(9, 0)), "raise raise raise run").outcome.winners == (0, 2)


def test_a_side_on_eleven_decides_seeing_its_cards_the_vira_and_the_leader():
    state = truco(*FOUR, score=(11, 7))
    view = state.view(0)
    assert (state.to_act, state.legal(2)) == ((0, 2), ("accept", "run"))
    assert (view["partners"], view["vira"], view["leader"]) == ({"2": ["7d", "7s", "Kh"]}, "4d", 0)
    assert (view["phase"], view["special"]) == ("eleven", "eleven")
    assert state.view(1)["partners"] == state.view(None)["partners"] == {}
    assert refused(state, 0, "play:3d") == "decide_first"


def test_partners_cards_are_hidden_again_once_the_side_has_decided():
    assert after(truco(*FOUR, score=(11, 7)), "accept").view(0)["partners"] == {}


@pytest.mark.parametrize(
    ("rules", "brink", "played", "declined"), [("paulista", 11, 3, 1), ("mineiro", 10, 4, 2)]
)
def test_what_the_special_hand_is_worth(rules, brink, played, declined):
    state = truco(*TWO, rules=rules, score=(0, brink))
    assert after(state, "run").view(0)["score"] == [declined, brink]
    assert after(state, "run").view(0)["last_hand"]["why"] == "declined"
    assert after(state, "accept " + SIDE_0_WINS).view(0)["score"] == [played, brink]


def test_ten_is_an_ordinary_score_in_paulista():
    assert "raise" in truco(*TWO, score=(10, 10)).legal(0)


def test_nobody_raises_in_a_hand_of_eleven():
    state = truco(*TWO, score=(11, 7))
    assert refused(state, 0, "raise") == "no_raising"
    assert refused(after(state, "accept play:3d"), 1, "raise") == "no_raising"


@pytest.mark.parametrize(("rules", "brink"), [("paulista", 11), ("mineiro", 10)])
def test_the_iron_hand_is_blind_and_decides_the_match(rules, brink):
    state = truco(*TWO, rules=rules, score=(brink, brink))
    assert (state.view(0)["hand"], state.legal(0)) == ([None] * 3, ("play:blind",))
    assert refused(state, 0, "play:3d") == refused(state, 0, "play:Ac") == "blind_hand"
    assert after(state, "play:blind").view(1)["trick"] == [{"seat": 0, "card": "3d"}]
    assert after(state, "play:blind " * 4).outcome.winners == (0,)


def test_an_iron_hand_that_is_not_blind_has_no_choice_and_no_raise():
    state = truco(*TWO, score=(11, 11), blind_iron_hand=False)
    assert state.legal(0) == ("play:3d", "play:3s", "play:4h")


def test_a_tied_iron_hand_is_played_again():
    view = after(truco("3d 2d Ad", "3s 2s As", score=(11, 11)), "play:blind " * 6).view(0)
    assert (view["score"], view["blind"], view["hand_number"]) == ([11, 11], True, 2)


def test_an_absent_seat_runs_or_turns_its_blind_card():
    assert after(truco(*TWO), "raise").harmless_actions(1) == ("run",)
    assert truco(*TWO, score=(11, 0)).harmless_actions(0) == ("run",)
    assert truco(*TWO, score=(11, 11)).harmless_actions(0) == ("play:blind",)


def test_the_clean_deck_is_for_paulista_only():
    with pytest.raises(InvalidSetup, match="clean_deck"):
        start("truco", "mineiro", seed=SEED, options={"clean_deck": True})
