"""A two-seat match on the running site: either seat can be a browser page, or act through the API."""

import secrets

import pytest

from .browser import register


def square(page, name):
    return page.locator(f"[data-square={name}]")


def piece(page, name):
    return page.locator(f"[data-square={name}] > .piece:not(.ghost)")


def tap(page, *names):
    for name in names:
        square(page, name).click()


def marked(page, mark):
    squares = page.locator(f".square[data-{mark}]")
    return sorted(squares.evaluate_all("all => all.map(square => square.dataset.square)"))


def move(page, *names):
    page.wait_for_selector("#status[data-kind=turn]")
    tap(page, *names)


class Person:
    """A signed-in player, whose cookies serve both pages and API calls."""

    def __init__(self, context, name=None):
        self.context = context
        self.name = name or f"pessoa-{secrets.token_hex(3)}"
        register(context.new_page(), self.name).close()
        self.cookies = context.storage_state()

    def api(self, route, body=None):
        token = next(cookie["value"] for cookie in self.cookies["cookies"] if cookie["name"] == "csrftoken")
        method = "GET" if body is None else "POST"
        headers = {"X-CSRFToken": token}
        response = self.context.request.fetch(f"/api/v1/{route}", method=method, data=body, headers=headers)
        assert response.ok, response.text()
        return response.json()


class Duel:
    def __init__(self, people, new_page, game, terms):
        self.new_page = new_page
        match_id = people[0].api("matches/", {"game": game, **terms})["id"]
        self.route, self.url = f"matches/{match_id}/", f"/m/{match_id}/"
        second_is_white = people[1].api(f"{self.route}join/", {"cut": ""})["you"] == 0
        self.people = people[::-1] if second_is_white else people

    def page(self, seat, *, before=None, **options):
        options = {"locale": "en", "reduced_motion": "reduce", **options}
        page = self.new_page(storage_state=self.people[seat].cookies, **options)
        if before:
            before(page)
        page.goto(self.url)
        page.wait_for_selector("#table[data-stage][data-ready]")
        return page

    def snapshot(self):
        return self.people[0].api(self.route)

    def act(self, seat, action):
        self.people[seat].api(f"{self.route}actions/", {"seq": self.snapshot()["seq"], "action": action})

    def end_if_live(self):
        """A live match left in play would call its players from every page of the tests that follow."""
        snapshot = self.snapshot()
        if snapshot["pace"] == "live" and snapshot["status"] == "playing":
            self.act(0, "abort" if "abort" in snapshot["controls"] else "resign")

    def log(self):
        return [row["action"] for row in self.people[0].api(f"{self.route}log/")["results"]]

    def wait_for(self, page, *actions):
        """Waits until the page has been told of that many rows, and checks that they are the log."""
        page.evaluate(
            """async (rows) => {
                const main = document.querySelector("script[src$='table/main.js']").src;
                const { table } = await import(new URL("page.js", main));
                await new Promise((resolve, reject) => {
                    table.subscribe(({ seq }) => seq >= rows && resolve());
                    setTimeout(() => reject(new Error(`The log stopped at ${table.snapshot.seq}`)), 20000);
                });
            }""",
            len(actions),
        )
        assert self.log() == list(actions)


@pytest.fixture(scope="session")
def people(chromium, server):
    contexts = [chromium.new_context(base_url=server.url) for _ in range(2)]
    yield [Person(context) for context in contexts]
    for context in contexts:
        context.close()


@pytest.fixture
def duel(people, new_page):
    """`duel("chess", position=...)` starts a match. With no clock it is untimed."""
    started = []

    def start(game, **terms):
        started.append(Duel(people, new_page, game, terms))
        return started[-1]

    yield start
    for match in started:
        match.end_if_live()
