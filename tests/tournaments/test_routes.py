import csv
import io
import json
from unittest.mock import patch

import pytest
from django.utils import timezone

from accounts.refusals import Refusal
from accounts.social import blocks
from community.personal_data.deletion import delete_account
from matches.models import Match
from tests.support.tables import ONE_DAY
from tests.tournaments.cups import client_of, direct, refusal
from tournaments import access
from tournaments.entering import entries
from tournaments.models import Entry, Tournament

ALL = "/api/v1/tournaments/"


@pytest.mark.parametrize(
    ("terms", "fault"),
    [
        ({"name": " \u200b "}, "name"),
        ({"format": "ladder"}, "format"),
        ({"rounds": 0}, "rounds"),
        ({"best_of": 3}, "best_of"),
        ({"format": "knockout", "rounds": 3}, "rounds"),
        ({"format": "arena", "clock": ONE_DAY}, "format"),
        ({"format": "arena", "in_person": True}, "format"),
        ({"format": "round_robin", "all_at_once": True}, "all_at_once"),
        ({"game": "uno", "seats": 4}, "seats"),
        ({"game": "uno", "format": "knockout", "seats": 4, "third_place": True}, "third_place"),
        ({"game": "truco", "seats": 3}, "invalid_seats"),
        ({"starts_at": "2001-01-01T00:00Z"}, "starts_at"),
        ({"vacations": True}, "vacations"),
        ({"rated": True}, "cannot_be_rated"),
        ({"rated": True, "clock": ONE_DAY, "in_person": True}, "rated"),
        ({"clock": {"kind": "turn", "seconds": 5}}, "invalid_clock"),
    ],
)
def test_an_impossible_setting_is_refused_by_name(make_user, terms, fault):
    body = {"name": "Copa", "game": "chess", "format": "swiss", **terms}
    response = client_of(make_user(password=None)).post(ALL, body)
    assert (response.status_code, response.json().get("field", response.json()["code"])) == (400, fault)
    assert not Tournament.objects.exists()


def test_the_least_that_can_be_asked_for_has_good_defaults(cup):
    online, in_person = cup(game="uno", clock=None).state, cup(in_person=True).state
    assert (online["seats"], online["break_seconds"], online["private"], online["entry"]) == (
        2,
        30,
        False,
        None,
    )
    assert (in_person["break_seconds"], in_person["private"]) == (None, True)


def test_private_tournaments_are_unlisted(cup):
    public, private = cup(), cup(private=True, players=2)
    assert [each["id"] for each in client_of(None).get(ALL).json()["results"]] == [public.id]
    assert [
        each["id"] for each in client_of(private.organiser).get(ALL, {"mine": True}).json()["results"]
    ] == [private.id]
    assert Match.objects.get(pk=private.start()[0]["matches"][0]).private


def test_only_an_organiser_organises(cup):
    cup = cup(players=4)
    pairing, (player,) = cup.start()[0], cup.users[cup.entries[0]]
    for method, path, body in [
        ("post", "rounds/", {}),
        ("put", f"pairings/{pairing['id']}/", {"result": "1-0"}),
        ("delete", f"entries/{cup.entries[1]}/", {}),
        ("patch", f"entries/{cup.entries[1]}/", {"byes": [2]}),
        ("patch", f"entries/{cup.entries[0]}/", {"withdrawn": False}),
        ("post", "entries/list/", {"text": "Ana"}),
        ("patch", "", {"paused": True}),
        ("delete", "", {}),
        ("post", "finish/", {}),
        ("post", "repeat/", {}),
        ("put", f"organisers/{player.username}/", {}),
        ("delete", f"organisers/{cup.organiser.username}/", {}),
    ]:
        assert refusal(cup.ask(method, path, body, player)) == (403, "not_organiser"), path
    cup.ok("put", f"organisers/{player.username}/")
    assert cup.ok("patch", "", {"paused": True}, player)["paused"]
    assert refusal(cup.ask("delete", f"organisers/{cup.organiser.username}/", user=player)) == (
        403,
        "not_organiser",
    )
    cup.ok("delete", f"organisers/{cup.organiser.username}/")
    assert refusal(cup.ask("delete", f"organisers/{player.username}/", user=player)) == (
        409,
        "last_organiser",
    )


def test_who_may_enter(cup, make_user, settings):
    casual, rated = cup("knockout", 1), cup(rated=True)
    guest, blocked, pupil = make_user(is_guest=True), make_user(), make_user(classroom=1)
    blocks.block(casual.organiser, blocked)
    assert casual.enter(guest) == casual.enter(guest)
    assert refusal(rated.ask("post", "entries/", user=guest)) == (403, "account_required")
    assert refusal(casual.ask("post", "entries/", user=blocked)) == (403, "not_available")
    assert refusal(casual.ask("post", "entries/", user=pupil)) == (404, "not_found")
    assert refusal(client_of(guest).post(ALL, {"name": "x", "game": "uno", "format": "swiss"})) == (
        403,
        "account_required",
    )
    settings.CAPS = {**settings.CAPS, "tournament_entries": 2}
    assert refusal(casual.ask("post", "entries/")) == (409, "tournament_full")
    casual.start()
    assert refusal(casual.ask("post", "entries/")) == (409, "entries_closed")


def test_someone_removed_stays_out_until_the_organiser_takes_them_back(cup):
    cup = cup(players=6)
    entry = cup.start()[0]["entries"][0]
    cup.ok("delete", f"entries/{entry}/")
    cup.leave(entry)
    assert refusal(cup.ask("post", "entries/", user=cup.users[entry][0])) == (403, "removed")
    assert not cup.ok("patch", f"entries/{entry}/", {"withdrawn": False})["withdrawn"]


def test_a_pair_names_each_other_and_those_with_no_partner_are_put_together(cup, make_user):
    cup = cup("knockout", game="truco")
    ana, bia, caio, davi, eva = map(make_user, ["ana", "bia", "caio", "davi", "eva"])
    pair = cup.enter(ana, partner="bia", name="As Manilhas")
    alone = cup.enter(caio, partner="ana")
    assert alone != pair
    assert cup.enter(bia, partner="ANA") == pair
    assert refusal(cup.ask("post", "entries/", {"partner": "ana"}, davi)) == (409, "invalid_partner")
    assert refusal(cup.ask("post", "entries/", {"partner": "nobody"}, davi)) == (400, "invalid_partner")
    assert cup.enter(caio) == cup.enter(davi) == alone
    cup.enter(eva)
    assert [each["complete"] for each in cup.ok("get", "entries/")["results"]] == [True, True, False]
    cup.start()
    assert [each["name"] for each in cup.ok("get", "entries/")["results"]] == ["As Manilhas", "caio & davi"]


def test_guests_meet_by_their_teams_name(cup, make_user):
    cup = cup("knockout", game="truco")
    first, stranger, second, loner = (make_user(password=None, is_guest=True) for _ in range(4))
    pair = cup.enter(first, name="Os Zaps")
    alone = cup.enter(stranger, name="Sem Sorte")
    assert cup.enter(second, name="os  zaps") == pair != alone
    assert Entry.objects.get(pk=pair).name == "Os Zaps"
    assert refusal(cup.ask("post", "entries/", {"name": "Os Zaps"}, loner)) == (409, "name_taken")
    assert cup.enter(stranger) == cup.enter(loner) == alone


def test_a_partner_who_has_entered_is_found_by_the_name_that_the_list_shows(cup, make_user):
    cup = cup("knockout", game="truco")
    make_user("tiao")  # a stranger, whom nobody here means
    tiao, nena, ze, other_ze, late = (
        make_user(password=None, is_guest=True, nickname=name) for name in ("Tião", "Nena", "Zé", "Ze", "Lia")
    )
    pair = cup.enter(tiao, name="Manilhas")
    assert cup.enter(nena, name="Manilha") != pair
    assert cup.enter(nena, partner="tiao") == pair
    assert [(each["name"], each["complete"]) for each in cup.ok("get", "entries/")["results"]] == [
        ("Manilhas", True)
    ]
    cup.enter(ze, name="Um")
    cup.enter(other_ze, name="Dois")
    for name, said in (("Zé", "More than one"), ("Bira", "same team name"), ("~Nena", "already in a team")):
        assert said in cup.ask("post", "entries/", {"partner": name}, late).json()["detail"]


def test_a_moderator_can_cancel_any_tournament(cup, make_user):
    cup = cup()
    assert refusal(cup.ask("delete", user=make_user(is_staff=True))) == (403, "not_organiser")
    assert cup.ok("delete", user=make_user(is_staff=True, is_superuser=True))["status"] == "cancelled"


def test_a_trio_and_a_partner_who_leaves_before_the_start(cup, make_user):
    cup = cup("knockout", game="truco", seats=6)
    ana, bia, caio = map(make_user, ["ana", "bia", "caio"])
    trio = cup.enter(ana, partners=["bia", "caio"])
    assert cup.enter(bia, partner="ana") == cup.enter(caio, partners=["ana", "bia"]) == trio
    cup.ok("delete", f"entries/{trio}/", user=ana)
    assert [(e["players"], e["complete"]) for e in cup.ok("get", "entries/")["results"]] == [
        (["bia", "caio"], False)
    ]


def test_a_correction_is_on_the_record_and_moves_the_podium(cup):
    cup = cup("round_robin", 2, in_person=True)
    (pairing,) = cup.start()
    assert pairing["matches"] == []
    assert refusal(cup.rule(pairing, "2-0")) == (400, "invalid_result")
    assert refusal(cup.rule(pairing, round=2)) == (409, "wrong_round")
    assert cup.rule(pairing).json()["result"] == "1-0"
    for _ in range(2):
        cup.rule(pairing, "0-1", note="Misheard")
    (change,) = client_of(None).get(f"{ALL}{cup.id}/corrections/").json()["results"]
    assert (change["before"], change["result"], change["note"]) == ("1-0", "0-1", "Misheard")
    assert cup.row.entries.get(place=1).pk == pairing["entries"][1]
    assert cup.faults() == []


def test_a_knockout_needs_a_winner_and_keeps_the_one_that_went_on(cup):
    other, cup = cup(players=2, in_person=True), cup("knockout", 3, in_person=True)
    bye, semifinal = cup.start()
    assert refusal(cup.rule(semifinal, "1/2-1/2")) == refusal(cup.rule(bye)) == (400, "invalid_result")
    assert refusal(cup.rule(other.start()[0])) == (404, "not_found")
    cup.rule(semifinal)
    assert refusal(cup.ask("post", "rounds/", {"round": 1})) == (409, "wrong_round")
    cup.start()
    assert refusal(cup.rule(semifinal, "0-1")) == (409, "wrong_round")
    assert cup.rule(semifinal, "+-").status_code == 200


@pytest.mark.parametrize("third_place", [False, True])
def test_correcting_a_double_forfeit_in_a_semifinal_brings_the_final_back(cup, third_place):
    cup = cup("knockout", 4, in_person=True, third_place=third_place)
    first, second = cup.start()
    cup.rule(first)
    cup.rule(second, "--")
    assert cup.state["status"] == "finished"
    assert cup.rule(second, "0-1").status_code == 200
    assert (cup.state["status"], cup.state["round"]) == ("playing", 1)
    assert not cup.row.entries.exclude(place=None)
    final, *others = cup.start()
    assert (set(final["entries"]), len(others)) == ({first["entries"][0], second["entries"][1]}, third_place)
    assert cup.faults() == []


def test_finishing_in_the_middle_of_a_round_must_be_meant(cup):
    cup = cup("swiss", 4)
    played, unfinished = cup.start()
    cup.win(played)
    assert refusal(cup.ask("post", "finish/")) == (409, "round_running")
    assert cup.ok("post", "finish/", {"call_off": True})["status"] == "finished"
    direct()
    assert [pairing["result"] for pairing in cup.pairings()] == ["1-0", "--"]
    assert cup.row.pairings.get(pk=unfinished["id"]).games.get().match.status == "aborted"
    assert cup.row.entries.get(place=1).pk == played["entries"][0]
    assert cup.faults() == []


def test_a_pasted_name_can_be_corrected_even_on_the_podium(cup, make_user):
    online, cup = cup(players=1), cup("round_robin", 2, in_person=True)
    cup.rule(cup.start()[0])
    route = f"entries/{cup.entries[0]}/"
    assert cup.ok("patch", route, {"name": " João  Pedro"})["name"] == "João Pedro"
    assert refusal(cup.ask("patch", route, {"name": "aluno 1"})) == (409, "name_taken")
    assert refusal(cup.ask("patch", route, {"name": "x", "byes": []})) == (400, "invalid")
    assert refusal(cup.ask("patch", route, {"name": "x"}, make_user())) == (403, "not_organiser")
    assert refusal(online.ask("patch", f"entries/{online.entries[0]}/", {"name": "x"})) == (400, "invalid")


def test_a_ruling_or_a_cancellation_calls_the_match_off(cup):
    cup = cup(players=4)
    cup.rule(cup.start()[0], "1/2-1/2")
    direct()
    assert [pairing["result"] for pairing in cup.pairings()] == ["1/2-1/2", None]
    assert cup.ok("delete")["status"] == "cancelled"
    direct()
    assert set(Match.objects.values_list("status", flat=True)) == {"aborted"}
    assert refusal(cup.rule(cup.pairings()[1])) == (409, "finished")
    assert cup.faults() == []


def test_it_repeats_next_week_once(cup, clock):
    cup = cup("knockout", 2, best_of=3, starts_at=timezone.now().replace(second=0))
    again = cup.ok("post", "repeat/")
    assert cup.ok("post", "repeat/")["id"] == again["id"] != cup.id
    assert (Tournament.objects.get(pk=again["id"]).starts_at - cup.row.starts_at).days == 7
    assert (again["best_of"], again["clock"], again["status"]) == (3, cup.state["clock"], "open")


def test_it_outlives_its_organiser_if_it_can(cup):
    running, waiting = cup(players=4, break_seconds=None), cup(players=2)
    running.start()
    for each in (running, waiting):
        delete_account(each.organiser)
    assert (running.row.break_seconds, waiting.row.status) == (30, "cancelled")


def test_a_teacher_enters_a_class_which_alone_sees_it(cup, make_user, monkeypatch):
    monkeypatch.setattr(access, "club_organisers", [lambda user, club: user.username == "player1"])
    for rule in ("club_viewers", "club_entrants"):
        monkeypatch.setattr(
            access,
            rule,
            [lambda user, club: user.pk and (user.classroom == club or user.username == "player1")],
        )
    cup = cup(club=7)
    pupils = [make_user(password=None, classroom=7, real_name=name) for name in ("Ana Lima", "Bia Reis")]
    assert [len(entries.enter_all(cup.id, cup.organiser, pupils)) for _ in range(2)] == [2, 0]
    pupils[1].classroom = 8
    pupils[1].save()
    assert [row["name"] for row in cup.ok("get", "standings/", user=pupils[0])["results"]] == [
        "Ana Lima",
        "Former pupil",
    ]
    assert refusal(cup.ask("get", user=make_user())) == (404, "not_found")


@pytest.mark.slow
def test_a_large_swiss_is_paired_apart_and_its_standings_are_paged(cup):
    cup = cup(in_person=True)
    cup.ok("post", "entries/list/", {"text": "\n".join(f"Aluno {n};{2000 - n}" for n in range(70))})
    assert len(cup.start()) == 35
    page = cup.ok("get", "standings/")
    rest = client_of(None).get(page["next"]).json()
    assert (len(page["results"]), len(rest["results"]), rest["next"]) == (50, 20, None)


def test_the_csv_opens_in_a_brazilian_spreadsheet_with_names_as_text(cup):
    cup = cup("round_robin", in_person=True)
    for name in ("=1+1", "João; o Grande"):
        cup.ok("post", "entries/", {"name": name})
    assert refusal(cup.ask("post", "entries/", {"name": "joão;  o grande"})) == (409, "name_taken")
    cup.rule(cup.start()[0], "1/2-1/2")
    text = client_of(None).get(f"{ALL}{cup.id}/export/?as=csv", HTTP_ACCEPT_LANGUAGE="pt-BR").content.decode()
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert text.startswith("\ufeff")
    assert [row[:4] for row in rows[1:]] == [["1", "'=1+1", "", "0,5"], ["1", "João; o Grande", "", "0,5"]]
    assert refusal(cup.ask("get", "export/?as=games")) == (400, "invalid_export")
    assert cup.ask("get", "export/?as=trf").content.count(b"\r\n001 ") == 2


def test_the_games_are_exported_once_they_are_over(cup):
    chess, uno = cup(players=4), cup(players=4, game="uno")
    for each in (chess, uno):
        each.win(each.start()[0])
    direct()
    pgn = chess.ask("get", "export/?as=games").getvalue().decode()
    assert (pgn.count('[Event "Copa"]'), pgn.count('[Round "1.1"]'), pgn.count("[White ")) == (1, 1, 1)
    assert json.loads(uno.ask("get", "export/?as=games").getvalue())["round"] == 1


def test_a_pupil_does_not_name_a_team(cup, make_user):
    pairs = cup("knockout", game="truco", seats=4)
    with patch("tournaments.access.check_entrant"), pytest.raises(Refusal) as refused:
        entries.enter(pairs.id, make_user(classroom=7), name="Me liga")
    assert refused.value.extra == {"field": "name"}
