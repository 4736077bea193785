import io
import zipfile

import pytest
from django.contrib.admin.models import LogEntry

from accounts import held_names
from accounts.models import HeldName, User
from accounts.social import blocks, follows
from community.chat import rooms
from community.chat.models import Message
from community.personal_data.archive import archive
from community.personal_data.deletion import delete_account
from community.reports.models import Report
from community.reports.services import report
from games.ratings.models import Rating
from matches import store
from matches.lobby.pairing import seeks
from matches.lobby.rematch import offers
from matches.lobby.rematch.score import score
from matches.play import services
from tests.support.browser import PASSWORD
from tests.support.tables import BLITZ, DAY

QUEUE = "/admin/reports/report/"
INSULT = "<script>burro</script>"


@pytest.fixture
def quarrel(seated):
    match = seated(rated=True, clock=BLITZ)
    match.victim, match.bully = match.users[0], match.users[1]
    rooms.say(match.table, match.victim, text="oi")
    match.insult = rooms.say(match.table, match.bully, text=INSULT)
    match.play("f2f3", "e7e5", "g2g4", "d8h4")
    return match


@pytest.fixture
def moderator(make_user, client):
    user = make_user(is_staff=True)
    client.force_login(user)
    return user


def test_the_form_reports_a_message_and_can_block_too(quarrel, client):
    client.force_login(quarrel.victim)
    url = f"/u/{quarrel.bully.username}/report/?match={quarrel.id}&message={quarrel.insult.pk}"
    assert "&lt;script&gt;burro" in client.get(url).text
    assert client.post(url, {"reason": "abuse", "block": "on"}).url == f"/m/{quarrel.id}/"
    assert [(line["text"], line["chosen"]) for line in Report.objects.get().chat] == [
        ("oi", False),
        (INSULT, True),
    ]
    assert blocks.blocked_by(quarrel.victim) == [quarrel.bully]


def test_evidence_must_be_what_the_reporter_could_see(quarrel, make_user):
    quarrel.users["spectator"] = make_user()

    def send(who, **fields):
        body = {"username": quarrel.bully.username, "reason": "abuse", "match": quarrel.id} | fields
        return quarrel.client(who).post("/api/v1/reports/", body).data

    assert send("spectator", message=quarrel.insult.pk)["code"] == "invalid_message"
    assert send(0, message=10**30)["code"] == send(0, match=None, message=1)["code"] == "invalid_message"
    assert send(1)["code"] == "invalid_player"
    assert send(0, username=quarrel.users["spectator"].username)["code"] == "invalid_match"
    assert Report.objects.get(pk=send("spectator")["id"]).chat == []


def test_a_ban_from_the_queue(quarrel, moderator, client):
    first = report(quarrel.victim, quarrel.bully, "abuse", match=quarrel.id, message=quarrel.insult.pk)
    report(quarrel.victim, quarrel.bully, "name")
    table = services.open_table(quarrel.bully, "chess")
    board = "/api/v1/leaderboards/chess/live/"
    assert len(client.get(board).json()["results"]) == Rating.objects.count() == 2
    for page in (QUEUE, f"{QUEUE}{first.pk}/change/"):
        assert "&lt;script&gt;burro" in client.get(page).text

    client.post(f"{QUEUE}{first.pk}/change/", {"_ban": "1"})
    assert not User.objects.get(pk=quarrel.bully.pk).is_active
    assert store.load(table.id).status == "aborted"
    assert [row["username"] for row in client.get(board).json()["results"]] == [quarrel.victim.username]
    assert set(Report.objects.values_list("verdict", flat=True)) == {"banned"}
    assert [client.get(QUEUE + query).context["cl"].result_count for query in ("", "?settled=yes")] == [0, 2]


def test_a_moderator_resolves_and_cannot_ban_staff(moderator, make_user, client):
    colleague = make_user(is_staff=True)
    filed = report(make_user(), colleague, "other")
    client.post(QUEUE, {"action": "ban", "_selected_action": filed.pk})
    assert User.objects.get(pk=colleague.pk).is_active and Report.objects.get().verdict == "waiting"
    client.post(QUEUE, {"action": "resolve", "_selected_action": filed.pk})
    assert Report.objects.get().verdict == "resolved"


def test_a_moderator_does_not_see_a_report_about_them(moderator, make_user, client):
    filed = report(make_user("delator"), moderator, "abuse")
    client.post(f"{QUEUE}{filed.pk}/change/", {"_resolve": "1"})
    assert "delator" not in client.get(QUEUE).text and Report.objects.get().verdict == "waiting"


def test_a_moderator_finds_a_match_and_calls_it_off(seated, make_user, moderator, client):
    matches, other = "/admin/reports/moderatedmatch/", seated()
    table = services.open_table(make_user("Érica"), "chess")
    for wanted in ("érica", table.id):
        assert [row.id for row in client.get(matches, {"q": wanted}).context["cl"].result_list] == [table.id]
    client.post(matches, {"action": "call_off", "_selected_action": table.id})
    assert (store.load(table.id).status, other.table.status) == ("aborted", "playing")


def test_a_moderator_cannot_call_off_their_own_match(seated, moderator, client):
    own = seated(users=[moderator], rated=True, clock=BLITZ)
    client.post("/admin/reports/moderatedmatch/", {"action": "call_off", "_selected_action": own.id})
    assert own.table.status == "playing"


def test_reporting_shows_a_blocked_player_nothing_that_was_said(quarrel, client):
    said = Message.objects.get(author=quarrel.victim)
    Message.objects.filter(pk=said.pk).update(text="segredo")
    blocks.block(quarrel.victim, quarrel.bully)
    client.force_login(quarrel.bully)
    url = f"/u/{quarrel.victim.username}/report/?match={quarrel.id}&message={said.pk}"
    assert "segredo" not in client.get(url).text
    client.post(url, {"reason": "abuse"})
    assert Report.objects.get().chat[0]["text"] == "segredo"
    files = zipfile.ZipFile(io.BytesIO(b"".join(archive(quarrel.bully))))
    assert b"segredo" not in files.read("records/reports.report.jsonl")


def test_a_filter_cannot_be_used_to_guess_a_seed(seated, admin_client):
    seed = seated("uno").table.terms.seed.hex()
    for query in ("moderatedmatch/?seed", "report/?match__seed"):
        assert admin_client.get(f"/admin/reports/{query}__startswith={seed[0]}").status_code == 400
    assert (
        admin_client.get("/admin/reports/moderatedmatch/?status__exact=playing").context["cl"].result_count
        == 1
    )


@pytest.mark.parametrize("from_the_list", [False, True])
def test_an_account_deleted_in_the_admin_leaves_its_matches(
    from_the_list, seated, moderator, client, admin_client
):
    match = seated()
    match.play("e2e4", "e7e5")
    doomed = match.users[0].pk
    path = "/admin/accounts/user/" + ("" if from_the_list else f"{doomed}/delete/")
    confirmed = {"action": "delete_selected", "_selected_action": doomed, "post": "yes"}
    client.post(path, confirmed)
    assert not match.table.over
    admin_client.post(path, confirmed)
    assert list(match.table.outcome.winners) == [1] and not User.objects.filter(pk=doomed)


def test_a_new_name_reaches_the_tables(quarrel, moderator, client):
    version = quarrel.table.version
    client.post(f"/admin/accounts/user/{quarrel.bully.pk}/change/", {"username": "Educado"})
    assert quarrel.table.version > version and quarrel.table.players[1].username == "Educado"


def test_their_data_has_what_they_did_and_not_what_was_done_to_them(quarrel):
    def records(user):
        names = zipfile.ZipFile(io.BytesIO(b"".join(archive(user)))).namelist()
        return {name.split(".")[1] for name in names if name.startswith("records/")}

    report(quarrel.victim, quarrel.bully, "abuse")
    blocks.block(quarrel.victim, quarrel.bully)
    assert {"report", "block", "message"} <= records(quarrel.victim)
    assert not {"report", "block"} & records(quarrel.bully)


def test_an_account_with_every_kind_of_row_can_be_deleted(quarrel, make_user):
    leaving, staying = quarrel.victim, quarrel.bully
    report(leaving, staying, "abuse", match=quarrel.id), report(staying, leaving, "other")
    follows.follow(leaving, staying), blocks.block(make_user(), leaving)
    rooms.switch(quarrel.table, leaving, False)
    offers.ask(quarrel.id, staying), seeks.seek(leaving, "chess", BLITZ)
    delete_account(leaving)
    assert list(Message.objects.all()) == [quarrel.insult]
    assert set(Report.objects.values_list("reporter", "player")) == {(None, staying.pk), (staying.pk, None)}
    assert score(quarrel.table) == (1, [0, 1])


def texts(filed):
    return [line["text"] for line in filed.chat]


def test_what_followed_the_flagged_line_is_kept(quarrel):
    rooms.say(quarrel.table, quarrel.bully, text="sei onde você mora")
    filed = report(quarrel.victim, quarrel.bully, "abuse", match=quarrel.id, message=quarrel.insult.pk)
    assert texts(filed) == ["oi", INSULT, "sei onde você mora"]


def test_a_flood_pushes_neither_the_flagged_line_nor_the_last_out(quarrel):
    said = {"author": quarrel.bully, "match_id": quarrel.id, "room": "players"}
    Message.objects.bulk_create(Message(text=str(number), **said) for number in range(300))
    filed = report(quarrel.victim, quarrel.bully, "abuse", match=quarrel.id, message=quarrel.insult.pk)
    assert texts(filed) == ["oi", INSULT, *map(str, [*range(30), *range(100, 300)])]


def test_after_blocking_the_profiles_form_still_attaches_the_chat(quarrel, seated, client):
    elsewhere = seated(users=[quarrel.bully])
    rooms.say(elsewhere.table, quarrel.bully, text="not to the reporter")
    blocks.block(quarrel.victim, quarrel.bully)
    assert rooms.state(quarrel.table, quarrel.victim)["blocked"] == [quarrel.bully.username]
    assert "blocked" not in rooms.state(quarrel.table, quarrel.bully)
    client.force_login(quarrel.victim)
    url = f"/u/{quarrel.bully.username}/report/"
    assert f'value="{quarrel.id}"' in client.get(url).text
    client.post(url, {"reason": "abuse"})
    client.post(url, {"reason": "cheating", "about": quarrel.id})
    filed = [(each.match_id, texts(each)) for each in Report.objects.all()]
    assert filed == [(quarrel.id, ["oi", INSULT])] * 2


def test_the_same_report_sent_again_is_one_report_with_the_newer_lines(quarrel):
    first = report(quarrel.victim, quarrel.bully, "abuse", match=quarrel.id)
    rooms.say(quarrel.table, quarrel.bully, text="de novo")
    assert report(quarrel.victim, quarrel.bully, "abuse", match=quarrel.id).pk == first.pk
    assert texts(Report.objects.get()) == ["oi", INSULT, "de novo"]


def test_reports_outlive_the_account_and_its_name_goes(quarrel, moderator, client):
    name, users = quarrel.bully.username, "/admin/accounts/user/"
    settled = report(quarrel.victim, quarrel.bully, "name")
    waiting = report(quarrel.victim, quarrel.bully, "abuse", match=quarrel.id)
    client.post(QUEUE, {"action": "resolve", "_selected_action": settled.pk})
    for action in ("ban", "unban"):
        client.post(users, {"action": action, "_selected_action": quarrel.bully.pk}, follow=True)
    delete_account(quarrel.bully)
    assert LogEntry.objects.count() == 3 and name not in str(list(LogEntry.objects.values()))
    for page in (QUEUE, f"{QUEUE}{waiting.pk}/change/"):
        text = client.get(page).text
        assert name not in text and "Conta excluída" in text
    assert "&lt;script&gt;burro" in text
    client.post(QUEUE, {"action": "ban", "_selected_action": waiting.pk})
    client.post(f"{QUEUE}{waiting.pk}/change/", {"_resolve": "1"})
    assert list(Report.objects.values_list("verdict", flat=True)) == ["resolved"] * 2


def test_a_deleted_name_is_held_for_90_days(make_user, client, clock):
    def register():
        return client.post("/api/v1/users/", {"username": "JOÃO", "password": PASSWORD}, "application/json")

    delete_account(make_user("João"))
    clock.shift(89 * DAY)
    assert register().json()["code"] == "name_taken"
    clock.shift(DAY)
    assert register().status_code == 201
    held_names.release_old()
    assert not HeldName.objects.exists()


def test_a_moderator_opens_no_staff_page_and_sees_no_hash(moderator, make_user, client):
    chief, player = make_user(is_staff=True, is_superuser=True), make_user()
    for page in ("change", "history", "password"):
        assert client.get(f"/admin/accounts/user/{chief.pk}/{page}/").status_code == 403
    page = client.get(f"/admin/accounts/user/{player.pk}/change/").text
    assert f"/admin/accounts/user/{player.pk}/password/" in page and "*****" not in page
