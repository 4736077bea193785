"""From asking for a review to reading and downloading it."""

from concurrent.futures import Future

import pytest

from games.analysis import AnalysisFailed
from games.analysis.puzzles import Puzzle as Found
from games.engines.chess import START
from games.notation import read_games
from study.puzzles import stock
from study.puzzles.models import Puzzle
from study.reviews import audit, queue, services
from study.reviews.models import Review

FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
ITALIAN = ["e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "c2c3", "g8f6", "d2d3", "d7d6", "e1g1"]


@pytest.fixture
def lost(seated, inline_engine):
    match = seated()
    match.act(0, "offer:draw")
    match.play(*FOOLS_MATE)
    return match


def work_through():
    while queue.step():
        pass


def test_a_finished_match_is_reviewed_once(lost, api):
    route = f"matches/{lost.id}/review/"
    assert api(None, "get", route).data["status"] == "none"
    for user in (lost.users[0], None):
        asked = api(user, "post", route)
        assert (asked.status_code, asked.data["status"]) == (202, "queued")
    work_through()
    review = api(None, "get", route).data
    blunder = review["moves"][2]
    assert (review["status"], [move["seq"] for move in review["moves"]]) == ("done", [1, 2, 3, 4])
    assert (blunder["judgement"], blunder["chance"], blunder["comment"]) == (
        "blunder",
        0,
        "This allows a forced mate.",
    )
    assert (review["moves"][3]["chance"], review["moves"][3]["judgement"]) == (1, None)
    assert review["accuracy"][0] < 50 < review["accuracy"][1]
    assert [row[2] for row in services.accuracies(lost.users[1], "chess")] == review["accuracy"][1:]

    text = api(None, "get", f"reviews/{lost.id}/export/").text
    (record,) = read_games(text)
    assert (list(record.actions), record.result) == (FOOLS_MATE, "0-1")
    assert "g4??" in text and "forced mate" in record.notes[3]

    assert list(audit.check([lost.id])) == []
    Review.objects.update(accuracy=[100, 100])
    assert "accuracy" in str(*audit.check([lost.id]))


def test_a_failure_is_never_an_answer_and_progress_survives(lost, api, inline_engine, clock, monkeypatch):
    api(None, "post", f"matches/{lost.id}/review/")
    monkeypatch.setattr(queue, "STEP_SECONDS", -1)
    queue.step()
    crashed = Future()
    crashed.set_exception(AnalysisFailed("crashed"))
    with monkeypatch.context() as patch:
        patch.setattr(inline_engine, "submit", lambda *_: crashed)
        work_through()
    review = Review.objects.get()
    assert (review.done, len(review.moves), review.failures) == (False, 1, 1)
    clock.shift(6)
    work_through()
    assert [move["action"] for move in Review.objects.get(done=True).moves] == FOOLS_MATE


def test_what_cannot_be_reviewed_is_refused(seated, api):
    running, cards = seated(), seated("uno")
    cards.act(0, "resign")
    refusals = [
        api(None, "post", f"matches/{running.id}/review/"),
        api(None, "post", f"matches/{cards.id}/review/"),
        api(None, "post", "reviews/", {"game": "chess", "actions": ["e2e5"]}),
        api(None, "post", "reviews/", {"game": "chess", "position": "8/8/8/8/8/8/8/8 w", "actions": []}),
        api(None, "post", "reviews/", {"game": "chess", "actions": ["e2e4"] * 601}),
    ]
    assert [(each.status_code, each.data["code"]) for each in refusals] == [
        (409, "not_finished"),
        (400, "not_analysed"),
        (400, "illegal_action"),
        (400, "invalid_position"),
        (400, "invalid"),
    ]


def test_one_person_has_only_so_many_waiting(make_user, api, settings):
    settings.RATE_LIMITS, ana = True, make_user()
    asked = [api(ana, "post", "reviews/", {"game": "chess", "actions": ITALIAN[:n]}) for n in (1, 2, 3, 3, 4)]
    assert [each.status_code for each in asked] == [202, 202, 202, 202, 429]


def test_no_engine_helps_with_a_running_game(seated, api, inline_engine):
    match = seated()
    fen = match.play(*ITALIAN).play.state.view(None)["fen"]
    black = match.users[1]
    practice = api(black, "post", "matches/", {"game": "chess", "position": fen, "bots": [1], "seat": 1}).data
    refusals = [
        api(black, "post", "analysis/lines/", {"game": "chess", "position": fen}),
        api(black, "post", "reviews/", {"game": "chess", "actions": [*ITALIAN, "a7a6"]}),
        api(black, "get", f"matches/{practice['id']}/hint/"),
    ]
    assert [each.data["code"] for each in refusals] == ["game_in_play"] * 3
    assert len(api(black, "post", "analysis/lines/", {"game": "chess"}).data["lines"]) == 3
    match.act(0, "resign")
    assert api(black, "post", "analysis/lines/", {"game": "chess", "position": fen}).status_code == 200


@pytest.mark.parametrize(("private", "gained"), [(False, 1), (True, 0)])
def test_only_public_matches_give_puzzles(seated, api, inline_engine, monkeypatch, private, gained):
    match = seated(private=private)
    match.play(*FOOLS_MATE)

    def find(game, rules, position, actions):
        return inline_engine.submit(
            lambda: [Found(position, ("d8h4",), ("mate",), 600)] * (actions == ["g2g4"])
        )

    monkeypatch.setattr(inline_engine, "find_puzzles", find)
    queue.when_done.append(stock.harvest)
    api(None, "post", f"matches/{match.id}/review/")
    work_through()
    assert Puzzle.objects.count() == gained


def test_an_imported_game_from_the_normal_start_has_an_opening(api):
    asked = api(None, "post", "reviews/", {"game": "chess", "position": START, "actions": ITALIAN})
    assert asked.data["opening"] == "Giuoco Piano"
