import csv
import io
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.social import blocks
from clubs.classes import cards, lesson, pupils
from games.learning import progress
from games.learning.lessons import LESSONS
from matches.lobby.calls import calls
from matches.play import presence
from study.puzzles.models import Attempt, Puzzle
from tests.support.classes import Classroom, api, browser
from tests.support.tables import BLITZ, DAY


def arrive(*users):
    presence.mark([presence.Visit(user.pk) for user in users])


def pair(room, **terms):
    return api(room.teacher).post(f"{room.api}pairings/", {"game": "chess", "clock": BLITZ, **terms}).json()


def test_one_click_pairs_whoever_is_here_and_a_second_pairs_nobody_twice(make_user):
    room = Classroom(make_user(), "Ana", "Bia", "Caio", "Davi")
    arrive(*room.pupils[:3])
    two, odd = pair(room, rated=True)["results"]
    assert [(table["status"], table["rated"]) for table in (two, odd)] == [
        ("playing", True),
        ("playing", False),
    ]
    assert Counter(p.get("real_name") for table in (two, odd) for p in table["players"]) == Counter(
        ["Ana", "Bia", "Caio", None]
    )
    assert [call["take"] for call in calls(room.pupils[0].pk)] == [True]
    assert pair(room)["code"] == "nobody_free"
    rows = api(room.teacher).get(f"{room.api}lesson/").json()["results"]
    assert [(row["online"], bool(row["match"])) for row in rows] == [(True, True)] * 3 + [(False, False)]
    page = browser(room.teacher).get(f"{room.page}lesson/").text
    assert all(f"/m/{table['id']}/" in page for table in (two, odd))


def test_pairing_prefers_new_opponents_and_keeps_the_blocked_apart(room):
    met = Counter({frozenset((1, 2)): 2, frozenset((1, 3)): 1})
    assert lesson.groups([1, 2, 3, 4], 2, met, set()) == [[1, 4], [2, 3]]
    assert lesson.groups([1, 2, 3, 4, 5], 4, met, {frozenset((4, 5))}) == [[1, 4, 3, 2], [5]]
    ana, bia, _ = room.pupils
    blocks.block(ana, bia)
    arrive(ana, bia)
    assert len(pair(room)["results"]) == 2


def test_progress_is_for_a_period_and_a_game(room, seated, clock):
    ana, bia, _ = room.pupils
    for days in (40, 0):
        match = seated(users=[ana, bia], rated=True, clock=BLITZ)
        match.play("e2e4", "e7e5")
        match.act(match.table.seat_of(bia.pk), "resign")
        clock.shift(days * DAY)
    for step in LESSONS["uno"].steps:
        progress.record(ana.pk, "uno", step.key)
    for position, solved in [("a", True), ("b", False), ("c", None)]:
        puzzle = Puzzle.objects.create(game="chess", position=position, solution=[])
        Attempt.objects.create(user=ana, puzzle=puzzle, solved=solved)

    def row(**query):
        return api(room.teacher).get(f"{room.api}progress/", query).json()["results"][0]

    whole, today = row(), row(since=timezone.localdate())
    assert (whole["name"], whole["games"], whole["wins"], whole["lessons"]) == ("Ana Souza", 2, 2, 1)
    assert whole["trend"]["rating"] == today["trend"]["rating"] == 1500 + whole["trend"]["change"]
    assert (today["games"], today["lesson_steps"]) == (1, len(LESSONS["uno"].steps))
    assert 0 < today["trend"]["change"] < whole["trend"]["change"]
    assert (row(game="uno")["games"], row(game="chess")["lessons"], row(until="0001-01-01")["games"]) == (
        0,
        0,
        0,
    )
    assert (today["puzzles"], row(game="draughts")["puzzles"], row(until="2020-01-01")["puzzles"]) == (
        1,
        0,
        0,
    )
    backwards = api(room.teacher).get(f"{room.api}progress/", {"since": "2026-02-02", "until": "2026-02-01"})
    assert backwards.json()["code"] == "invalid_period"
    assert api(ana).get(f"{room.api}progress/").status_code == 403


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("pt-br", ";")])
def test_the_csv_opens_in_a_spreadsheet_as_text(room, language, separator):
    pupils.rename(room.pupils[0], '=SOMA(A1); "Zé"')
    answer = api(room.teacher).get(f"{room.api}progress/export/", HTTP_ACCEPT_LANGUAGE=language)
    rows = list(csv.reader(io.StringIO(answer.getvalue().decode("utf-8-sig")), delimiter=separator))
    assert [row[0] for row in rows[1:]] == ['\'=SOMA(A1); "Zé"', "Bia Lima", "Caio Prado"]
    assert {len(row) for row in rows} == {12}


@pytest.mark.slow
def test_a_class_page_makes_as_many_queries_at_200_pupils_as_at_5(make_user, monkeypatch, clock):
    monkeypatch.setattr(cards._Hasher, "iterations", 1)
    pages = ["", "now/", "members/", "leaderboard/", "lesson/", "lesson/room/", "progress/"]
    routes = ["members/", "tables/", "lesson/", "progress/", "progress/export/", "leaderboards/chess/"]

    def counts(size):
        room = Classroom(make_user(), *(f"Aluno {n}" for n in range(size)))
        arrive(*room.pupils)
        for table in pair(room, rated=True)["results"][: size // 4]:
            for seq, (seat, action) in enumerate([(0, "e2e4"), (1, "e7e5"), (0, "resign")]):
                player = next(p for p in room.pupils if p.username == table["players"][seat]["username"])
                api(player).post(f"/api/v1/matches/{table['id']}/actions/", {"seq": seq, "action": action})
        arrive(*room.pupils)
        teacher, found = browser(room.teacher), {}
        teacher.get("/")
        for start, ends in [(room.page, pages), (room.api, routes)]:
            for end in ends:
                with CaptureQueriesContext(connection) as queries:
                    assert teacher.get(start + end).status_code == 200
                found[start == room.api, end] = len(queries)
        return found

    assert counts(5) == counts(200)
