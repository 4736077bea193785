import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.clients import Client, until


def send(socket, **message):
    socket.send(json.dumps(message))


def next_chat(socket):
    return until(socket, lambda message: message["type"] in ("chat", "said", "chat_error"))


def test_what_is_said_reaches_its_own_room_and_a_rematch_is_made_once(server):
    clients = ana, bia, _ = [Client.registered(server, f"prosa-{name}") for name in ("ana", "bia", "caio")]
    match_id = ana.post("matches/", {"game": "chess"})["id"]
    bia.post(f"matches/{match_id}/join/")
    with ExitStack() as stack:
        first, second, watching, anonymous = (
            stack.enter_context(client.socket(match_id, headers={"Accept-Language": language}))
            for client, language in zip([*clients, Client(server)], ["en", "pt-BR", "en", "en"], strict=True)
        )
        for socket, room in [(first, "players"), (second, "players"), (watching, "spectators")]:
            send(socket, type="chat")
            assert next_chat(socket) == {"type": "chat", "on": True, "room": room, "messages": []}
        send(anonymous, type="say", text="oi")
        assert next_chat(anonymous)["code"] == "not_authenticated"

        send(watching, type="say", text="Qh5\x00\ud800!")
        assert next_chat(watching)["text"] == "Qh5!"
        send(first, type="say", phrase="hello")
        assert [next_chat(socket)["text"] for socket in (first, second)] == ["Hello!", "Olá!"]

        bia.request("PUT", f"me/blocks/{ana.name}/")
        send(first, type="say", text="unheard")
        assert next_chat(first)["text"] == "unheard"
        bia.request("DELETE", f"me/blocks/{ana.name}/")
        send(first, type="say", text="heard")
        assert next_chat(second)["text"] == "heard"
        send(watching, type="say", text="still apart")
        assert next_chat(watching)["text"] == "still apart"

        ana.post(f"matches/{match_id}/actions/", {"seq": 0, "action": "resign"})
        with ThreadPoolExecutor() as pool:
            tables = list(
                pool.map(lambda client: client.post(f"matches/{match_id}/rematch/"), [ana, bia] * 2)
            )
        assert len({table["id"] for table in tables}) == 1
        assert ana.get(f"matches/{tables[0]['id']}/")["status"] == "playing"
        until(second, lambda message: message["type"] == "rematch")
