"""`/ws/me/`, on the real server."""

from tests.support.clients import Client, receive


def kinds(socket, count):
    messages = [receive(socket) for _ in range(count)]
    return [(message["n"], message["type"], message["match"]["id"]) for message in messages]


def test_challenges_and_turns_come_in_order_and_again_after_a_break(server):
    person, program = Client.registered(server, "gente"), Client.registered(server, "robô")
    challenge = {"game": "chess", "opponent": "robô", "seat": 0}
    first = person.post("matches/", challenge)["id"]
    with program.socket(path="me/") as socket:
        assert kinds(socket, 1) == [(1, "challenge", first)]
        second = person.post("matches/", challenge)["id"]
        assert kinds(socket, 1) == [(2, "challenge", second)]
        program.post(f"matches/{first}/join/")
        person.post(f"matches/{first}/actions/", {"seq": 0, "action": "e2e4"})
        assert kinds(socket, 2) == [(3, "started", first), (4, "turn", first)]
        person.post(f"matches/{first}/actions/", {"seq": 1, "action": "offer:draw"})
        assert kinds(socket, 1) == [(5, "offer", first)]
        person.post(f"matches/{second}/leave/")
        assert kinds(socket, 1) == [(6, "ended", second)]
    with program.socket(path="me/") as socket:
        assert kinds(socket, 2) == [(1, "started", first), (2, "offer", first)]
        turn = receive(socket)["match"]
        assert "e7e5" in turn["legal"]
        program.post(f"matches/{first}/actions/", {"seq": turn["seq"], "action": "accept:draw"})
        assert receive(socket)["match"]["outcome"]["reason"] == "agreement"


def test_it_needs_a_sign_in(server):
    with Client(server).socket(path="me/") as socket:
        assert receive(socket)["code"] == "not_authenticated"
