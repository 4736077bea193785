"""Absent players, leavers and the race for a call."""

import time

import pytest

from games.engines import Outcome, resolve
from matches.core import referee
from matches.core.play import Line, Play
from matches.core.referee import Attempt, Held
from matches.correspondence.vacation import services as vacations
from matches.lobby import inbox
from matches.models import Seat
from matches.pages.terms import rules_in_force
from matches.play import bots, deadlines, services
from matches.play.commits import perform
from matches.play.snapshots import log_rows, seat_snapshot
from matches.store import read_through
from tests.support.cards import truco
from tests.support.tables import DAY, ONE_DAY, TURN


@pytest.fixture(autouse=True)
def _same_deal(monkeypatch):
    monkeypatch.setattr("matches.play.opening.secrets.token_bytes", lambda size: bytes([5]) * size)


def let_time_run_out(match, clock):
    clock.shift(30)
    deadlines.sweep()
    return match.table


def bot_acts(match, seat, action):
    attempt = Attempt(match.table.seq, action, time.time(), "bot")
    return perform(match.id, lambda table: referee.act(table, seat, attempt))


def test_the_timer_plays_a_harmless_turn_and_the_game_goes_on(seated, clock):
    match = seated("truco", seats=2, clock=TURN)
    (expected,) = match.table.play.state.harmless_actions(0)
    table = let_time_run_out(match, clock)
    assert (table.play.log[0].action, table.play.log[0].source) == (expected, "timer")
    assert (table.to_act, table.deadline) == ((1,), time.time() + 30)


@pytest.mark.parametrize("rules", ["digital", "table"])
def test_three_missed_turns_in_a_row_lose_a_two_seat_match(seated, clock, rules):
    match = seated("uno", rules=rules, clock=TURN)
    absent, missed = match.table.to_act[0], 0
    while not (table := match.table).over:
        if table.to_act == (absent,):
            missed += 1
            let_time_run_out(match, clock)
        else:
            match.play(*table.play.state.harmless_actions(1 - absent))
    assert (missed, table.outcome) == (3, Outcome((1 - absent,), "abandonment"))
    assert read_through([match.id])[0].play.left == (absent,)


def test_playing_a_turn_forgives_the_missed_ones(seated, clock):
    match = seated("uno", clock=TURN)
    first = match.table.to_act[0]
    let_time_run_out(match, clock)
    assert match.play("draw").play.misses[first] == 1
    assert match.play("draw").play.misses[first] == 0


def test_a_leavers_seat_plays_on_and_only_the_leaver_is_punished(seated, clock):
    match = seated("truco", clock=TURN, rated=True)
    table = match.act(0, "resign")
    assert (table.status, bots.seats_to_ask(table), table.deadline) == ("playing", [0], None)
    assert match.refusal(0, table.play.state.legal(0)[0]).code == "not_seated"
    assert services.my_tables(match.users[0]) == []
    while not table.over:  # the leaver's side runs from every raise
        seat = table.to_act[0]
        legal = table.play.state.legal(seat)
        action = next(
            (wish for wish in (["raise", "accept"] if seat % 2 else ["run"]) if wish in legal), legal[0]
        )
        table = bot_acts(match, 0, action) if seat == 0 else match.act(seat, action)
    changes = [player.rating_after - player.rating for player in table.players]
    assert table.outcome.winners == (1, 3)
    assert changes[0] < 0 <= changes[2] < changes[1]


def test_a_side_that_has_all_left_loses(seated):
    match = seated("truco")
    match.act(1, "resign")
    assert match.act(3, "resign").outcome == Outcome((0, 2), "resignation")
    assert list(Seat.objects.values_list("result", flat=True)) == ["win", "loss", "win", "loss"]


def test_bots_do_not_play_on_alone(seated):
    match = seated("truco", bots=[1, 1, 1])
    (seat,) = match.users
    assert match.act(seat, "resign").outcome.winners == ((1, 3), (0, 2))[seat % 2]


def test_a_bot_never_answers_a_raise_for_a_person(seated):
    match = seated("truco", bots=[1, 1, 1])
    (person,) = match.users
    table = match.table
    if person % 2 == 0:
        card = table.play.state.legal(0)[0]
        table = match.act(0, card) if person == 0 else bot_acts(match, 0, card)
    table = bot_acts(match, table.to_act[0], "raise")
    assert len(table.to_act) == 2
    assert (table.waiting_for, bots.seats_to_ask(table)) == ((person,), [])


@pytest.fixture
def raised(seated, clock):
    """Seats 1 and 3 must answer a raise, with a tenth of a day and two days in their banks."""
    match = seated("truco", clock={"kind": "bank", "days": 2, "increment_days": 0})

    def play_a_card(seat):
        match.act(seat, match.table.play.state.legal(seat)[0])

    play_a_card(0)
    clock.shift(1.9 * DAY)
    play_a_card(1)
    match.act(2, "raise")
    return match


def test_a_partners_empty_bank_does_not_run_from_a_raise_for_one_who_has_time(raised, clock):
    clock.shift(DAY)
    deadlines.sweep()
    assert raised.table.to_act == (1, 3)
    assert raised.act(3, "accept").play.state.view(None)["stake"] == 3


def test_a_raise_waits_for_a_partner_on_vacation(raised, clock):
    clock.shift(DAY)
    vacations.start(raised.users[3])
    clock.shift(3 * DAY)
    deadlines.sweep()
    assert raised.table.to_act == (1, 3)
    vacations.end(raised.users[3])
    assert raised.table.deadline == pytest.approx(time.time() + DAY, abs=1)


def test_each_partners_inbox_shows_their_own_time(raised):
    left = [inbox.items(raised.users[seat])[0].deadline.timestamp() - time.time() for seat in (1, 3)]
    assert left == pytest.approx([0.1 * DAY, 2 * DAY], abs=1)


def exposed_table(seated, spec):
    """Plays, never calling, until a seat is down to one card."""
    match = seated("uno", rules="table", clock=spec)
    table = match.table
    while table.play.state.view(None)["exposed"] is None:
        legal = [action for action in table.play.state.legal(table.to_act[0]) if action != "uno"]
        table = match.play(next((action for action in legal if action.startswith("play")), legal[0]))
    return match, table.play.state.view(None)["exposed"]


def draw_now(match):
    table = match.table
    return referee.act(table, table.to_act[0], Attempt(table.seq, "draw", time.time()))


def test_in_live_play_the_next_turn_waits_while_a_seat_is_exposed(seated, clock):
    match, _ = exposed_table(seated, TURN)
    clock.shift(1.4)
    with pytest.raises(Held):
        draw_now(match)
    clock.shift(0.2)
    assert draw_now(match).seq == match.table.seq + 1


def test_a_call_ends_the_wait_and_is_never_stale(seated, clock):
    match, exposed = exposed_table(seated, TURN)
    match.act(exposed, "uno", seq=0)
    assert draw_now(match).seq == match.table.seq + 1


def test_in_correspondence_nothing_is_held(seated, clock):
    match, _ = exposed_table(seated, ONE_DAY)
    assert draw_now(match).seq == match.table.seq + 1


def test_a_short_timer_never_runs_out_on_a_held_action(seated, clock):
    match, _ = exposed_table(seated, {"kind": "turn", "seconds": 1})
    clock.shift(1.6)
    assert draw_now(match).play.log[-1].source == "player"


def test_a_missed_turn_that_ends_the_match_gives_up_no_seat():
    iron_hand = truco("6s 7s 7h", "6h 5c 4s", score=(11, 11))
    play = Play(resolve("truco", seats=2), iron_hand, iron_hand, misses=(0, 1))
    while play.state.outcome is None:
        seat, seq = play.state.to_act[0], len(play.log)
        (action,) = play.state.harmless_actions(seat)
        play = play.after(Line(seq, seat, action, seq, "timer" if seat else "player", 0))
    assert (play.misses[1], play.state.outcome.winners, play.left) == (3, (1,), ())


def test_a_leaver_sees_no_more_than_a_spectator(seated):
    match = seated("truco")
    table = match.act(0, "resign")
    while table.play.log[-1].seat != 0 or not table.play.log[-1].action.startswith("cover"):
        seat = table.to_act[0]
        action = next(a for a in reversed(table.play.state.legal(seat)) if a != "raise")
        table = bot_acts(match, 0, action) if seat == 0 else match.act(seat, action)
    leaver, spectator = seat_snapshot(table, 0), seat_snapshot(table, None)
    assert (leaver["you"], leaver["view"], leaver["last"]["action"]) == (0, spectator["view"], "cover")
    assert log_rows(table, 0) == log_rows(table, None)


def test_a_challenge_to_a_leavers_draw4_touches_no_bystander(seated):
    match = seated("uno", rules="official", seats=3)
    table = match.table
    while table.play.state.view(None)["phase"] != "challenge":
        legal = table.play.state.legal(table.to_act[0])
        table = match.play(next((a for a in legal if "draw4" in a), "pass" if "pass" in legal else legal[-1]))
    leaver, challenger = table.play.log[-1].seat, table.to_act[0]
    before = match.act(leaver, "resign").play.state.view(None)["counts"]
    now = match.act(challenger, "challenge").play.state.view(None)["counts"]
    drawn = {seat: now[seat] - before[seat] for seat in range(3) if now[seat] != before[seat]}
    assert drawn in ({leaver: 4}, {challenger: 6})


def test_any_target_can_be_played_and_is_shown_with_the_rules(seated):
    match = seated("uno", options={"target": 250})
    assert match.table.play.state.round.rules.target == 250
    assert "Até 250 pontos" in [option["value"] for option in rules_in_force(match.table)["options"]]


@pytest.mark.parametrize(("rated", "status"), [(True, "aborted"), (False, "open")])
def test_a_forgotten_live_invitation_closes_before_it_can_cost_a_rating(make_user, clock, rated, status):
    table = services.open_table(make_user(), "uno", clock=TURN, rated=rated, private=True)
    clock.shift(3601)
    deadlines.sweep()
    assert read_through([table.id])[0].status == status
