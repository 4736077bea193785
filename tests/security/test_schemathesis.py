"""Requests made up from our own schema, against a real server: no 500, no hang, and a true schema.

MESA_FUZZ_EXAMPLES and MESA_FUZZ_SEED make a longer or a different run.
"""

import os
import subprocess
import sys

import pytest

from tests.support.clients import Client
from tests.support.server import Server, free_port

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"

# Made-up ids find only 404s, so most requests name something real.
CONFIG = """
[dictionaries]
matches = {{ values = {matches} }}
names = {{ values = ["ana", "bia"] }}
games = {{ values = ["chess", "draughts", "truco", "uno"] }}
paces = {{ values = ["live", "correspondence"] }}
actions = {{ values = ["e2e4", "c3-d4", "draw", "raise", "offer:draw"] }}

[parameters]
"path.match_id" = {{ dictionary = "matches", probability = 0.9 }}
"path.name" = {{ dictionary = "names", probability = 0.7 }}
"path.game" = {{ dictionary = "games", probability = 0.8 }}
"path.pace" = {{ dictionary = "paces", probability = 0.8 }}
"body.game" = {{ dictionary = "games", probability = 0.8 }}
"body.action" = {{ dictionary = "actions", probability = 0.5 }}

[[operations]]
include-name = "DELETE /api/v1/tokens/"  # it would sign the run out
enabled = false
"""


def matches_of_every_kind(ana, bia):
    for game in ("chess", "draughts", "truco", "uno"):
        for stage in ("open", "playing", "finished"):
            terms = {"game": game, "seats": 2, "clock": {"kind": "days", "days": 3}}
            match_id = ana.post("matches/", terms)["id"]
            if stage != "open":
                bia.post(f"matches/{match_id}/join/")
            if stage == "finished":
                bia.post(f"matches/{match_id}/actions/", {"seq": 0, "action": "resign"})
            yield match_id
        yield ana.post("matches/", {"game": game, "seats": 2, "bots": [1]})["id"]


@pytest.mark.slow
def test_the_api_keeps_to_its_schema(tmp_path):
    port = free_port()
    # Whatever address is made up for a device, the server may push to none but its own.
    with Server(port=port, env={"MESA_PUSH_SERVICES": f"127.0.0.1:{port}", "MESA_STOCKFISH": "off"}) as site:
        ana, bia = Client.registered(site, "ana"), Client.registered(site, "bia")
        config = CONFIG.format(matches=list(matches_of_every_kind(ana, bia)))
        (tmp_path / "schemathesis.toml").write_text(config)
        options = {
            "header": f"Authorization: {ana.headers['Authorization']}",
            "checks": CHECKS,
            "phases": os.environ.get("MESA_FUZZ_PHASES", "fuzzing"),
            "max-examples": os.environ.get("MESA_FUZZ_EXAMPLES", "8"),
            "seed": os.environ.get("MESA_FUZZ_SEED", "1"),
            "request-timeout": "60",
            "max-redirects": "0",
            "suppress-health-check": "all",
            "generation-database": "none",
        }
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{site.url}/api/v1/schema/",
            "--no-shrink",
        ]
        command += [f"--{name}={value}" for name, value in options.items()]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        print(run.stdout, run.stderr, site.output)
        assert run.returncode == 0
        assert "Traceback" not in site.output
