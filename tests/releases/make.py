"""Plays the matches of a release database. scripts/make-release-database runs it, in an empty data folder."""

import time
from base64 import urlsafe_b64encode
from types import SimpleNamespace

import time_machine
from allauth.account.models import EmailAddress
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.contrib.auth.models import Permission
from django.test import Client

from accounts import programs, tokens
from accounts.models import User
from accounts.social import blocks, follows
from clubs import membership
from clubs import tables as club_tables
from clubs.classes import pupils
from community.chat import rooms
from community.personal_data.deletion import delete_account
from community.reports import services as reports
from config.demo.selfplay import act, step
from games.engines import GAMES
from games.learning import progress
from games.learning.lessons import LESSONS
from matches import store
from matches.correspondence.notes import services as notes
from matches.correspondence.plans import services as plans
from matches.correspondence.vacation import services as vacations
from matches.history import summaries
from matches.lobby.pairing import seeks
from matches.lobby.rematch import offers
from matches.notices import devices, dispatch
from matches.play import deadlines, events, services
from matches.play.outages import heartbeat
from study.boards import services as boards
from study.puzzles import choosing, solving
from study.reviews import queue as review_queue
from study.reviews import services as reviews
from tests.support.browser import PASSWORD
from tests.support.tables import BLITZ, ONE_DAY, TURN
from tournaments.director import rounds
from tournaments.entering import entries, name_lists
from tournaments.organising import rulings, terms

NAMES = ["ana", "beto", "Conceição", "davi", "edu", "flor"]
BANK = {"kind": "bank", "days": 7, "increment_days": 1}
NOTE = "Atenção ao cavalo ♞\n\t“aspas” \\ 100%"


def fill():
    """Returns what a visitor holds: it must still let them in after an upgrade."""
    users = [User.objects.create_user(name, f"{n}@example.org", PASSWORD) for n, name in enumerate(NAMES)]
    every_rule_set(users)
    odd_matches(users)
    other_features(users)
    card = clubs_and_classes(users)
    tournaments(users)
    delete_account(User.objects.create_user("foi-embora"))
    programs.declare(User.objects.create_user("motor"))
    events.consume(next(each for each in events.consumers if each.name == summaries.CONSUMER))
    act(played(seated(users, "chess", clock=BLITZ), 4), 0, "resign")  # its event still waits
    browser = Client()
    browser.force_login(users[0])
    held = {"password": PASSWORD, "token": tokens.issue(users[0]), "session": browser.session.session_key}
    return held | {"card": card._asdict()}


def seated(users, game, **terms):
    table = services.open_table(users[0], game, **terms)
    for user in users[1 : table.terms.setup.seats - len(terms.get("bots", ()))]:
        table = services.join(table.id, user, cut=f"corte de {user.username}")
    return table


def played(table, actions=10_000):
    while not table.over and actions:
        table, actions = step(table), actions - 1
    return table


def every_rule_set(users):
    for game in GAMES.values():
        for rules in game.rule_sets:
            played(seated(users, game.key, rules=rules, rated=True, clock=TURN if game.dealt else BLITZ))
            seats = min(max(game.seat_counts), len(users))
            running = seated(users, game.key, rules=rules, seats=seats, rated=True, clock=ONE_DAY)
            assert not played(running, 9).over


def odd_matches(users):
    for game in ("chess", "draughts"):
        table = played(seated(users, game, clock=BANK, private=True), 6)
        table = act(act(table, 1, "offer:takeback"), 0, "accept:takeback")
        act(played(table, 2), 0, "offer:draw")
    played(seated(users, "chess", position="8/P6k/8/8/8/8/8/K7 w - - 0 1"), 1)
    played(seated(users, "draughts", bots=[2]))
    played(seated(users, "truco", bots=[1, 2, 3]), 7)
    act(seated(users, "chess", clock=BLITZ), 0, "abort")
    played(seated(users, "truco", options={"signals": True, "fixed_manilhas": True, "best_of": 3}), 30)

    for actions in (3, 10_000):  # a leaver's seat is played on, in one match to the end
        played(act(played(seated(users, "truco", rated=True, clock=ONE_DAY), 5), 1, "resign"), actions)

    flag = played(seated(users, "chess", rated=True, clock={"kind": "fischer", "base": 60}), 2)
    absent = seated(users, "uno", seats=3, options={"stacking": True}, clock=TURN)
    with time_machine.travel(time.time() + 61):
        assert deadlines.enforce(flag.id).outcome.reason == "timeout"
        assert deadlines.enforce(absent.id).seq > 0

    guest = User.objects.create_user("Visitante-123456", is_guest=True)
    played(seated([guest], "chess", bots=[1]), 4)
    services.open_table(users[0], "truco", clock=ONE_DAY)
    services.open_table(users[1], "chess", opponent="ana", clock=ONE_DAY)


def studies(user):
    table = played(seated([user], "chess", bots=[1]), 4)
    table = act(table, table.seat_of(user.pk), "resign")
    for reviewed in (table, played(seated([user], "truco", seats=2, bots=[1]))):
        reviews.ask_of_match(reviewed, SimpleNamespace(user=user))
    while review_queue.step():
        pass
    nodes = [{"parent": None, "action": None}, {"parent": 0, "action": "c3-d4", "comment": NOTE}]
    tree = {"game": "draughts", "rules": None, "position": None, "nodes": nodes}
    boards.save(boards.new(user), "Abertura", **tree)
    solving.record(user.pk, choosing.daily("chess"), solving.SOLVED)


def other_features(users):
    ana, beto, conceicao, davi, edu, flor = users
    studies(ana)
    table = seated(users, "chess", clock=ONE_DAY)
    table = act(table, 0, "e2e4")
    plans.add_line(table.id, users[NAMES.index(table.players[0].username)], table.seq, ["e7e5", "g1f3"])
    notes.write(table.id, ana, NOTE)
    message = rooms.say(store.load(table.id), beto, text="Boa partida! 🃏")
    reports.report(ana, beto, "other", "Só um teste", table.id, message.pk)
    rooms.switch(table, ana, on=False)

    over = act(played(seated([conceicao, davi], "draughts", clock=ONE_DAY), 4), 0, "resign")
    offers.ask(over.id, conceicao)
    offers.ask(over.id, davi)

    EmailAddress.objects.create(user=ana, email=ana.email, primary=True, verified=True)
    TOTP.activate(beto, generate_totp_secret())
    davi.user_permissions.add(Permission.objects.get(codename="view_report"))
    heartbeat.beat()
    follows.follow(ana, beto)
    blocks.block(edu, flor)
    seeks.seek(davi, "chess", ONE_DAY)
    vacations.start(flor)
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = [urlsafe_b64encode(value).decode().rstrip("=") for value in (point, bytes(16))]
    devices.subscribe(User.objects.create_user("sem-partidas"), "https://push.invalid/device", *keys)
    dispatch.dispatch_due()  # queues mail, and sends none


def tournaments(users):
    """Two that have finished in person, one with a correction, and one of Truco pairs under way."""
    ana = users[0]
    room = terms.create(ana, name="Torneio da Conceição", game="draughts", format="knockout", in_person=True)
    entries.enter_names(room.pk, name_lists.read("João, 1500\nInês"))
    rounds.start_next(room.pk)
    for result in ("1-0", "0-1"):
        rulings.set_result(room.pk, ana, room.pairings.get().pk, result, "Engano meu")
    swiss = terms.create(ana, name="Suíço", game="chess", format="swiss", rounds=3, in_person=True)
    entries.enter_names(swiss.pk, name_lists.read("Ada, 1900\nBia, 1700\nCaio, 1600\nDuda, 1400\nEnzo"))
    for result in ("1-0", "1/2-1/2", "0-1"):
        rounds.start_next(swiss.pk)
        for pairing in swiss.pairings.filter(result=""):
            rulings.set_result(swiss.pk, ana, pairing.pk, result)
    league = terms.create(ana, name="Liga", game="truco", format="round_robin", double=True, clock=ONE_DAY)
    for user in users:
        entries.enter(league.pk, user)
    rounds.start_next(league.pk)


def clubs_and_classes(users):
    """Returns a pupil's printed card."""
    ana, beto, *_ = users
    bar = membership.start(ana, "Bar da Conceição", joining="approval")
    membership.join(bar, beto, invited=True)
    club_tables.save_rules(bar, "Do bar", "truco", rules="mineiro", clock=TURN)
    room = membership.start(beto, "5º ano B", "class")
    cards = pupils.add(room, beto, ["João d'Ávila", "Maria das Dores"])
    children = pupils.by_name(room)
    played(seated(children, "draughts", rated=True, clock=BLITZ))
    progress.record(children[0].pk, "chess", LESSONS["chess"].steps[0].key)
    return cards[0]
