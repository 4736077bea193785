"""The manual leads nowhere that does not exist, and leaves out no route, message, variable or folder."""

import re
from pathlib import Path

import pytest

from matches.live.consumers import TableSocket
from tests.security.routes import every_route

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PACKAGES = ["accounts", "clubs", "community", "config", "games", "matches", "study", "tournaments"]


def text(path):
    return (ROOT / path).read_text("utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", text(page), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def left_out(names, page):
    assert names
    return sorted(name for name in names if name not in page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_links_every_page():
    assert left_out([f"(docs/{page.name}" for page in PAGES[1:]], text("README.md")) == []


def test_the_api_page_has_every_route():
    routes = {
        route.removeprefix("/api/v1/") for route, _view in every_route() if route.startswith("/api/v1/")
    }
    wanted = [f" {re.sub('<[^>]*>', '{}', route)}`" for route in routes - {"", "schema/", "docs/"}]
    assert left_out(wanted, re.sub(r"\{\w+\}", "{}", text("docs/api.md"))) == []


def test_the_api_page_has_every_message_that_a_socket_takes():
    names = [name for taker in [TableSocket, *TableSocket.extensions] for name in dir(taker)]
    types = [name.removeprefix("on_") for name in names if name.startswith("on_")]
    assert left_out([f'{{"type": "{name}"' for name in types], text("docs/api.md")) == []


def test_the_settings_page_has_every_variable():
    source = "".join(text(path) for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    rows = {f"| `{name}` |" for name in re.findall(r"MESA_[A-Z_]+", source)}
    assert left_out(rows, text("docs/settings.md")) == []


def test_the_map_has_the_folders_that_exist():
    folders = {
        f"{package}/{path.parent.name}/" for package in PACKAGES for path in (ROOT / package).glob("*/*.py")
    }
    of_django = ("/management/", "/migrations/", "/templatetags/")
    mapped = re.findall(rf"`((?:{'|'.join(PACKAGES)})/\w+/)`", text("docs/architecture.md"))
    assert set(mapped) == {folder for folder in folders if not folder.endswith(of_django)}
