"""A person at the site, in any engine. Every command waits until the page is ready for it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin

import pytest

from .browser import PASSWORD
from .engines import BrowserError, Chromium, Firefox, WebKit, until

PHONE = (360, 640)

_FIND = """[...document.querySelectorAll(selector)].find((found) =>
    found.getClientRects().length && getComputedStyle(found).visibility === "visible"
    && found.textContent.replace(/\\s+/g, " ").includes(text))"""

_TEXT = f"""([selector, text]) => {{
    const found = {_FIND};
    return found && [found.textContent.replace(/\\s+/g, " ").trim()];
}}"""

# Where a finger would reach it: its middle, or else its corner, as with a card in a fan.
_POINT = f"""([selector, text]) => {{
    const found = document.readyState === "complete" && {_FIND};
    if (!found || found.matches(":disabled, [aria-disabled=true]")) return null;
    for (const block of ["nearest", "center"]) {{
        found.scrollIntoView({{ block, behavior: "instant" }});
        const {{ left, top, width, height }} = found.getClientRects()[0];
        const points = [[left + width / 2, top + height / 2], [left + 10, top + 14]];
        const point = points.map((p) => p.map(Math.round))
            .find(([x, y]) => found.contains(document.elementFromPoint(x, y)));
        if (point) return point;
    }}
}}"""

_FILL = """([selector, value]) => {
    for (const field of document.querySelectorAll(selector)) {
        field.focus();
        field.value = value;
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
}"""

_API = """async ([route, body]) => {
    const { api } = await import("/static/js/lib/api.js");
    return api(route, { body: body ?? undefined });
}"""

_PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())))"


class Visitor:
    """Selectors are plain CSS. `text` narrows one to the elements that contain those words."""

    def __init__(self, browser, site):
        self.browser, self.site, self.name = browser, site, None

    def goto(self, path):
        self.browser.goto(urljoin(self.site, path))

    @property
    def path(self):
        return self.wait("() => location.pathname")

    def run(self, function, argument=None):
        """Calls a JavaScript function in the page, and gives what it returns or resolves with."""
        return self.browser.run(function, argument)

    def ask(self, function, argument=None):
        """Like `run`, but None if the page is being replaced."""
        with suppress(BrowserError):
            return self.run(function, argument)

    def wait(self, function, argument=None):
        """The first true value that the function gives."""
        try:
            return until(lambda: self.ask(function, argument), argument or function, patience=60)
        except AssertionError as error:
            shown = self.run("() => `${location.pathname}: ${document.body.innerText}`")
            error.add_note(f"{self.browser.name} shows {shown[:1500]}")
            raise

    def see(self, selector, text=""):
        """Waits until it shows, and gives its text."""
        return self.wait(_TEXT, [selector, text])[0]

    def sees(self, selector, text=""):
        """Whether it shows right now."""
        return bool(self.ask(_TEXT, [selector, text]))

    def tap(self, selector, text=""):
        self.browser.click(*self.wait(_POINT, [selector, text]))

    def tap_if_there(self, selector):
        if point := self.ask(_POINT, [selector, ""]):
            self.browser.click(*point)
        return bool(point)

    def fill(self, selector, value, *, enter=False):
        """Gives a field or a <select> its value."""
        self.see(selector)
        self.run(_FILL, [selector, value])
        if enter:
            self.browser.press_enter()

    def upload(self, selector, path):
        self.browser.upload(selector, path)

    def api(self, route, body=None):
        """Calls /api/v1/ as this person, to arrange or to check."""
        return self.run(_API, [route, body])

    def register(self, name=None):
        """Signs up through the form, under a name that no other test has."""
        self.name = name or f"{self.browser.name}-{secrets.token_hex(3)}"
        self.goto("/accounts/signup/")
        self.fill("main [name=username]", self.name)
        self.fill("main [type=password]", PASSWORD, enter=True)
        self.wait("() => !location.pathname.includes('signup') && document.readyState === 'complete'")
        return self

    def resize(self, width, height):
        self.browser.resize(width, height)
        self.wait("([width, height]) => innerWidth === width && innerHeight === height", [width, height])

    def picture(self, name):
        """Checks that the page fits the screen's width, and saves its picture if MESA_SCREENSHOTS is set."""
        if folder := os.environ.get("MESA_SCREENSHOTS"):
            self.run(_PAINTED)
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{name}-{self.browser.name}.png").write_bytes(self.browser.screenshot())
        assert self.run("() => document.documentElement.scrollWidth <= innerWidth"), "It scrolls sideways"


@pytest.fixture(scope="session")
def webkit(tmp_path_factory):
    browser = WebKit(tmp_path_factory.mktemp("webkit"))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    browser = Firefox(tmp_path_factory.mktemp("firefox"))
    yield browser
    browser.close()


@pytest.fixture
def new_visitor(request):
    """`new_visitor(engine, server=None)` is signed out. A test may have one in WebKit and one in Firefox."""
    visitors = []

    def arrive(engine, server=None):
        server = server or request.getfixturevalue("server")
        if engine == "chromium":
            browser = Chromium(request.getfixturevalue("new_page")(server=server, reduced_motion="reduce"))
        else:
            browser = request.getfixturevalue(engine)
        person = Visitor(browser, server.url)
        person.goto("/offline/")
        browser.forget_cookies()
        person.run("() => { localStorage.clear(); document.cookie = 'django_language=pt-br; path=/'; }")
        person.resize(*PHONE)
        visitors.append(person)
        return person

    yield arrive
    errors = []
    for person in visitors:
        if person.browser.name != "chromium":
            errors += person.browser.errors()
            person.goto("about:blank")
    assert not errors, "The browser reported errors:\n" + "\n".join(errors)


@pytest.fixture(params=["webkit", "firefox", "chromium"])
def visitor(request, new_visitor):
    return new_visitor(request.param)


@pytest.fixture(params=["webkit+firefox", "chromium+chromium"])
def pair(request, new_visitor):
    return [new_visitor(engine) for engine in request.param.split("+")]
