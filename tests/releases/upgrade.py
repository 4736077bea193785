"""What an upgraded site must do with a release database. It runs in a process of its own, once restored."""

import json
from pathlib import Path

import time_machine
from django.contrib.auth import authenticate
from django.core.management import call_command
from django.test import Client, RequestFactory

from accounts.models import User
from accounts.social import meeting
from clubs.classes import cards
from config.demo.selfplay import act, step
from matches import store
from matches.correspondence.vacation import services as vacations
from matches.models import Match, PendingEvent, Status
from matches.play import deadlines, events, services
from tournaments.director import duties
from tournaments.models import Stage, Tournament

from . import results

TURNS = 6


def check(path):
    record = json.loads(Path(path).read_text("utf-8"))
    recorded = {name: result for name, result in record.items() if name != "site"}
    with time_machine.travel(record["site"]["now"], tick=False):  # or every flag would have fallen
        changed = list(results.differences(recorded, results.observed()))
        assert not changed, "\n".join(changed)
        people_are_still_let_in(record["site"])
        if "card" in record["site"]:  # 0.1.0 had no classes
            the_card_still_works(record["site"]["card"])
        waiting_events_are_taken()
        under_way = dict(Tournament.objects.filter(status=Stage.PLAYING).values_list("pk", "round"))
        running = list(Match.objects.filter(status=Status.PLAYING).values_list("id", flat=True))
        for match_id in running:
            play_on(deadlines.enforce(match_id))
        tournaments_go_on(under_way)
        new_rows_get_new_ids()
        call_command("verify", verbosity=0)
    print(f"Played on: {len(running)}")


def people_are_still_let_in(site):
    assert authenticate(None, username="ana", password=site["password"])
    program = Client(headers={"Host": "localhost", "Authorization": f"Token {site['token']}"})
    browser = Client(headers={"Host": "localhost", "Cookie": f"sessionid={site['session']}"})
    for client in (program, browser):
        assert client.get("/api/v1/me/matches/").json()["results"]


def the_card_still_works(card):
    pupil = cards.by_key(card["key"])
    assert pupil.real_name == card["name"]
    assert cards.by_words(RequestFactory().get("/"), card["username"], card["password"]) == pupil
    assert not meeting.may_see(User.objects.get(username="ana"), pupil)


def waiting_events_are_taken():
    for consumer in events.consumers:
        events.consume(consumer)
    assert not PendingEvent.objects.exists()
    assert not Match.objects.filter(status=Status.FINISHED, summary=None).exists()


def tournaments_go_on(rounds_before):
    """Their matches have just been played out, so the director must count them and pair the next round."""
    events.consume(duties.CONSUMER)
    duties.act_on_due()
    for tournament in Tournament.objects.filter(pk__in=rounds_before):
        assert tournament.round == rounds_before[tournament.pk] + 1, tournament.name


def play_on(table):
    before = table.seq
    for _turn in range(TURNS):
        if not table.over:
            table = store.load(step(table).id)  # a conditional move may have answered
    for player in table.players:
        if not table.over and not table.automatic(player.seat):
            table = act(table, player.seat, "resign")
    assert table.seq > before and table.over, table.id
    assert not table.terms.rated or all(player.rating_after for player in table.players), table.id


def new_rows_get_new_ids():
    highest = User.objects.latest("id").id
    newcomer = User.objects.create_user("newcomer")
    assert newcomer.id > highest
    services.open_table(newcomer, "chess", opponent="ana")
    vacations.start(newcomer)
