import pytest

from accounts.refusals import Refusal
from games.engines import Outcome, start
from games.engines.shuffle import commitment, cut_key, draw_seats
from matches import store
from matches.play import deadlines, services, snapshots
from tests.support.tables import BLITZ, DAY, ONE_DAY


def code(call, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        call(*arguments, **options)
    return refused.value.code


def test_colours_go_by_lot(seated, make_user):
    ana, bia = make_user(), make_user()
    assert {seated(users=[ana, bia]).table.seat_of(ana.pk) for _ in range(30)} == {0, 1}


def test_a_challenge_keeps_its_seat_for_the_named_player(make_user):
    ana, joao, other = make_user(), make_user("João"), make_user()
    table = services.open_table(ana, "chess", opponent="JOÃO")
    assert not table.listed
    assert code(services.join, table.id, other) == "table_full"
    assert services.join(table.id, joao).status == "playing"
    assert services.join(table.id, joao).status == "playing"


@pytest.mark.parametrize(("who", "reason"), [(0, "aborted"), (1, "declined")])
def test_a_challenge_is_cancelled_or_declined(make_user, who, reason):
    users = [make_user(), make_user()]
    table = services.open_table(users[0], "chess", opponent=users[1].username)
    assert services.leave(table.id, users[who]).outcome == Outcome((), reason)
    assert services.my_tables(users[0]) == services.my_tables(users[1]) == []


def test_standing_up_frees_the_seat(make_user):
    ana, bia = make_user(), make_user()
    table = services.open_table(ana, "truco")
    services.join(table.id, bia, cut="gone")
    assert services.leave(table.id, bia).listed
    assert snapshots.snapshot(store.read_through([table.id])[0], None)["shuffle"]["cuts"] == [""]


def test_the_lot_and_the_deal_follow_from_the_seed_and_the_cuts(make_user):
    ana, bia = make_user(), make_user()
    table = services.open_table(ana, "uno", join=False)
    promised = snapshots.snapshot(table, None)["shuffle"]["commitment"]
    assert services.join(table.id, bia, cut="first").status == "open"
    dealt = snapshots.snapshot(services.join(table.id, ana, cut="second"), ana.pk)
    assert dealt["shuffle"]["seed"] is None
    shuffle = snapshots.snapshot(services.act(table.id, bia, 0, "resign"), None)["shuffle"]
    seed = bytes.fromhex(shuffle["seed"])
    key = cut_key(seed, ["first", "second"])
    assert (commitment(seed), shuffle["cuts"]) == (promised, ["first", "second"])
    assert draw_seats(key, shuffle["parties"])[1] == dealt["you"]
    assert start("uno", seed=key).view(dealt["you"]) == dealt["view"]


def test_a_seated_player_with_no_cut_may_make_one_and_only_one(make_user):
    ana, bia = make_user(), make_user()
    table = services.open_table(ana, "truco")
    services.join(table.id, bia, cut="first")
    for cut in ("second", "another", ""):
        services.join(table.id, ana, cut=cut)
    shown = snapshots.snapshot(store.read_through([table.id])[0], ana.pk)
    assert (shown["shuffle"]["cuts"], shown["creator"]) == (["first", "second"], shown["you"])


def test_partners_sit_on_one_side(make_user):
    ana, bia, caio, davi = (make_user() for _ in range(4))
    for _ in range(8):
        table = services.open_table(ana, "truco")
        services.join(table.id, bia, partner=ana.username)
        assert code(services.join, table.id, caio, partner=ana.username) == "invalid_partner"
        services.join(table.id, caio)
        table = services.join(table.id, davi)
        assert table.seat_of(ana.pk) % 2 == table.seat_of(bia.pk) % 2


def test_only_the_creator_adds_bots(make_user):
    ana, bia = make_user(), make_user()
    table = services.open_table(ana, "uno", seats=3)
    services.join(table.id, bia)
    assert code(services.add_bot, table.id, bia, 1) == "not_creator"
    assert services.add_bot(table.id, ana, 1).status == "playing"


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ({"rated": True}, "cannot_be_rated"),
        ({"rated": True, "clock": BLITZ, "bots": [1]}, "cannot_be_rated"),
        ({"rated": True, "clock": BLITZ, "options": {"touch_move": True}}, "cannot_be_rated"),
        ({"rated": True, "clock": BLITZ, "position": "7k/7p/8/8/8/8/8/KN6 b"}, "cannot_be_rated"),
        ({"bots": [1, 1]}, "invalid_seats"),
        ({"bots": [9]}, "invalid_bot"),
        ({"opponent": "nobody"}, "unknown_opponent"),
        ({"opponent": "Ana"}, "invalid_opponent"),
        ({"rules": "blitz"}, "unknown_rules"),
    ],
)
def test_impossible_terms_are_refused(make_user, terms, expected):
    assert code(services.open_table, make_user("ana"), "chess", **terms) == expected


def test_a_guest_plays_bots_and_accepts_only_unrated_tables(make_user):
    guest, ana = make_user(is_guest=True), make_user()
    assert services.open_table(guest, "chess", bots=[1]).status == "playing"
    assert code(services.open_table, guest, "chess") == "account_required"
    assert services.join(services.open_table(ana, "chess").id, guest).status == "playing"
    rated = services.open_table(ana, "chess", clock=BLITZ, rated=True)
    assert code(services.join, rated.id, guest) == "account_required"


def test_a_finished_position_loads_and_is_won(seated):
    assert seated("draughts", position="B:Wa1:B").table.outcome.winners == (0,)


def test_an_unanswered_table_closes(make_user, clock):
    ana = make_user()
    live, slow = (services.open_table(ana, "chess", clock=spec) for spec in (BLITZ, ONE_DAY))
    clock.shift(DAY)
    assert [table.id for table in deadlines.sweep()] == [live.id]
    clock.shift(30 * DAY)
    assert [(table.id, table.outcome.reason) for table in deadlines.sweep()] == [(slow.id, "expired")]


def test_my_tables_puts_my_turn_and_the_nearest_deadline_first(seated, make_user):
    ana = make_user()
    matches = [seated(users=[ana], clock={"kind": "days", "days": days}) for days in (1, 7, 3)]
    for match, my_turn in zip(matches, (False, True, True), strict=True):
        if (match.table.seat_of(ana.pk) == 0) != my_turn:
            match.play("e2e4")
    assert [table.id for table in services.my_tables(ana)] == [matches[index].id for index in (2, 1, 0)]
