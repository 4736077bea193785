from games.learning.lessons import LESSONS
from games.learning.models import SolvedStep
from tests.support.classes import api, browser


def solve(client, game, step):
    address, actions = f"/api/v1/lessons/{game}/steps/{step.key}/", []
    while hint := client.post(address, {"actions": actions}).json()["hint"]:
        actions.append(hint)


def test_solved_steps_are_kept_and_the_lesson_goes_on_from_there(make_user):
    ana, (first, second, *rest) = make_user(), LESSONS["chess"].steps
    api(ana).post(f"/api/v1/lessons/chess/steps/{second.key}/", {"actions": ["a1a1"]})
    for client in (api(), api(ana), api(ana)):
        solve(client, "chess", first)
    assert list(SolvedStep.objects.values_list("user", "step")) == [(ana.pk, first.key)]
    assert f"/learn/chess/lesson/#{second.key}" in browser(ana).get("/learn/").text
    for step in (second, *rest):
        solve(api(ana), "chess", step)
    lessons = api(ana).get("/api/v1/me/lessons/").json()["results"]
    assert [lesson["game"] for lesson in lessons if lesson["finished_at"]] == ["chess"]
