"""Choosing puzzles, judging tries, and the rating that follows."""

import pytest

from games.analysis import ANALYSED
from games.analysis.puzzles import Puzzle as Found
from study.puzzles import audit, stock
from study.puzzles.models import Puzzle
from tests.support.tables import DAY

TWO_MATES = Found("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", ("a1a8",), ("mate",), 900)
SMOTHERED = Found(
    "5r1k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", ("b3g8", "f8g8", "h6f7"), ("sacrifice", "mate"), 1500
)


@pytest.fixture
def two(db, monkeypatch):
    monkeypatch.setattr(stock, "starters", lambda game: [TWO_MATES, SMOTHERED] * (game == "chess"))
    return [f"puzzles/chess/{puzzle.pk}/" for puzzle in stock.of_game("chess").order_by("rating")]


def test_tries_are_judged_a_step_at_a_time(two, api):
    def tried(route, *actions):
        answer = api(None, "post", f"{route}tries/", {"actions": actions}).data
        return answer.get("code") or (answer["verdict"], answer["reply"])

    assert tried(two[1], "b3g8") == ("right", "f8g8")
    assert tried(two[1], "b3g8", "h6f7") == ("solved", None)
    assert tried(two[1], "b3g8", "h6g8") == tried(two[1], "h6f7") == ("wrong", None)
    assert tried(two[0], "b1b8") == ("solved", None)
    assert [tried(two[0], "a1h8"), tried(two[0]), tried(two[0], "a1a8", "b1b8")] == [
        "illegal_action",
        "invalid",
        "too_many_actions",
    ]


def test_only_the_first_go_counts_and_no_puzzle_comes_twice(two, api, make_user):
    ana = make_user(is_guest=True)
    solved = [api(ana, "post", f"{two[0]}tries/", {"actions": ["a1a8"]}).data["you"] for _ in range(2)]
    assert solved[0] == solved[1]
    assert (solved[0]["rating"] - solved[0]["change"], solved[0]["streak"]) == (1000, 1)
    assert Puzzle.objects.get(position=TWO_MATES.position).rating < 900

    following = api(ana, "get", "puzzles/chess/next/").data
    assert following["position"] == SMOTHERED.position and "solution" not in following
    assert api(ana, "post", f"{two[1]}solution/").data["frames"][-1]["last"]["action"] == "h6f7"
    late = api(ana, "post", f"{two[1]}tries/", {"actions": ["b3g8", "h6f7"]}).data["you"]
    assert (late["solved"], late["streak"], late["best_streak"], late["change"] < 0) == (False, 0, 1, True)
    assert api(ana, "get", "puzzles/chess/next/").data["code"] == "no_puzzles_left"


def test_a_theme_narrows_the_choice(two, api):
    assert api(None, "get", "puzzles/chess/next/?theme=sacrifice").data["position"] == SMOTHERED.position
    assert api(None, "get", "puzzles/uno/next/").status_code == 404


def test_the_daily_puzzle_is_everyones_until_the_next_day(two, api, make_user, clock):
    today = {api(user, "get", "puzzles/chess/daily/").data["id"] for user in (None, make_user(), None, None)}
    clock.shift(DAY)
    assert len(today) == 1 and api(None, "get", "puzzles/chess/daily/").data["id"] not in today


@pytest.mark.parametrize("game", ANALYSED)
def test_a_new_site_has_sound_puzzles_near_a_newcomers_rating(game, api):
    assert abs(api(None, "get", f"puzzles/{game}/next/").data["rating"] - 1000) < 200
    first = list(Puzzle.objects.values_list("pk", flat=True)[:40])
    assert list(audit.check(first)) == []
    Puzzle.objects.filter(pk=first[0]).update(solution=["a1a1"])
    assert len(list(audit.check(first))) == 1
