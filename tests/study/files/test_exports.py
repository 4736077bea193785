import json

import pytest

from games.engines import GAMES, start
from games.engines.shuffle import commitment, cut_key
from games.notation import read_games, write_game
from matches import store
from matches.models import Match
from matches.play import services
from study.files import exports, history
from tests.support.tables import BLITZ

pytestmark = pytest.mark.django_db


def export(match, seat=None):
    return match.client(seat).get(f"/api/v1/matches/{match.id}/export/")


def finish(match, *actions):
    if actions:
        match.play(*actions)
    match.act(0, "resign")
    return match


def test_a_rated_chess_match_is_pgn(seated, make_user):
    match = seated("chess", [make_user("Conceição")], rated=True, clock=BLITZ)
    match.play("f2f3", "e7e5", "g2g4", "d8h4")
    response = export(match)
    assert response["Content-Type"] == "application/x-chess-pgn; charset=utf-8"
    assert response["Content-Disposition"] == f'attachment; filename="mesa-aberta-chess-{match.id}.pgn"'
    assert response.text.endswith("\n1. f3 e5 2. g4 Qh4# 0-1\n\n")
    [game] = read_games(response.content)
    assert (game.tags["White"], game.tags["Black"]) == (match.users[0].username, match.users[1].username)
    assert (game.tags["TimeControl"], game.tags["WhiteElo"]) == ("300+3", "1500")
    assert int(game.tags["BlackRatingDiff"]) == -int(game.tags["WhiteRatingDiff"]) > 0


def test_house_damas_from_a_position_reads_back(seated):
    match = seated("draughts", rules="house", position="W:WKg1:Be7,f4,h4,f2,e5")
    match.play("g1xe3xg5xd8")
    [game] = read_games(export(match).content)
    assert (game.rules, game.actions, game.result) == ("house", ("g1xe3xg5xd8",), "*")
    assert game.fen == match.table.play.state.view(None)["fen"]


def test_what_was_taken_back_is_left_out(seated):
    match = seated("chess")
    match.play("e2e4")
    match.act(0, "offer:takeback")
    match.act(1, "accept:takeback")
    finish(match, "d2d4")
    assert export(match).text.endswith("\n1. d4 0-1\n\n")


@pytest.mark.parametrize("seat", [0, None])
def test_a_running_card_match_is_refused(seated, seat):
    response = export(seated("truco", seats=2), seat)
    assert response.status_code == 409
    assert response.json() == {
        "code": "not_finished",
        "detail": "A card match can be downloaded once it has ended.",
    }


@pytest.mark.parametrize("game", ["truco", "uno"])
def test_an_ended_card_match_replays_from_its_export_alone(seated, game):
    match = seated(game, seats=2)
    for _ in range(4):
        table = match.table
        match.play(table.play.state.legal(table.to_act[0])[0])
    data = export(finish(match)).json()
    seed = bytes.fromhex(data["shuffle"]["seed"])
    assert commitment(seed) == data["shuffle"]["commitment"]
    state = start(game, data["rules"], data["seats"], cut_key(seed, data["shuffle"]["cuts"]), data["options"])
    for entry in data["log"][:-1]:
        state = state.apply(entry["seat"], entry["action"])
    assert state.open_view() == match.table.play.state.open_view()
    assert [entry["move"] for entry in data["log"]] == [True] * 4 + [False]


def test_an_open_or_unknown_table_has_no_export(client, make_user):
    table = services.open_table(make_user(), "chess")
    assert client.get(f"/api/v1/matches/{table.id}/export/").json()["code"] == "not_started"
    assert client.get("/api/v1/matches/%00/export/").status_code == 404


def test_a_history_has_private_matches_only_for_its_owner(seated, make_user, client):
    ana = make_user("Zé")
    finish(seated("chess", [ana]), "e2e4")
    finish(seated("chess", [ana], private=True), "d2d4")
    finish(seated("uno", [ana]))
    seated("truco", [ana], seats=2)

    def download(query=""):
        return b"".join(client.get(f"/api/v1/users/zé/export/{query}").streaming_content)

    assert [game.actions for game in read_games(download("?game=chess"))] == [("e2e4",)]
    assert [json.loads(line)["game"] for line in download().splitlines()] == ["uno", "chess"]
    client.force_login(ana)
    assert [game.actions for game in read_games(download("?game=chess"))] == [("d2d4",), ("e2e4",)]
    assert client.get("/api/v1/users/zé/export/?game=go").json()["code"] == "invalid"
    assert client.get("/api/v1/users/nobody/export/").status_code == 404


def test_a_history_is_read_a_batch_at_a_time(client, seated, make_user, clock, monkeypatch):
    """The clock stands still, so every match ends at one instant and only its id orders it."""
    ana = make_user("ana")
    played = {finish(seated("draughts", [ana])).id for _ in range(5)}
    batches, read_records = [], store.read_records
    monkeypatch.setattr(history, "BATCH", 2)
    monkeypatch.setattr(store, "read_records", lambda ids: batches.append(ids) or read_records(ids))

    response = client.get("/api/v1/users/ana/export/", headers={"Accept-Encoding": "gzip"})
    chunks = [(len(batches), chunk) for chunk in response]
    assert [read for read, _ in chunks] == [1, 2, 3]
    lines = b"".join(chunk for _, chunk in chunks).splitlines()
    assert sorted(json.loads(line)["id"] for line in lines) == sorted(played)


@pytest.mark.parametrize(
    ("game", "terms"),
    [
        *((game, {}) for game in GAMES),
        ("chess", {"position": "4k3/pppp4/8/8/8/8/4PPPP/4K3 b - - 0 7"}),
        ("draughts", {"position": "B:Wa1,c1,e1,g1:Bb8,d8,f8,h8"}),
    ],
)
def test_a_history_says_what_a_replay_would_with_or_without_stored_labels(seated, make_user, game, terms):
    ana = make_user("ana")
    match = seated(game, [ana], **terms)
    for ply in range(5):
        seat = match.table.to_act[0]
        match.act(seat, match.table.play.state.legal(seat)[0])
        if ply == 2 and not match.table.game.dealt:
            match.act(seat, "offer:takeback")
            match.act(1 - seat, "accept:takeback")
    match.act(0, "resign")
    if not match.table.over:
        match.act(2, "resign")
    (replayed,) = store.read_through([match.id])
    dealt = replayed.game.dealt
    wanted = (
        json.dumps(exports.as_json(replayed)) + "\n" if dealt else write_game(exports.as_record(replayed))
    )
    assert len(Match.objects.get().labels.split()) == (0 if dealt else 4)
    for _ in range(2):
        assert b"".join(history.history_file(ana.pk, game, with_private=True)).decode() == wanted
        Match.objects.update(labels="")  # as a match of the first release has them
