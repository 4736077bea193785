"""The learned level, signals, and the faults that neither of the top levels may have."""

from dataclasses import replace
from random import Random

import pytest

from games import bots
from games.bots.truco import strategy
from games.bots.truco.clues import Clues
from games.bots.truco.signals import partners_wish
from tests.support.cards import after, choices, situation, truco

WEAK, POOR, FAIR = "4s 6s 6h", "4h 4c 6d", "Kd Ks Kh"


@pytest.mark.parametrize("rules", ["paulista", "mineiro"])
@pytest.mark.parametrize("seats", [2, 4])
def test_a_stored_strategy_is_small_and_has_an_answer_for_every_spot(rules, seats):
    assert strategy.path_of(rules, seats).stat().st_size < 150_000
    assert min(min(strategy.chances(rules, seats, spot)) for spot in range(strategy.SPOTS - 1, 0, -997)) == 0


@pytest.mark.parametrize("level", [2, 3, 4])
def test_it_never_bluffs_against_a_zap_that_has_won_the_hand(level):
    state = after(truco("3d 5c 4s", "7s 6s 6h"), "play:3d play:6s play:5c")
    assert "raise" not in choices(state, 1, level, times=60 if level == 2 else 25)


@pytest.mark.parametrize("level", [3, 4])
@pytest.mark.parametrize("kept", ["7s 4s", "Qd 7h", "5c 5h"])
def test_after_a_tied_first_trick_it_leads_its_stronger_card(level, kept):
    state = after(truco(f"Kd {kept}", "Ks 6s 6h"), "play:Kd play:Ks raise accept")
    assert set(choices(state, 0, level)) == {f"play:{kept.split()[0]}"}


def test_level_3_reads_more_into_a_raise_back_than_into_a_raise():
    raised = Clues(situation(after(truco(WEAK, "3d 2s Kh"), "raise"), 1), Random(1))
    raised_back = Clues(situation(after(truco("3d 2s Kh", WEAK), "raise raise"), 0), Random(1))
    own, threes, manilhas = [6, 8, 9], [7, 9, 9], [9, 12, 13]
    assert raised_back.fit([own, threes]) < raised.fit([threes, own]) / 2
    assert raised_back.fit([own, manilhas]) > 0.9


def test_the_expert_is_often_silent_with_a_fine_hand():
    assert choices(truco("5c 3d 2s", WEAK), 0, 4, times=12)["raise"] < 9


def test_the_expert_with_poor_cards_leaves_the_answer_to_its_partner():
    asked = situation(after(truco(FAIR, WEAK, "Qd Qs Qh", "5c 5h 3d"), "raise"), 1, 4)
    assert bots.choose(replace(asked, may_leave=True), Random(1)) is None
    assert bots.choose(asked, Random(1)) == "run"


@pytest.mark.parametrize(
    ("hand", "sent"), [("5c 5d 3d", ["zap", "picafumo"]), ("3d 2s 4s", ["three"]), (WEAK, ["nothing"])]
)
def test_it_signals_its_best_cards_once_and_out_of_turn(hand, sent):
    state = truco(FAIR, POOR, hand, "Qd Qs Qh", signals=True)
    while action := bots.choose(situation(state, 2), Random(1)):
        state = state.apply(2, action)
    assert [signal["signal"] for signal in state.view(0)["signals"]] == sent


@pytest.mark.parametrize("level", [3, 4])
def test_it_stays_in_on_its_partners_signals(level):
    state = after(truco(FAIR, WEAK, "Qd Qs Qh", POOR, signals=True), "1=signal:nothing raise")
    assert set(choices(after(state, "3=signal:nothing"), 1, level)) == {"run"}
    assert "run" not in choices(after(state, "3=signal:zap 3=signal:copas"), 1, level)


@pytest.mark.parametrize("level", [3, 4])
def test_it_uses_the_signals_that_it_catches_and_no_others(level):
    state = truco(FAIR, "3d 3s 2h", "Qd Qs Qh", POOR, signals=True)
    state = after(state, "1=signal:three 0=signal:zap 0=signal:copas raise")

    def runs(caught_by):
        signals = tuple(one._replace(caught_by=caught_by * (one.seat == 0)) for one in state.hand.signals)
        return choices(replace(state, hand=state.hand._replace(signals=signals)), 1, level)["run"]

    assert runs((1,)) > runs((3,)) + 4


@pytest.mark.parametrize(("wish", "card"), [("mine", "4s"), ("yours", "5c")])
def test_it_plays_as_its_partner_asks(wish, card):
    state = after(truco("5c 3d 4s", POOR, FAIR, "Qd Qs Qh", signals=True), f"signal:zap 2=signal:{wish}")
    assert set(choices(state, 0, log=[(0, "signal:zap"), (2, "signal")])) - {"raise"} == {f"play:{card}"}


def test_a_wish_holds_for_one_trick():
    actions = "2=signal:mine 0=play:5c 1=play:4h 2=play:Kd 3=play:Qd"
    log = [(int(step[0]), step[2:].replace("signal:mine", "signal")) for step in actions.split()]
    state = after(truco("5c 3d 4s", POOR, FAIR, "Qd Qs Qh", signals=True), actions)
    assert partners_wish(situation(state, 0, log=log)) is None
