from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F
from django.utils import timezone

from community.personal_data.deletion import delete_account
from games.ratings.models import Rating
from games.ratings.services import Standing, rate
from matches import store
from matches.audit import walk
from matches.models import Entry, Match, Seat
from matches.play import deadlines, services
from tests.support.tables import BLITZ, TURN

FOOLS_MATE = ("f2f3", "e7e5", "g2g4", "d8h4")


def verify():
    output = StringIO()
    call_command("verify", stdout=output, stderr=StringIO())
    return output.getvalue()


def faults():
    output = StringIO()
    with pytest.raises(CommandError, match=r"Faults: [1-9]"):
        call_command("verify", stdout=output, stderr=StringIO())
    return output.getvalue()


@pytest.fixture
def mated(seated):
    match = seated(rated=True, clock=BLITZ)
    match.play(*FOOLS_MATE)
    return match


def test_every_honest_way_to_end_passes(mated, seated, make_user, clock, monkeypatch):
    monkeypatch.setattr(walk, "CHUNK", 3)
    pair = list(mated.users.values())
    seated(users=pair, rated=True, clock=BLITZ).play("e2e4", "e7e5")  # it will flag
    seated(clock=BLITZ)  # nobody will move
    seated().act(0, "abort")
    seated(users=pair, rated=True, clock=BLITZ).act(1, "resign")
    drawn = seated("draughts", rated=True, clock=BLITZ)
    drawn.act(0, "offer:draw")
    drawn.act(1, "accept:draw")
    seated("uno", seats=3, rated=True, clock=TURN).act(1, "resign")
    seated("truco", seats=2, rated=True, clock=TURN)
    services.open_table(make_user(), "truco")
    for _ in range(12):
        clock.shift(400)
        deadlines.sweep()
    delete_account(drawn.users[0])
    assert {"timeout", "no_first_move", "abandonment"} <= set(Match.objects.values_list("reason", flat=True))
    assert verify() == "Matches: 9. Players: 13. Faults: 0.\n"


def rate_again():
    seats = Seat.objects.all()
    standings = [Standing(s.user_id, side=s.number, won=s.result == "win", left=False) for s in seats]
    rate("chess", "live", standings, timezone.now())


def white():
    return Seat.objects.filter(number=0)


CORRUPTIONS = [
    (lambda: Entry.objects.filter(seq=1).delete(), "no gap, but has 3"),
    (lambda: Entry.objects.filter(seq=3).update(seq=7), "numbered up to 7"),
    (lambda: Match.objects.update(seq=3), "should be 3 lines"),
    (lambda: Entry.objects.filter(seq=2).update(action="a1a8"), "does not replay"),
    (lambda: Match.objects.update(timing="{"), "does not replay"),
    (lambda: Entry.objects.filter(seq=2).update(action="g2g3"), "but its log gives no result"),
    (lambda: Match.objects.update(winners=[0]), "stored with checkmate (winners [0])"),
    (lambda: Match.objects.update(status="playing"), "it is playing, with checkmate"),
    (lambda: Match.objects.update(status="aborted", winners=[]), "its log gives checkmate"),
    (lambda: Match.objects.update(to_act=1), "but its row does not"),
    (lambda: white().delete(), "but rows for [1]"),
    (lambda: white().update(result="win"), "seat 0 has result 'win'"),
    (lambda: white().update(left=True), "seat 0 has left True"),
    (lambda: white().update(active=True), "seat 0 has active True"),
    (lambda: white().update(rating_after=None), "seat 0 was not rated"),
    (lambda: Match.objects.update(rated=False), "is not a finished rated match"),
    (rate_again, "counts 2 matches, but 1 were rated"),
    (lambda: Rating.objects.all().delete(), "counts 0 matches, but 1 were rated"),
    (lambda: Rating.objects.update(rating=F("rating") + 0.01), "do not lead from 1500"),
    (lambda: white().update(rating_before=1400), "do not lead from 1500"),
]


@pytest.mark.parametrize(("corrupt", "expected"), CORRUPTIONS, ids=[text for _, text in CORRUPTIONS])
def test_each_corruption_is_named(mated, corrupt, expected):
    corrupt()
    assert expected in faults()


def test_faults_of_running_matches_are_each_named_with_their_match(seated):
    forgotten, flagged, doubled = (seated(clock=BLITZ) for _ in range(3))
    Match.objects.filter(id=forgotten.id).update(due_at=None)
    flagged.play("e2e4", "e7e5")
    Match.objects.filter(id=flagged.id).update(status="finished", winners=[1], reason="timeout")
    doubled.play("g1f3", "g8f6", "f3g1", "f6g8", "g1f3")
    Entry.objects.filter(match_id=doubled.id, seq=4).update(seen=0)
    found = faults()
    assert f"match {forgotten.id}: it has a deadline that no sweep will find" in found
    assert f"match {flagged.id}: it is stored with timeout" in found
    assert f"match {doubled.id}: line 4 applies the action of line 0 again" in found


@pytest.mark.django_db(transaction=True)
def test_a_match_that_ends_while_it_is_being_read_is_no_fault(seated, monkeypatch):
    match = seated(rated=True, clock=BLITZ)
    match.play(*FOOLS_MATE[:-1])
    read_through = store.read_through

    def mate():
        match.play(FOOLS_MATE[-1])
        connection.close()

    def read_after_the_mate(match_ids):
        with ThreadPoolExecutor(1) as elsewhere:
            elsewhere.submit(mate).result()
        return read_through(match_ids)

    monkeypatch.setattr(store, "read_through", read_after_the_mate)
    assert verify().endswith("Faults: 0.\n")
    assert match.table.over
