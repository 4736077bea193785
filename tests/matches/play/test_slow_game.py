"""A correspondence game from its invitation to its flag, with the players never at the table."""

import pytest
from rest_framework.test import APIClient

from matches import store
from matches.correspondence.plans import services as plans
from matches.play import services
from tests.support.receivers import march, reader, smtp, wait  # noqa: F401
from tests.support.tables import DAY, Seated

HOUR = 3600
TURN, HURRY = "Chess: it is your turn", "Chess: your time is running out"


@pytest.mark.django_db(transaction=True)
def test_invitation_mail_reminder_vacation_conditional_move_and_flag(reader, smtp, wait):  # noqa: F811
    ana, bia = reader("ana"), reader("bia")
    table = services.open_table(ana, "chess", opponent="bia", rated=True, clock={"kind": "days", "days": 5})
    wait()
    assert f"/m/{table.id}/" in smtp.text()
    assert smtp.take() == [("bia", "ana invites you to play Chess")]

    match = Seated(services.join(table.id, bia), [ana, bia])
    white, black = match.users[0], match.users[1]
    wait()
    started = [("ana", "Chess: your match has started")] if ana == black else []
    assert smtp.take() == [*started, (white.username, TURN)]

    match.act(0, "e2e4")
    plans.add_line(match.id, white, 1, ["e7e5", "g1f3"])
    wait()
    assert smtp.take() == [(black.username, TURN)]
    wait(4 * DAY - 3)
    assert "Play by Sat, Mar 6 at 12:00" in smtp.text()
    assert smtp.take() == [(black.username, HURRY)]

    away = APIClient()
    away.force_authenticate(black)
    away.post("/api/v1/me/vacation/")
    wait(10 * DAY)
    assert match.client(0).get(f"/api/v1/matches/{match.id}/").json()["time"]["paused"] == [1]
    assert away.delete("/api/v1/me/vacation/").json()["seconds_left"] == 20 * DAY
    wait(HOUR)
    assert smtp.take() == []

    match.act(1, "e7e5")
    assert [(line.action, line.source) for line in match.table.play.log][-1] == ("g1f3", "plan")
    wait()
    assert smtp.take() == [(black.username, TURN)]  # White's turn was over before anyone was told
    wait(4 * DAY)
    assert smtp.take() == [(black.username, HURRY)]

    wait(DAY)
    wait()
    assert "You ran out of time · Rating" in smtp.text()
    assert smtp.take() == sorted([(white.username, "Chess: you won"), (black.username, "Chess: you lost")])
    winner, loser = store.read_through([match.id])[0].players
    assert winner.rating_after > winner.rating == loser.rating > loser.rating_after
