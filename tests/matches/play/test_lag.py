import json
import time
from unittest.mock import patch

import pytest

from matches.core.referee import Attempt
from matches.play import deadlines, lag, services
from matches.play.commits import perform
from tests.support.clients import Client, until
from tests.support.tables import BLITZ


def test_a_meter_takes_the_usual_trip_and_only_its_own_probes():
    meter = lag.Meter()

    def trip(seconds):
        with patch.object(lag, "time") as timer:
            timer.monotonic.side_effect = [0, seconds]
            token = meter.probe()
            assert [meter.echoed(echo) for echo in ("guess", None, token, token)] == [
                False,
                False,
                True,
                False,
            ]
        return meter.seconds

    assert [trip(seconds) for seconds in (0.2, 9, 0.3, 9, 9)] == [0.2, 0.2, 0.3, 0.3, 1]


@pytest.fixture
def late(clock, seated):
    """White, who lags by 0.6 s, ran out of time 0.5 s ago."""
    match = seated("chess", clock=BLITZ)
    match.play("e2e4", "e7e5")
    clock.shift(300.5)
    lag.share(match.id, match.users[0].pk, 0.6)
    deadlines.sweep()
    return match


def test_the_sweep_waits_for_a_move_on_its_way(late):
    table = perform(late.id, services.by_user(late.users[0].pk, Attempt(2, "g1f3", time.time(), lag=0.6)))
    assert table.timing.remaining[0] == pytest.approx(3.1, abs=0.01)


def test_the_flag_falls_as_soon_as_no_move_can_be_on_its_way(late, clock):
    assert not late.table.over
    clock.shift(0.25)
    deadlines.sweep()
    assert late.table.outcome.reason == "timeout"


@pytest.mark.slow
def test_a_slow_socket_gets_its_round_trip_back(server):
    pair = [Client.registered(server, name) for name in ("lenta", "rapida")]
    match_id = pair[0].post("matches/", {"game": "chess", "clock": BLITZ})["id"]
    white, black = pair[::-1] if pair[1].post(f"matches/{match_id}/join/")["you"] == 0 else pair
    with white.socket(match_id) as socket:
        socket.send('{"type": "measure"}')
        probe = until(socket, lambda message: message["type"] == "probe")
        time.sleep(1)  # the network
        socket.send(json.dumps(probe))
        white.post(f"matches/{match_id}/actions/", {"seq": 0, "action": "e2e4"})
        began = (
            black.post(f"matches/{match_id}/actions/", {"seq": 1, "action": "e7e5"})["time"]["deadline"] - 300
        )
        time.sleep(1)
        socket.send(json.dumps({"type": "act", "seq": 2, "action": "g1f3"}))
        clocks = until(socket, lambda message: message["seq"] == 3)["time"]
    taken = clocks["deadline"] - 300 - began
    assert clocks["remaining"][0] == pytest.approx(303 - taken + 1, abs=0.01)
