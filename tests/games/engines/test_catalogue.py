import pytest

from games.engines import GAMES, InvalidSetup, resolve, start


def test_a_request_that_names_only_the_game_gets_its_first_rule_set():
    setup = resolve("draughts")
    assert (setup.rules, setup.seats, setup.options) == ("brazilian", 2, {"touch_move": False})


@pytest.mark.parametrize("game", ["chess", "draughts"])
def test_house_rules_turn_touch_move_on_and_a_table_may_turn_it_off(game):
    assert resolve(game, "house").options == {"touch_move": True}
    assert resolve(game, "house", options={"touch_move": False}).options == {"touch_move": False}


def test_the_games_are_listed_in_the_order_of_the_front_page():
    assert list(GAMES)[:4] == ["chess", "draughts", "truco", "uno"]


@pytest.mark.parametrize(
    ("request_", "code", "named"),
    [
        ({"game": "go"}, "unknown_game", "chess, draughts"),
        ({"game": "chess", "rules": "brazilian"}, "unknown_rules", "standard, house"),
        ({"game": "chess", "rules": ""}, "unknown_rules", "standard, house"),
        ({"game": "chess", "seats": 3}, "invalid_seats", "2"),
        ({"game": "chess", "seats": 0}, "invalid_seats", "2"),
        ({"game": "chess", "options": {"stacking": True}}, "unknown_option", "stacking"),
        ({"game": "chess", "options": {"touch_move": 1}}, "invalid_option", "false, true"),
        ({"game": "chess", "options": {"touch_move": "true"}}, "invalid_option", "false, true"),
        ({"game": "chess", "options": {"touch_move": []}}, "invalid_option", "false, true"),
        ({"game": "chess", "position": "W:Wa1:Bh8"}, "invalid_position", "FEN"),
        ({"game": "truco", "seed": b"1", "position": "W:Wa1:Bh8"}, "invalid_position", "card game"),
        ({"game": "uno", "options": {"target": -1}}, "invalid_option", "5000"),
        ({"game": "uno", "options": {"target": 5001}}, "invalid_option", "5000"),
        ({"game": "uno", "options": {"target": True}}, "invalid_option", "5000"),
        ({"game": "truco"}, "seed_required", "seed"),
        ({"game": "uno", "seed": b""}, "seed_required", "seed"),
        ({"game": "uno", "seed": "text"}, "seed_required", "bytes"),
    ],
)
def test_what_a_game_does_not_offer_is_refused_with_the_cause(request_, code, named):
    with pytest.raises(InvalidSetup, match=named) as refusal:
        start(**request_)
    assert refusal.value.code == code
