import io
import json
import zipfile

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.core.cache import cache
from knox.models import AuthToken

from accounts.models import User
from community.personal_data import archive
from games.notation import read_games
from matches import store
from matches.play import services
from tests.support.browser import PASSWORD
from tests.support.tables import BLITZ

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana(make_user, client):
    cache.clear()
    user = make_user("Ana_Clara", email="ana@example.org")
    client.force_login(user)
    return user


def test_the_archive_has_everything_but_secrets(ana, client, seated, monkeypatch):
    monkeypatch.setattr(archive, "BATCH", 1)
    EmailAddress.objects.create(user=ana, email=ana.email)
    Authenticator.objects.create(user=ana, type="totp", data={"secret": "TWOSTEPSECRET"})
    token, _ = AuthToken.objects.create(ana)
    chess = seated("chess", [ana], rated=True, clock=BLITZ, private=True)
    chess.play("f2f3", "e7e5", "g2g4", "d8h4")
    running = seated("uno", [ana])

    file = zipfile.ZipFile(io.BytesIO(b"".join(client.get("/accounts/data/download/").streaming_content)))
    files = {name: file.read(name).decode() for name in file.namelist()}

    assert json.loads(files["account.json"])["email"] == "ana@example.org"
    assert next(read_games(files["matches/chess.pgn"])).result == "0-1"
    assert json.loads(files["records/ratings.rating.jsonl"])["games"] == 1
    assert "ana@example.org" in files["records/account.emailaddress.jsonl"]
    seats = map(json.loads, files["records/matches.seat.jsonl"].splitlines())
    assert [seat["match_id"] for seat in seats] == [chess.id, running.id]
    everything = "".join(files.values())
    for secret in (
        ana.password,
        "TWOSTEPSECRET",
        token.digest,
        token.token_key,
        running.table.terms.seed.hex(),
    ):
        assert secret not in everything


def test_a_stranger_is_sent_to_sign_in(client):
    for path in ("/accounts/data/", "/accounts/data/download/"):
        assert client.get(path).url.startswith("/accounts/login/")


@pytest.mark.parametrize("form", [{"password": "wrong", "understood": "on"}, {"password": PASSWORD}, {}])
def test_deleting_needs_the_password_and_the_tick(ana, client, seated, form):
    match = seated("chess", [ana])
    assert client.post("/accounts/data/", form).context["form"].errors
    assert User.objects.filter(pk=ana.pk).exists()
    assert match.table.status == "playing"


def test_opponents_keep_the_matches_without_the_name(
    ana, client, seated, make_user, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        old, rated, truco = (
            seated("draughts", [ana]),
            seated("chess", [ana], rated=True, clock=BLITZ),
            seated("truco", [ana]),
        )
        old.act(0, "resign")
        rated.play("e2e4", "e7e5")
        waiting = services.open_table(ana, "uno")
        invitation = services.open_table(make_user(), "chess", opponent=ana.username)
    seat = rated.table.seat_of(ana.pk)

    assert client.post("/accounts/data/", {"password": PASSWORD, "understood": "on"}).status_code == 302

    assert not User.objects.filter(pk=ana.pk).exists()
    assert "_auth_user_id" not in client.session
    assert rated.table.outcome.winners == (1 - seat,)
    assert rated.table.players[1 - seat].rating_after > 1500
    assert (truco.table.status, len(truco.table.play.left)) == ("playing", 1)
    assert [store.load(table.id).status for table in (waiting, invitation)] == ["aborted"] * 2
    for match in (old, rated, truco):
        assert [player.username for player in match.table.players].count(None) == 1
    assert ana.username not in client.get(f"/api/v1/matches/{old.id}/export/").text


def test_a_guest_has_no_password_to_confirm(make_user, client):
    client.force_login(make_user(password=None, is_guest=True))
    client.post("/accounts/data/", {"understood": "on"})
    assert not User.objects.exists()
