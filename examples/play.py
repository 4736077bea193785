"""Plays a match of any game against the site's bots, at random: put your own ideas in `choose`.

python examples/play.py http://127.0.0.1:8000 NAME PASSWORD truco
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(snapshot: dict) -> str:
    """`snapshot["view"]` is all that this seat knows."""
    return random.choice(snapshot["legal"])


def play(site: str, username: str, password: str, game: str) -> None:
    headers = {"Content-Type": "application/json", "Accept-Language": "en"}

    def call(path: str, body: dict | None = None, expect: tuple[str, ...] = ()) -> dict:
        data = json.dumps(body).encode() if body else None
        try:
            return json.load(urlopen(Request(f"{site.rstrip('/')}/api/v1/{path}", data, headers)))
        except HTTPError as response:
            error = json.load(response)
            return {} if error["code"] in expect else sys.exit(error["detail"])

    account = {"username": username, "password": password}
    call("users/", account, expect=("name_taken",))
    headers["Authorization"] = f"Token {call('tokens/', account)['token']}"
    seats = {row["key"]: row["default_seats"] for row in call("games/")["results"]}.get(game, 2)
    match = call("matches/", {"game": game, "bots": [1] * (seats - 1)})
    path = f"matches/{match['id']}/"
    print(f"Watch at {site.rstrip('/')}/m/{match['id']}/")

    while not match["outcome"]:
        if match["you"] in match["to_act"]:
            action = {"seq": match["seq"], "action": choose(match)}
            # A partner may answer first, and a rival may catch us: then look again.
            match = call(f"{path}actions/", action, ("stale", "finished", "illegal_action")) or call(path)
        else:
            time.sleep(0.1)  # /ws/matches/{id}/ would send each snapshot unasked
            match = call(path)
    winners, reason = match["outcome"]["winners"], match["outcome"]["reason"]
    print("Won" if match["you"] in winners else "Lost" if winners else "Drew", f"({reason})")


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot play at {sys.argv[1]}: {error}")
