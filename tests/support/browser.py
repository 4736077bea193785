"""Chromium, for tests that use the site as a player does."""

import os
import re
import shutil
from urllib.parse import urljoin

import pytest

from .server import Server

PASSWORD = "tres-manilhas-na-mao"
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
SHELL = "chromium-headless-shell"
"""The same engine without a window around each page. It takes far less CPU."""


def _first_on_path(names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip("Chromium is not on PATH")


@pytest.fixture(scope="session")
def server():
    """One running site for the whole session: give each test's players names of their own."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def chromium():
    executable = _first_on_path([SHELL, *BROWSERS])
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    # Playwright parks an event loop in this thread. No coroutine of ours runs on it, so the ORM is safe;
    # async tests are not, which is why conftest.py runs browser tests last.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=["--accept-lang=en-US,en"])
        yield browser
        browser.close()
    del os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"]


@pytest.fixture
def whole_chromium(chromium):
    """For `new_page(browser=...)`, in a test that needs what the shell lacks, such as notifications."""
    with chromium.browser_type.launch(executable_path=_first_on_path(BROWSERS)) as browser:
        yield browser


@pytest.fixture
def new_page(chromium, request):
    """Opens a page with cookies of its own. A script error, console error or CSP violation fails the test.

    Paths resolve against `server` (the session's, unless one is given). `allow` lists patterns of errors
    that the test provokes, such as "status of 404" or "WebSocket". Other options go to new_context.
    """
    contexts, errors = [], []

    def open_page(
        width=360, height=640, locale="pt-BR", *, server=None, allow=(), browser=chromium, **options
    ):
        def report(text):
            if not any(re.search(pattern, text) for pattern in allow):
                errors.append(text)

        def listen(message):
            if message.type == "error":
                report(f"{message.text} ({message.location.get('url')})")

        if "base_url" not in options:
            options["base_url"] = (server or request.getfixturevalue("server")).url
        context = browser.new_context(viewport={"width": width, "height": height}, locale=locale, **options)
        contexts.append(context)
        context.on("console", listen)
        context.on("weberror", lambda event: report(event.error.stack or event.error.message))
        return context.new_page()

    yield open_page
    seen = list(errors)
    for context in contexts:
        context.close()
    assert not seen, "The browser reported errors:\n" + "\n".join(seen)


def register(page, name, password=PASSWORD):
    """Signs up through the real form. Already on it, as after following an invitation, it stays there."""
    path = "/accounts/signup/"
    if path not in page.url:
        page.goto(urljoin(page.url, path) if page.url.startswith("http") else path)
    page.fill("main [name=username]", name)
    for field in page.locator("main [type=password]").all():
        field.fill(password)
    page.press("main [name=username]", "Enter")
    page.wait_for_url(lambda url: path not in url)
    return page


@pytest.fixture(name="register")
def register_fixture():
    return register
