"""Stored matches are logs, so a recorded match must replay the same way for ever.

The files in golden/ hold a match a line, and are only ever added to. When a rule changes, raise the game's
`version` and keep the old rule for the old lines. To record one more match under each rule set:

    python -m tests.games.engines.test_golden GAME...
"""

import hashlib
import json
import sys
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from games.engines import GAMES, Setup, begin, resolve
from tests.games.engines.playing import random_action

GOLDEN = Path(__file__).with_name("golden")


def matches():
    for path in sorted(GOLDEN.glob("*.jsonl")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            yield pytest.param(json.loads(line), id=f"{path.stem}-{number}")


def ending(setup, seed, log):
    """The outcome, the last position or score, and a digest of every choice offered on the way."""
    state, digest = begin(setup, seed.encode()), hashlib.sha256()
    for entry in log.split():
        seat, action = entry.split("=")
        digest.update(json.dumps([sorted(state.to_act), sorted(state.legal(int(seat)))]).encode())
        state = state.apply(int(seat), action)
    view = state.view(0)
    return {
        "winners": list(state.outcome.winners),
        "reason": state.outcome.reason,
        "view": {field: view[field] for field in ("fen", "score", "counts") if field in view},
        "choices": digest.hexdigest()[:16],
    }


@pytest.mark.parametrize("match", list(matches()))
def test_a_recorded_match_ends_as_it_did(match):
    assert ending(Setup(**match["setup"]), match["seed"], match["log"]) == match["ending"]


def test_every_rule_set_has_a_recorded_match_at_its_current_version():
    setups = [match.values[0]["setup"] for match in matches()]
    recorded = {(setup["game"], setup["rules"], setup["version"]) for setup in setups}
    assert {
        (game.key, rules, game.version) for game in GAMES.values() for rules in game.rule_sets
    } <= recorded


def record(game, rules):
    path = GOLDEN / f"{game.key}-{rules}.jsonl"
    number = len(path.read_text().splitlines()) if path.exists() else 0
    setup = resolve(game.key, rules, game.seat_counts[number % len(game.seat_counts)])
    seed = f"{path.stem}-{number + 1}"
    state, rng, log = begin(setup, seed.encode()), Random(seed), []
    while state.outcome is None:
        seat, action = random_action(state, setup.seats, rng)
        log.append(f"{seat}={action}")
        state = state.apply(seat, action)
    played = " ".join(log)
    match = {"setup": asdict(setup), "seed": seed, "ending": ending(setup, seed, played), "log": played}
    with path.open("a") as file:
        print(json.dumps(match, separators=(",", ":")), file=file)


if __name__ == "__main__":
    for key in sys.argv[1:]:
        for rule_set in GAMES[key].rule_sets:
            record(GAMES[key], rule_set)
