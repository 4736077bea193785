import time
from datetime import timedelta

import pytest
from django.utils import timezone
from knox.models import AuthToken

from accounts import moderation
from community.personal_data.deletion import delete_account
from matches import store
from matches.core.endings import abort
from matches.models import Match
from matches.notices.models import Notice
from matches.play import commits, events, presence
from matches.play.outages import heartbeat
from tests.support.tables import DAY, ONE_DAY
from tests.tournaments.cups import direct, refusal
from tournaments.director import duties, rounds
from tournaments.formats import apart
from tournaments.models import Entry, Game, Pairing

DRAW_BY_REPETITION = ["g1f3", "g8f6", "f3g1", "f6g8"] * 4


def draw(cup, pairing):
    for action in DRAW_BY_REPETITION:
        if not store.load(pairing["matches"][-1]).over:
            cup.play(pairing, action)
    direct()


def test_a_swiss_runs_itself_from_its_start_time_to_its_podium(cup, clock):
    cup = cup("swiss", 5, rounds=2, starts_at=timezone.now() + timedelta(minutes=10), break_seconds=20)
    direct()
    assert (cup.state["status"], cup.state["round"]) == ("open", 0)
    clock.shift(600)
    direct()
    first, _second, bye = cup.pairings(1)
    assert (bye["matches"], bye["result"], len(bye["entries"])) == ([], "+-", 1)
    table = store.load(first["matches"][0])
    assert [player.user_id for player in table.players] == [cup.users[e][0].pk for e in first["entries"]]
    assert Notice.objects.filter(kind="started").count() == 4
    assert refusal(cup.ask("post", "rounds/")) == (409, "round_running")
    cup.play_round()
    clock.shift(19)
    direct()
    assert cup.state["round"] == 1
    clock.shift(1)
    direct()
    cup.play_round()
    assert (cup.state["status"], cup.state["round"], cup.state["ending"]) == ("finished", 2, None)
    assert sum(cup.points().values()) == 6
    assert list(cup.standings()[0]["tiebreaks"]) == ["BH/C1", "BH", "SB", "WIN"]
    assert Entry.objects.get(pk=cup.standings()[0]["entry"]).place == 1
    assert refusal(cup.ask("post", "rounds/")) == (409, "finished")
    assert cup.faults() == []


@pytest.mark.parametrize("all_at_once", [False, True])
def test_a_correspondence_round_robin_reaches_its_podium_with_no_visit_from_the_organiser(
    cup, clock, all_at_once
):
    start = timezone.now() + timedelta(days=2)
    cup = cup("round_robin", 4, clock=ONE_DAY, starts_at=start, all_at_once=all_at_once)
    clock.shift(2 * DAY)
    for _ in range(4):
        direct()
        for game in Game.objects.filter(match__status="playing"):
            # Both turn up, and then the later entry lets its clock run out.
            moves = ["e2e4", "e7e5", "g1f3"][: 2 + (game.sides[0] < game.sides[1])]
            cup.play({"matches": [game.match_id]}, *moves)
        clock.shift(DAY + 1)
    assert cup.row.status == "finished"
    assert list(Entry.objects.order_by("pk").values_list("place", "points")) == [
        (1, 3),
        (2, 2),
        (3, 1),
        (4, 0),
    ]
    assert Match.objects.count() == 6
    assert cup.faults() == []


def test_a_no_show_forfeits_and_after_two_is_withdrawn(cup, clock):
    cup = cup("round_robin", 4, grace_seconds=90, break_seconds=0, rated=True)
    absent = cup.entries[0]
    cup.start()
    for number in (1, 2):
        theirs, other = sorted(cup.pairings(number), key=lambda pairing: absent not in pairing["entries"])
        cup.win(other)
        if theirs["entries"][1] == absent:
            cup.play(theirs, "e2e4")
        clock.shift(89)
        direct()
        assert [pairing["id"] for pairing in cup.pending()] == [theirs["id"]]
        clock.shift(2)
        direct()
        assert Pairing.objects.get(pk=theirs["id"]).result == (
            "-+" if theirs["entries"][0] == absent else "+-"
        )
    assert Entry.objects.get(pk=absent).exit == "no_shows"
    assert [(p["matches"], bool(p["result"])) for p in cup.pairings(3) if absent in p["entries"]] == [
        ([], True)
    ]
    assert cup.faults() == []


def watch(clock, seconds, *visits):
    """Time passes on a site where somebody has a page open, so that it knows who is there."""
    for _ in range(seconds // 10):
        presence.mark([presence.Visit(0), *visits])
        clock.shift(10)


@pytest.mark.parametrize(
    ("black", "result"),
    [("away", "--"), ("looked", "-+"), ("online", "-+"), ("program", "-+"), ("restart", "-+")],
)
def test_when_neither_side_comes_both_forfeit(cup, clock, black, result):
    cup = cup("swiss", 2)
    watch(clock, 10)
    (pairing,) = cup.start()
    (user,) = cup.users[pairing["entries"][1]]
    if black == "looked":
        watch(clock, 20)
        presence.mark([presence.Visit(user.pk, pairing["matches"][0])])
    elif black == "program":
        AuthToken.objects.create(user)
    elif black == "restart":
        clock.shift(presence.FADE_SECONDS + 1)
    watch(clock, 70, *([presence.Visit(user.pk)] if black == "online" else []))
    direct()
    assert Pairing.objects.get(pk=pairing["id"]).result == result
    assert Entry.objects.get(pk=pairing["entries"][1]).no_shows == (result == "--")
    assert cup.faults() == []


def test_a_bot_stands_in_for_a_missing_partner(cup, clock):
    cup = cup("knockout", 0, game="truco")
    for _ in range(4):
        cup.enter()
    (pairing,) = cup.start()
    (absent,) = store.load(pairing["matches"][0]).to_act
    clock.shift(61)
    direct()
    table = store.load(pairing["matches"][0])
    assert (table.over, table.automatic(absent), len(cup.pending())) == (False, True, 1)


@pytest.mark.parametrize("game", ["chess", "truco"])
def test_with_no_clock_a_no_show_forfeits_but_not_a_thinker_or_after_an_outage(cup, clock, monkeypatch, game):
    cup = cup("swiss", 2, game=game, seats=2, clock=None, grace_seconds=30)
    (pairing,) = cup.start()
    table = store.load(pairing["matches"][0])
    mover, waiter = (table.players[seat].user_id for seat in (table.to_act[0], 1 - table.to_act[0]))
    clock.shift(29)
    direct()
    watch(clock, 60, presence.Visit(mover, table.id, looking=True))
    direct()
    watch(clock, 30, presence.Visit(waiter, table.id, looking=True))
    with monkeypatch.context() as patch:
        patch.setattr(heartbeat, "seconds_up", lambda: 29)
        direct()
    assert len(cup.pending()) == 1
    direct()
    assert store.load(table.id).outcome.reason == "no_show"
    assert cup.row.entries.get(points=1).members.get().user_id == waiter
    assert cup.faults() == []


def test_a_second_director_adds_nothing(cup, clock, monkeypatch):
    cup = cup("swiss", 4, starts_at=timezone.now())
    pair = apart.next_round

    def overtaken(*arguments):
        monkeypatch.setattr(apart, "next_round", pair)
        rounds.start_if_due(cup.id)
        return pair(*arguments)

    monkeypatch.setattr(apart, "next_round", overtaken)
    rounds.start_if_due(cup.id)
    assert Match.objects.count() == Pairing.objects.count() == 2
    pairing = cup.pending()[0]
    cup.win(pairing)
    for _ in range(2):
        duties.count_result(events.Event("ended", store.load(pairing["matches"][0])))
    assert sum(cup.points().values()) == 1


def test_an_entry_that_comes_while_the_round_is_being_paired_is_in_it(cup, monkeypatch):
    cup, pair, late = cup("swiss", 3), apart.next_round, []

    def slowly(*arguments):
        late[:] = late or [cup.enter()]
        return pair(*arguments)

    monkeypatch.setattr(apart, "next_round", slowly)
    assert sorted(entry for pairing in cup.start() for entry in pairing["entries"]) == cup.entries + late


def test_a_crash_while_tables_open_leaves_nothing_and_the_round_starts_after_the_lease(cup, clock):
    cup = cup("swiss", 4, starts_at=timezone.now())

    def crash(change):
        if Match.objects.count() == 2:
            raise RuntimeError

    commits.in_transaction.append(crash)
    try:
        direct()
    finally:
        commits.in_transaction.remove(crash)
    assert (Match.objects.count(), cup.state["round"]) == (0, 0)
    clock.shift(duties.LEASE)
    direct()
    assert (Match.objects.count(), cup.state["round"]) == (2, 1)


@pytest.mark.parametrize("mishap", ["aborted", "banned", "deleted", "removed"])
def test_a_round_ends_whatever_becomes_of_its_last_match(cup, mishap):
    cup = cup("swiss", 4, rounds=2, break_seconds=0)
    other, last = cup.start()
    cup.win(other)
    cup.play(last, "e2e4", "e7e5")
    white = cup.users[last["entries"][0]][0]
    {
        "aborted": lambda: commits.perform(
            last["matches"][0], lambda table: abort(table, "aborted", time.time())
        ),
        "banned": lambda: moderation.ban(white),
        "deleted": lambda: delete_account(white),
        "removed": lambda: cup.ok("delete", f"entries/{last['entries'][0]}/"),
    }[mishap]()
    direct()
    assert cup.pairings(1)[1]["result"] == {"aborted": "--", "deleted": "0-1"}.get(mishap, "-+")
    assert store.load(last["matches"][0]).over
    assert sum(len(pairing["entries"]) for pairing in cup.pairings(2)) == (4 if mishap == "aborted" else 3)
    assert cup.faults() == []


def test_it_ends_with_the_reason_when_nobody_is_left(cup):
    cup = cup("swiss", 4, rounds=3)
    cup.start()
    for entry in cup.entries:
        cup.leave(entry)
    assert (cup.state["status"], cup.state["ending"]) == ("finished", "too_few_entries")
    assert not Match.objects.filter(status="playing").exists()


def test_four_players_set_five_rounds_finish_after_three(cup):
    cup = cup("swiss", 4, rounds=5, in_person=True)
    for _ in range(3):
        for pairing in cup.start():
            cup.rule(pairing)
    assert (cup.state["status"], cup.state["ending"]) == ("finished", "no_pairing")
    assert "no further round" in cup.ask("post", "rounds/").json()["detail"]


def test_too_few_entries_are_refused_by_hand_and_cancel_it_at_its_time(cup, clock):
    cup = cup("knockout", 1, starts_at=timezone.now())
    assert refusal(cup.ask("post", "rounds/")) == (409, "too_few_entries")
    direct()
    assert (cup.state["status"], cup.state["ending"]) == ("cancelled", "too_few_entries")


def test_rounds_missed_give_no_point_and_a_requested_bye_half(cup):
    cup = cup("swiss", 6, rounds=4, break_seconds=None)
    away, resting = cup.entries[:2]
    cup.start()
    cup.play_round()
    before = cup.points()
    cup.leave(away)
    cup.ok("patch", f"entries/{resting}/", {"byes": [2]}, cup.users[resting][0])
    assert refusal(cup.ask("patch", f"entries/{resting}/", {"byes": [4]})) == (409, "wrong_round")
    cup.start()
    cup.play_round()
    assert cup.enter(cup.users[away][0]) == away
    late = cup.enter()
    assert [cup.points()[entry] for entry in (away, resting, late)] == [
        before[away],
        before[resting] + 0.5,
        0,
    ]
    assert {away, late} <= {entry for pairing in cup.start() for entry in pairing["entries"]}


def test_a_game_under_way_is_played_out_by_someone_who_withdraws(cup):
    cup = cup("swiss", 4)
    pairing = cup.start()[0]
    cup.play(pairing, "e2e4", "e7e5")
    cup.leave(pairing["entries"][0])
    cup.win(pairing)
    direct()
    assert cup.pairings(1)[0]["result"] == "1-0"


def test_a_series_alternates_colours_and_a_level_one_goes_to_the_better_seed(cup):
    cup = cup("knockout", 2, best_of=2)
    better, worse = cup.entries
    cup.start()
    for winner in (better, worse):
        cup.win(cup.pending()[0], winner)
        direct()
    draw(cup, cup.pending()[0])
    draw(cup, cup.pending()[0])
    (final,) = cup.pairings()
    whites = [store.load(match).players[0].user_id for match in final["matches"]]
    assert whites == [cup.users[entry][0].pk for entry in (better, worse)] * 2
    assert (final["result"], cup.state["status"], cup.faults()) == ("1-0", "finished", [])


def test_truco_pairs_partner_at_every_table(cup):
    cup = cup("knockout", 10, game="truco", third_place=True, break_seconds=0)
    cup.start()
    while cup.state["status"] == "playing":
        cup.play_round()
    teams = [{user.pk for user in team} for team in cup.users.values()]
    tables = store.load_many(Match.objects.values_list("pk", flat=True))
    assert len(teams) == len(tables) == 5
    for table in tables:
        assert all({player.user_id for player in table.players[side::2]} in teams for side in (0, 1))
    assert [row["rank"] for row in cup.standings()] == [1, 2, 3, 4, 5]
    assert cup.faults() == []


def test_uno_heats_send_their_winners_on(cup):
    cup = cup("knockout", 7, game="uno", seats=4, break_seconds=0)
    heats = cup.start()
    assert sorted(len(heat["entries"]) for heat in heats) == [3, 4]
    for heat in heats:
        cup.win(heat, heat["entries"][1])
    direct()
    assert {heat["result"] for heat in cup.pairings(1)} == {"0-1-0", "0-1-0-0"}
    assert set(cup.pairings(2)[0]["entries"]) == {heat["entries"][1] for heat in heats}
    cup.play_round()
    assert [row["rank"] for row in cup.standings()] == [1, 2, 3, 3, 3, 3, 3]
    assert (cup.state["status"], cup.faults()) == ("finished", [])


def test_an_arena_pairs_those_who_are_here_and_free_and_counts_its_last_game(cup, clock):
    cup = cup("arena", 4, minutes=2)

    def wait(seconds, *entries):
        clock.shift(seconds)
        for entry in entries:
            cup.ok("get", user=cup.users[entry][0])
        direct()
        return cup.pending()

    assert cup.start() == []
    (first,) = wait(31, *cup.entries[:2])
    cup.play(first, "e2e4", "e7e5")
    assert len(wait(1, *cup.entries[:3])) == 1
    cup.win(first)
    cup.ok("delete", "presence/", user=cup.users[cup.entries[2]][0])
    (again,) = wait(6, *cup.entries[:2])
    assert again["entries"] == first["entries"][::-1]
    cup.play(again, "e2e4", "e7e5")
    assert [pairing["id"] for pairing in wait(120, *cup.entries)] == [again["id"]]
    assert refusal(cup.ask("post", "entries/", user=cup.make_user())) == (409, "entries_closed")
    cup.win(again)
    direct()
    assert (cup.state["status"], sum(cup.points().values()), cup.faults()) == ("finished", 2, [])


def test_a_pause_holds_the_next_round_back(cup, clock):
    cup = cup("swiss", 4, break_seconds=10)
    cup.start()
    cup.ok("patch", body={"paused": True})
    cup.play_round()
    clock.shift(60)
    direct()
    assert cup.state["round"] == 1
    cup.ok("patch", body={"paused": False})
    clock.shift(10)
    direct()
    assert cup.state["round"] == 2


@pytest.mark.parametrize("vacations", [False, True])
def test_a_vacation_pauses_its_games_only_if_the_organiser_allows(cup, vacations):
    cup = cup("swiss", 2, clock=ONE_DAY, vacations=vacations)
    assert store.load(cup.start()[0]["matches"][0]).terms.pausable == vacations


def test_verify_notices_a_result_or_a_place_that_the_matches_do_not_give(cup):
    cup = cup("round_robin", 2)
    cup.start()
    cup.play_round()
    Pairing.objects.update(result="0-1")
    Entry.objects.filter(place=2).update(place=1)
    assert [fault.split(": ")[1] for fault in cup.faults()] == [
        "round 1, table 1 has the result 0-1, and should have 1-0",
        f"entry {cup.entries[1]} should have place 2, with 0 points",
    ]
