from dataclasses import replace
from random import Random

import pytest

from games import bots
from games.bots.truco.clues import Clues
from games.bots.truco.habits import read_habits
from games.bots.truco.playout import Table
from games.engines import begin
from tests.support.cards import after, choices, random_setup, random_steps, situation, truco

WEAK = "4s 6s 6h"


def test_the_bots_picture_of_a_trick_agrees_with_the_engine():
    rng, compared = Random(1), 0
    for _ in range(15):
        setup = random_setup("truco", "paulista", rng)
        for _, _, state in random_steps(begin(setup, rng.randbytes(8)), setup.seats, rng):
            view = state.view(None)
            for trick in view["played"]:
                table = Table.of(
                    {**view, "tricks": [], "trick": trick["cards"], "leader": trick["cards"][0]["seat"]}
                )
                assert table.tricks == (trick["side"],)
                compared += 1
    assert compared > 50


@pytest.mark.parametrize("level", bots.LEVELS)
def test_it_does_not_waste_a_card_on_its_partners_trick(level):
    state = after(truco(WEAK, "3d 7s 7h", "Qd Qs Qh", "5c 2d 6d"), "play:4s play:3d play:Qd")
    assert set(choices(state, 3, level)) - {"raise"} == {"play:6d"}


def test_it_takes_a_trick_with_the_cheapest_card_that_does():
    state = after(truco("Kd 6s 6h", "5c Ad 4s"), "play:Kd")
    assert set(choices(state, 1)) - {"raise"} == {"play:Ad"}


def test_it_covers_a_beaten_card_in_the_second_trick():
    state = truco("3s 4s 6h", "Kd Qd 7d", "6d 4h 7s", "Ad Qs Qh")
    state = after(state, "play:3s play:Kd play:6d play:Qs play:6h play:Qd")
    assert set(choices(state, 2)) - {"raise"} == {"cover:4h"}


def test_it_raises_when_it_cannot_lose():
    state = after(truco("3d 5c 4s", "7s 6s 6h"), "play:3d play:6s")
    assert set(choices(state, 0)) == {"raise"}


def test_it_bluffs_sometimes_but_not_always():
    made = choices(truco(WEAK, "3d 3s 3h"), 0, level=2, times=100)
    assert 0 < made["raise"] < 30


def test_it_bluffs_a_side_that_runs_more_than_one_that_stays():
    def bluffs(answer):
        return choices(truco(WEAK, "3d 3s 3h"), 0, times=20, log=[(0, "raise"), (1, answer)] * 4)["raise"]

    assert bluffs("run") > bluffs("accept") + 5


def test_it_runs_with_poor_cards_and_raises_back_with_the_best():
    assert set(choices(after(truco("3d 3s 3h", WEAK), "raise"), 1)) == {"run"}
    assert set(choices(after(truco(WEAK, "5c 5h 3d"), "raise"), 1)) == {"raise"}


def test_it_never_runs_when_running_loses_the_match():
    state = after(truco("3d 3s 3h", WEAK, score=(9, 0)), "play:3d raise raise")
    assert "run" not in choices(state, 1)


@pytest.mark.parametrize(("partner", "decision"), [("5c 5h 3d", "accept"), ("4h 4c 6d", "run")])
def test_it_decides_a_hand_of_eleven_by_its_partners_cards_too(partner, decision):
    assert set(choices(truco(WEAK, "Kd Ks Kh", partner, "Qd Qs Qh", score=(11, 7)), 0)) == {decision}


def test_it_learns_whether_the_other_side_runs():
    state = truco(WEAK, "3d 3s 3h")
    timid, bold = (
        read_habits(situation(state, 0, log=[(0, "raise"), (1, answer)] * 5)) for answer in ("run", "accept")
    )
    assert timid.accepts < 0.2 < 0.6 < bold.accepts


def test_it_doubts_that_a_seat_which_lost_a_trick_holds_a_card_to_win_it():
    clues = Clues(situation(after(truco("Kd 6s 6h", "4s 7s 7h"), "play:Kd play:4s"), 0), Random(1))
    assert clues.fit([[2, 2], [3, 9]]) < clues.fit([[2, 2], [3, 3]]) == 1


def test_it_sees_that_a_side_a_trick_ahead_needs_no_manilha_to_raise():
    asked = situation(after(truco("Kd 6s 6h", "Ad 2s 2h"), "play:Kd play:Ad raise"), 0)
    twos, fours = [[2, 2], [8, 8]], [[2, 2], [0, 0]]
    clues = Clues(asked, Random(1))
    assert clues.fit(twos) > 2 * clues.fit(fours)
    hurried = Clues(replace(asked, seconds=-1), Random(1))
    assert hurried.fit(twos) == hurried.fit(fours)
