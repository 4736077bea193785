"""Terms and a line-up: fixed seats, chosen sides, and what a no-show costs."""

import pytest

from accounts.refusals import Refusal
from games.engines import begin
from games.engines.shuffle import cut_key
from games.ratings.models import Rating
from matches import store
from matches.audit import logs
from matches.correspondence.vacation import services as vacation
from matches.lobby.rematch import offers
from matches.notices.models import Notice
from matches.play import deadlines, services
from matches.play.arranging import Place, arrange
from matches.play.opening import settle_terms
from matches.play.snapshots import snapshot
from tests.support.tables import BLITZ, DAY, ONE_DAY, TURN, Seated

CUP = {"origin": "cup:1", "fixed_seats": True, "no_show": "forfeit", "grace": 120}
MATE_IN_ONE_FOR_BLACK = "6k1/8/8/8/8/8/r4PPP/6K1 b - - 0 1"


@pytest.fixture
def arranged(make_user):
    def start(game="chess", **asked):
        terms = settle_terms(game, **CUP | asked)
        users = [make_user() for _ in range(terms.setup.seats)]
        return Seated(arrange(terms, [Place(user) for user in users]), users)

    return start


@pytest.mark.parametrize(("game", "seats"), [("chess", 2), ("truco", 6), ("uno", 5)])
def test_fixed_seats_follow_the_line_up_and_are_stored(arranged, game, seats):
    match = arranged(game, seats=seats)
    (table,) = store.read_through([match.id])
    assert [player.user_id for player in table.players] == sorted(user.pk for user in match.users.values())
    assert {name: getattr(table.terms, name) for name in CUP} == CUP
    assert Notice.objects.filter(match=match.id).count() == seats


def test_one_set_of_terms_deals_each_table_from_its_own_checkable_seed(make_user):
    terms = settle_terms("truco", seats=2, **CUP)
    one, two = (arrange(terms, [Place(make_user()), Place(1)]) for _ in range(2))
    assert one.terms.seed != two.terms.seed
    ended = services.perform(one.id, lambda table: services.abort(table, "aborted", 0.1))
    shuffle = snapshot(ended, None)["shuffle"]
    key = cut_key(bytes.fromhex(shuffle["seed"]), shuffle["cuts"])
    assert begin(terms.setup, key).open_view() == one.play.first.open_view()


@pytest.mark.parametrize(("moves", "winner"), [((), 1), (("e2e4",), 0)])
def test_a_no_show_forfeits_after_the_grace_and_changes_no_rating(arranged, clock, moves, winner):
    match = arranged(clock=BLITZ, rated=True)
    for move in moves:
        match.play(move)
    assert match.refusal(1 - winner, "abort").code == "illegal_action"
    clock.shift(119)
    assert not deadlines.enforce(match.id).over
    clock.shift(5)
    table = deadlines.enforce(match.id)
    assert (table.status, table.outcome.winners, table.outcome.reason) == ("finished", (winner,), "no_show")
    assert not Rating.objects.exists()
    assert list(logs.check([match.id])) == []


def test_at_cards_only_a_first_turn_has_the_grace(arranged, clock):
    match = arranged("truco", seats=2, clock=TURN)
    (first,) = match.table.to_act
    clock.shift(100)
    match.act(first, next(a for a in match.table.play.state.legal(first) if a.startswith("play")))
    clock.shift(125)
    table = deadlines.enforce(match.id)
    assert (table.outcome.winners, table.outcome.reason) == ((first,), "no_show")


def test_a_vacation_does_not_stop_a_match_that_forbids_it(arranged, clock):
    match = arranged(clock=ONE_DAY, pausable=False)
    vacation.start(match.users[0])
    clock.shift(DAY + 1)
    assert deadlines.enforce(match.id).outcome.reason == "no_show"


def test_a_rematch_swaps_sides_and_is_an_ordinary_match(arranged):
    match = arranged()
    match.act(0, "resign")
    offers.ask(match.id, match.users[0])
    table = offers.ask(match.id, match.users[1])
    assert [table.seat_of(match.users[seat].pk) for seat in (0, 1)] == [1, 0]
    assert (table.terms.origin, table.terms.no_show) == ("", "abort")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_player_chooses_a_side(make_user, seat):
    ana = make_user()
    for _ in range(6):
        table = services.join(services.open_table(ana, "draughts", seat=seat).id, make_user())
        assert (table.status, table.seat_of(ana.pk)) == ("playing", seat)


@pytest.mark.parametrize(
    ("game", "asked", "code"),
    [
        ("chess", {"seat": 2}, "invalid_seat"),
        ("uno", {"seat": 0}, "invalid_seat"),
        ("chess", {"seat": 0, "rated": True, "clock": BLITZ}, "cannot_be_rated"),
    ],
)
def test_a_side_is_refused_where_the_lot_decides(make_user, game, asked, code):
    with pytest.raises(Refusal) as refused:
        services.open_table(make_user(), game, **asked)
    assert refused.value.code == code


def test_playing_from_a_position_shows_it_and_gives_the_side_to_move(client, db):
    page = client.get("/new/", {"game": "chess", "position": MATE_IN_ONE_FOR_BLACK})
    assert (page.context["form"]["seat"].value(), page.context["view"]["fen"]) == ("1", MATE_IN_ONE_FOR_BLACK)
    answers = {field.name: field.value() for field in page.context["form"] if field.value()}
    table = store.load(client.post("/new/", answers | {"game": "chess"}).url.split("/")[-2])
    assert table.waiting_for == (1,)
