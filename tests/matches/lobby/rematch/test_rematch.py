import pytest

from accounts import moderation
from accounts.refusals import Refusal
from accounts.social import blocks
from matches import store
from matches.lobby.rematch import offers
from matches.lobby.rematch.score import score
from matches.play import services
from tests.support.tables import BLITZ, ONE_DAY, TURN, Seated


def finished(match, loser=0):
    match.act(loser, "resign")
    return match


def again(match):
    for user in match.users.values():
        table = offers.ask(match.id, user)
    return Seated(table, match.users.values())


def refusal(match, user):
    with pytest.raises(Refusal) as refused:
        offers.ask(match.id, user)
    return refused.value.code


def test_both_ask_and_get_one_table_with_the_same_terms(seated):
    first = finished(seated("draughts", rules="house", clock=BLITZ, rated=True, private=True))
    offer, answer = (first.client(seat).post(f"/api/v1/matches/{first.id}/rematch/").data for seat in (0, 1))
    assert (offer["status"], answer["status"], answer["id"]) == ("open", "playing", offer["id"])
    assert [answer[key] for key in ("rules", "clock", "rated", "private")] == ["house", BLITZ, True, True]
    assert [player["rating"] for player in answer["players"]] == [1662, 1338]
    assert offers.ask(first.id, first.users[0]).id == offer["id"]
    assert first.client(None).get(f"/api/v1/matches/{first.id}/rematch/").data["rematch"] is None


def test_colours_swap_every_time(seated):
    match = seated()
    for game in range(8):
        white, black = match.users[0], match.users[1]
        asker, other = (white, black) if game % 3 else (black, white)
        offer = offers.ask(finished(match).id, asker)
        match = Seated(services.join(offer.id, other, cut=f"cut {game}"), [white, black])
        assert match.users == {0: black, 1: white}
        (table,) = store.read_through([match.id])
        assert (table.terms.fixed_seats, table.seat_of(black.pk)) == (True, 0)


def test_the_score_runs_over_the_series_and_skips_an_aborted_match(seated):
    first = finished(seated(), loser=0)
    second = again(first)
    second.play("e2e4", "e7e5")
    second.act(0, "offer:draw")
    second.act(1, "accept:draw")
    third = again(second)
    third.act(0, "abort")
    fourth = finished(again(third), loser=1)
    assert [score(match.table) for match in (first, second, third, fourth)] == [
        (1, [0, 1]),
        (2, [1.5, 0.5]),
        (2, [0.5, 1.5]),
        (3, [2.5, 0.5]),
    ]


def test_a_guest_gets_the_same_bot_at_once(seated, make_user):
    guest = make_user(is_guest=True)
    match = seated(users=[guest], bots=[3])
    (seat,) = match.users
    second = again(finished(match, seat))
    assert (second.table.status, second.table.players[seat].bot_level) == ("playing", 3)
    finished(second, 1 - seat)
    assert score(second.table).points[seat] == 2


def test_truco_keeps_its_partners_and_shows_the_hash_before_any_cut(seated, make_user):
    def sides(table):
        return {frozenset(p.user_id or p.bot_level for p in table.players[side::2]) for side in (0, 1)}

    users = [make_user(id=number) for number in (101, 102)]
    match = seated("truco", users=users, bots=[1, 3], clock=TURN)
    for _ in range(5):
        for seat in match.users:
            if not match.table.over:
                finished(match, seat)
        before = match.table
        offer = match.client(seat).post(f"/api/v1/matches/{match.id}/rematch/", {"join": False}).data
        assert offer["shuffle"]["commitment"] and offer["shuffle"]["cuts"] == ["", ""]
        for user in users:
            table = services.join(offer["id"], user, cut=user.username)
        assert sides(table) == sides(before) and table.terms.seed != before.terms.seed
        match = Seated(table, users)


def test_a_declined_offer_can_be_made_again(seated):
    match = finished(seated())
    declined = services.leave(offers.ask(match.id, match.users[0]).id, match.users[1])
    assert offers.following(match.table).outcome.reason == "declined"
    assert offers.ask(match.id, match.users[1]).id != declined.id


def test_only_a_live_offer_lapses(seated, clock):
    matches = [finished(seated(clock=spec)) for spec in (BLITZ, ONE_DAY, BLITZ)]
    tables = [offers.ask(match.id, match.users[0]) for match in matches]
    again(matches[2])
    clock.shift(offers.LIVE_OFFER_SECONDS)
    offers.close_lapsed()
    assert [store.load(table.id).status for table in tables] == ["aborted", "open", "playing"]


def test_who_cannot_have_one(seated, make_user):
    match = seated()
    ana, bia = match.users[0], match.users[1]
    assert refusal(match, ana) == "not_finished"
    assert refusal(finished(match), make_user()) == "not_seated"
    blocks.block(bia, ana)
    assert refusal(match, ana) == refusal(match, bia) == "not_available"
    blocks.unblock(bia, ana)
    moderation.ban(bia)
    assert refusal(match, ana) == "not_available"
