"""The browser's check of a deal, against the Python recipe and against servers that cheat."""

import copy
import hashlib
import hmac
import json
from pathlib import Path
from random import Random

import pytest

from games.engines import start
from games.engines.shuffle import commitment, cut_key, draw_seats
from games.engines.uno.rules import FAMILY_RULES
from tests.support.card_pages import IMPORT
from tests.support.cards import random_steps

VECTORS = json.loads((Path(__file__).parents[2] / "games/engines/shuffle_vectors.json").read_text())
SEED = bytes(range(32))
CHECKS = ("seed", "cut", "botsClean", "lot", "cards", "hands")


@pytest.fixture
def run(new_page, open_tables):
    """Runs a function of a module in static/js/deal, as on a plain-http page: with no crypto.subtle."""
    page = new_page()
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto(f"/m/{open_tables['uno']}/")

    def evaluate(module, function, argument):
        script = f"async (json) => ({function})(await ({IMPORT})('../deal/{module}.js'), JSON.parse(json))"
        return page.evaluate(script, json.dumps(argument))

    return evaluate


def played(game, rules, seats, options=None, seed=SEED, choose=None):
    """A whole match as its last player to join would know it: the snapshot, the replay and what was kept."""
    cuts, parties = [f"cut {n}" for n in range(seats)], list(range(seats))
    key = cut_key(seed, cuts)
    lot = draw_seats(key, parties)
    state = start(game, rules, seats, key, options)
    frames = [{"seq": None, "seat": None, "action": None, "view": state.open_view()}]
    hands = {0: {"seat": lot[-1], "cards": state.view(lot[-1])["hand"]}}
    for seq, (seat, action, following) in enumerate((choose or random_steps)(state, seats, Random(5))):
        frames.append({"seq": seq, "seat": seat, "action": action, "view": following.open_view()})
        if seq % 9 == 0 and all(cards := following.view(lot[-1])["hand"]):
            hands[seq + 1] = {"seat": lot[-1], "cards": cards}
    shuffle = {
        "seed": seed.hex(),
        "commitment": commitment(seed),
        "cuts": cuts,
        "parties": parties,
        "seats": lot,
    }
    snapshot = {"game": game, "rules": rules, "seats": seats, "options": options or {}, "shuffle": shuffle}
    snapshot |= {"you": lot[-1], "ply": len(frames) - 1, "players": []}
    return [snapshot, frames, {"commitment": commitment(seed), "cut": cuts[-1], "hands": hands}]


def verify(run, matches):
    return run("verify", "({ verifyDeal }, matches) => matches.map((match) => verifyDeal(...match))", matches)


def test_hashes_agree_with_python_around_every_block_boundary(run):
    messages = [Random(size).randbytes(size) for size in range(135)]
    function = """({ sha256, hmac, fromHex, toHex }, all) =>
      all.map(fromHex).map((bytes) => [toHex(sha256(bytes)), toHex(hmac(bytes, bytes))])"""
    expected = [[hashlib.sha256(one).hexdigest(), hmac.digest(one, one, "sha256").hex()] for one in messages]
    assert run("sha256", function, [one.hex() for one in messages]) == expected


def test_the_recipe_gives_the_test_vectors(run):
    function = """({ commitment, cutKey, drawSeats, shuffled }, vectors) => vectors.map((vector) => {
      const { seed, cuts, parties, shuffles } = vector;
      const key = cutKey(seed, cuts);
      return {
        seed, cuts, parties,
        commitment: commitment(seed),
        key: [...key].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
        seats: drawSeats(key, parties),
        shuffles: shuffles.map(({ label, cards }) => ({ label, cards, result: shuffled(key, label, cards) })),
      };
    })"""
    assert run("shuffle", function, VECTORS) == VECTORS


def drawing_to_exhaustion(state, seats, rng):
    """Plays a little and draws a lot, so that the pile is reshuffled and then runs dry."""
    for turn in range(260):
        seat = state.to_act[0]
        plays = turn % 3 == 0 and turn < 150 and len(state.view(seat)["hand"]) > 2
        action = "draw" if "draw" in state.legal(seat) and not plays else state.legal(seat)[0]
        state = state.apply(seat, action)
        yield seat, action, state


def test_honest_matches_of_every_rule_set_pass(run):
    matches = [
        played("truco", "paulista", 4),
        played("truco", "paulista", 6, {"clean_deck": True}),
        played("truco", "mineiro", 2),
        played("uno", "digital", 2),
        played("uno", "official", 10),
        played("uno", "table", 3, choose=drawing_to_exhaustion),
    ]
    for (_, frames, _), found in zip(matches, verify(run, matches), strict=True):
        assert [check for check in CHECKS if found[check] is not True] == []
        assert found["shuffles"] == sum(len(frame["view"]["shuffles"]) for frame in frames)
    assert found["shuffles"] > 1


def test_each_way_of_cheating_fails_its_check(run):
    honest = played("uno", "digital", 3)

    def forged(change, match=honest):
        snapshot, frames, kept = forgery = copy.deepcopy(match)
        change(snapshot, frames, kept)
        return forgery

    def slip_a_card(snapshot, frames, kept):
        other = (snapshot["you"] + 1) % snapshot["seats"]
        frames[3]["view"]["hands"][other][0] = "3c" if snapshot["game"] == "truco" else "wild-draw4"

    # A server that picks another seed after the cuts can make everything but the kept hash agree.
    other_seed = played("uno", "digital", 3, seed=bytes(32))
    other_seed[2]["commitment"] = commitment(SEED)
    forgeries = [
        ({"seed"}, other_seed),
        ({"cut"}, forged(lambda s, f, kept: kept.update(cut="dropped"))),
        ({"lot"}, forged(lambda s, f, k: s["shuffle"]["seats"].append(s["shuffle"]["seats"].pop(0)))),
        ({"botsClean"}, forged(lambda s, f, k: s["players"].append({"seat": 0, "bot": True}))),
        ({"cards"}, forged(slip_a_card)),
        ({"cards"}, forged(slip_a_card, played("truco", "paulista", 4))),
        ({"cards"}, forged(lambda s, frames, k: frames.pop())),
        ({"hands"}, forged(lambda s, f, kept: kept["hands"][0]["cards"].reverse())),
    ]
    found = verify(run, [forgery for _, forgery in forgeries])
    assert [{check for check in CHECKS if one[check] is False} for one in found] == [
        bad for bad, _ in forgeries
    ]


def test_a_cut_is_random_and_kept_with_the_first_hash_seen(run):
    function = """({ cutFor, keptFor }) => {
      const cut = (id, commitment) => cutFor({ id, shuffle: { commitment } });
      const players = [{ seat: 0, presence: "joined" }];
      const late = cutFor({ id: "c", shuffle: { commitment: "" }, you: 0, players });
      return [cut("a", "first"), cut("a", "swapped"), cut("b", "other"), keptFor("a").commitment, late];
    }"""
    first, again, other, kept, late = run("keep", function, None)
    assert first == again != other
    assert (len(first), kept, late) == (32, "first", "")


def test_it_follows_house_rules_and_finds_a_catch_that_the_lot_did_not_give(run):
    family = played("uno", "table", 4, dict.fromkeys(FAMILY_RULES, True))
    signalled = played("truco", "paulista", 4, {"signals": True, "fixed_manilhas": True, "best_of": 3})
    rigged = copy.deepcopy(signalled)
    signal = next(frame["view"]["signals"][0] for frame in rigged[1] if frame["view"]["signals"])
    signal["caught_by"] = [] if signal["caught_by"] else [1 - signal["seat"] % 2]
    events = {event["type"] for frame in family[1] for event in frame["view"]["events"]}
    assert {"swapped", "rotated", "went_out"} <= events
    found = run(
        "verify",
        "({ verifyDeal }, all) => all.map((one) => verifyDeal(...one).cards)",
        [family, signalled, rigged],
    )
    assert found == [True, True, False]
