from playwright.sync_api import expect

from tests.support.duels import Duel, Person, move
from tests.support.tables import ONE_DAY


def test_two_waiting_games_are_played_one_after_the_other(new_page):
    people = [Person(new_page().context) for _ in range(2)]
    slow, urgent = (Duel(people, new_page, "chess", {"clock": ONE_DAY | {"days": days}}) for days in (7, 1))
    for match in (slow, urgent):
        if match.people[0] is not people[0]:
            match.act(0, "e2e4")
    page = new_page(storage_state=people[0].cookies, reduced_motion="reduce")
    page.goto("/")
    expect(page).to_have_title("(2) Mesa Aberta")
    expect(page.locator(".your-turn")).to_have_count(2)

    page.locator(".your-turn .match-link").first.click()
    for match in (urgent, slow):
        page.wait_for_url(f"**{match.url}")
        page.wait_for_selector("#onward:not([hidden])", state="attached")
        move(page, *(("d2", "d4") if match.people[0] is people[0] else ("d7", "d5")))
    slow.wait_for(page, *(["d2d4"] if slow.people[0] is people[0] else ["e2e4", "d7d5"]))
    page.get_by_role("link", name="Tudo em dia").click()
    expect(page.locator("#inbox .match-row")).to_have_count(2)
    expect(page.locator(".your-turn")).to_have_count(0)
    expect(page).to_have_title("Mesa Aberta")
