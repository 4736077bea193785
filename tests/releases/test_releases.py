"""Each release's database, restored, migrated, replayed and played on. Add files here; never change one."""

import json

import pytest

from games.engines import GAMES
from tests.support.releases import RELEASES, play_on
from tests.support.server import Server

from .results import differences


def matches_of(release):
    record = json.loads(release.with_suffix(".json").read_text("utf-8"))
    return [match for name, match in record.items() if name.startswith("match ")]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_it_migrates_replays_and_plays_on(release, tmp_path):
    site = Server(tmp_path)
    site.manage("restore", release)
    assert play_on(site, release) == sum(match["status"] == "playing" for match in matches_of(release))


def test_every_rule_set_is_in_one_both_running_and_finished():
    found = {(match["rules"], match["status"]) for release in RELEASES for match in matches_of(release)}
    rule_sets = [f"{game.key} {rules}" for game in GAMES.values() for rules in game.rule_sets]
    assert {(rules, status) for rules in rule_sets for status in ("playing", "finished")} <= found


def test_a_field_may_be_added_but_not_changed_or_dropped():
    recorded = {"view": {"hands": [["7h"]], "score": 3}}
    assert not list(differences(recorded, {"view": {"hands": [["7h"]], "score": 3, "new": 1}}))
    assert list(differences(recorded, {"view": {"hands": [["4c"]]}})) == [
        "/view/hands/0/0: was '7h', is '4c'",
        "/view/score: was 3, is '(missing)'",
    ]
