"""Puts any UCI chess engine on the site, as a program's account. It accepts challenges and plays them.

pip install chess websockets
python examples/uci_bridge.py http://127.0.0.1:8000 NAME PASSWORD stockfish
"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import chess
import chess.engine
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

LONGEST_THOUGHT = 2.0  # seconds. Its games take turns at one engine, so each waits for the others.


class Site:
    def __init__(self, address: str, username: str, password: str) -> None:
        self.address = address.rstrip("/")
        self.headers = {"Content-Type": "application/json", "Accept-Language": "en"}
        account = {"username": username, "password": password}
        self.call("users/", account | {"bot": True})  # the name is taken, from the second run on
        token = self.call("tokens/", account)
        self.headers["Authorization"] = f"Token {token.get('token') or sys.exit(token['detail'])}"

    def call(self, route: str, body: dict | None = None) -> dict:
        """The answer, or the refusal with its `code` and `detail`."""
        data = None if body is None else json.dumps(body).encode()
        url = route if "://" in route else f"{self.address}/api/v1/{route}"
        try:
            return json.load(urlopen(Request(url, data, self.headers), timeout=30))
        except HTTPError as refusal:
            if refusal.code >= 500:
                raise
            return json.load(refusal)


def think(site: Site, engine: chess.engine.SimpleEngine, match: dict) -> str:
    # The engine gets the moves, and not only the position, so that it sees a repetition coming.
    board, page = chess.Board(match["position"] or chess.STARTING_FEN), f"matches/{match['id']}/log/"
    while page:
        log = site.call(page)
        for line in log["results"]:
            is_move = line["action"][1].isdigit()  # the log also has offers and answers
            if is_move and line["seq"] < match["seq"] and not line["undone"]:
                board.push_uci(line["action"])
        page = log["next"]
    left = match["time"]["remaining"][match["you"]] if match["time"] else float("inf")
    limit = chess.engine.Limit(time=min(LONGEST_THOUGHT, left / 40))
    return str(engine.play(board, limit, game=match["id"]).move)


def answer(site: Site, engine: chess.engine.SimpleEngine, kind: str, match: dict) -> None:
    route = f"matches/{match['id']}/"
    if kind == "challenge":
        playable = (match["game"], match["rules"]) == ("chess", "standard")
        site.call(route + ("join/" if playable else "leave/"), {})
    elif kind == "turn" and match["game"] == "chess":
        site.call(route + "actions/", {"seq": match["seq"], "action": think(site, engine, match)})
    elif kind == "ended":
        print(f"{site.address}/m/{match['id']}/", match["outcome"], flush=True)


def main(address: str, username: str, password: str, *command: str) -> None:
    site = Site(address, username, password)
    if not site.call(f"users/{quote(username)}/")["program"]:
        sys.exit("This account is a person's. Declare it a program's at /accounts/program/ first.")
    with chess.engine.SimpleEngine.popen_uci(list(command)) as engine:
        while True:  # on connecting again, the site repeats whatever still waits for an answer
            try:
                with connect(f"ws{site.address[4:]}/ws/me/", additional_headers=site.headers) as socket:
                    print("Online", flush=True)
                    for message in map(json.loads, socket):
                        if message.get("code") in ("signed_out", "invalid_token"):
                            sys.exit(message["detail"])
                        if "match" in message:
                            answer(site, engine, message["type"], message["match"])
            except (OSError, WebSocketException) as error:
                print(f"Lost the site ({error}). Trying again.", flush=True)
            time.sleep(2)


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (OSError, ValueError, chess.engine.EngineError) as error:
        sys.exit(f"Cannot go on: {error}")
    except KeyboardInterrupt:
        pass
