"""What the card games' house rules ask of the match around the engines."""

import json
from dataclasses import replace

import pytest

from accounts.refusals import Refusal
from games.engines import GAMES, resolve
from matches import store
from matches.core.play import Play
from matches.core.referee import Attempt, act
from matches.lobby.forms import TableForm
from matches.models import Match
from matches.pages.terms import rules_in_force, summary
from matches.play import bots, opening
from matches.play.snapshots import log_rows, seat_snapshot
from matches.templatetags.listings import rules_words
from tests.support.cards import uno
from tests.support.tables import ONE_DAY, TURN

pytestmark = pytest.mark.django_db
SIGNALS = {"seats": 4, "options": {"signals": True}, "clock": TURN}


@pytest.mark.parametrize("game", ["truco", "uno"])
def test_a_match_stored_before_the_options_existed_does_not_read_as_adapted(seated, game):
    match = seated(game)
    words = summary(match.table), rules_in_force(match.table)["label"], rules_words(Match.objects.get())
    older = dict(list(resolve(game).options.items())[: 2 if game == "truco" else 5])
    Match.objects.update(options=older)
    (table,) = store.read_through([match.id])
    assert table.terms.setup.options == older
    assert (summary(table), rules_in_force(table)["label"], rules_words(Match.objects.get())) == words


@pytest.mark.parametrize(
    ("terms", "code"),
    [({"clock": ONE_DAY}, "invalid_option"), ({"clock": TURN, "rated": True}, "cannot_be_rated")],
)
def test_jumping_in_is_for_friendly_live_tables(terms, code):
    with pytest.raises(Refusal) as refused:
        opening.settle_terms("uno", options={"jump_in": True}, **terms)
    assert refused.value.code == code
    for clock in (TURN, None):
        assert opening.settle_terms("uno", options={"jump_in": True}, clock=clock).setup.options["jump_in"]
    assert opening.settle_terms("uno", options={"jump_in": False}, **terms)


@pytest.mark.parametrize(
    ("first", "second"), [((2, "play:red-5"), (0, "draw")), ((0, "draw"), (2, "play:red-5"))]
)
def test_of_a_jump_and_a_turn_the_first_counts_and_the_other_is_stale(seated, first, second):
    table = seated("uno", seats=3, options={"jump_in": True}, clock=TURN).table
    state = uno("blue-1 blue-2", "blue-3 blue-4", "red-5 blue-6 blue-7", jump_in=True)
    table = replace(table, play=Play(table.terms.setup, state, state, (0, 0, 0)))
    table = act(table, first[0], Attempt(0, first[1], table.started_at + 1))
    with pytest.raises(Refusal) as refused:
        act(table, second[0], Attempt(0, second[1], table.started_at + 1))
    assert refused.value.code == "stale"


def test_a_signal_makes_nothing_stale_and_gives_no_time(seated):
    match = seated("truco", **SIGNALS)
    deadline = match.table.deadline
    assert match.act(0, "signal:zap", 0).deadline == match.act(3, "signal:two", 0).deadline == deadline
    assert match.act(0, "raise", 0).seq == 3


def test_a_signal_is_told_to_those_who_know_of_it_and_to_everyone_at_the_end(seated):
    match = seated("truco", **SIGNALS)
    table = match.act(1, "signal:espadilha")
    caught_by = table.play.state.hand.signals[0].caught_by
    for seat in (None, 0, 1, 2, 3):
        told = json.dumps([seat_snapshot(table, seat) | {"legal": []}, log_rows(table, seat)])
        assert ("espadilha" in told) == (seat in (1, 3, *caught_by))
    match.act(0, "resign")
    assert log_rows(match.act(2, "resign"), None)[0]["action"] == "signal:espadilha"


def test_a_bot_may_leave_an_answer_only_to_another_bot(seated):
    table = seated("truco", seats=4).play("raise")
    table = replace(table, play=replace(table.play, left=(1,)))
    assert (bots.seats_to_ask(table), bots.situation(table, 3).may_leave) == ([], False)
    table = replace(table, play=replace(table.play, left=(1, 3)))
    assert [(seat, bots.situation(table, seat).may_leave) for seat in bots.seats_to_ask(table)] == [
        (1, True),
        (3, False),
    ]


@pytest.mark.parametrize(
    ("changed", "signals"),
    [({}, True), ({"seats": "2"}, None), ({"rated": "on"}, None), ({"paulista-signals": "False"}, False)],
)
def test_the_form_turns_signals_on_for_friendly_tables_of_partners(changed, signals):
    game = GAMES["truco"]
    answers = {field.name: field.value() for field in TableForm(game, True) if field.value() is not None}
    form = TableForm(game, True, answers | changed)
    assert form.is_valid()
    assert form.terms["options"].get("signals") is signals
