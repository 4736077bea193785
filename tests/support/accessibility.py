"""axe-core, run inside a page."""

from pathlib import Path

import pytest

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    """What the page, as it stands, does against WCAG 2.2 AA: a line for each element."""
    candidates = (folder / "node_modules/axe-core/axe.min.js" for folder in Path(__file__).parents)
    source = next((path for path in candidates if path.exists()), None)
    if source is None:
        pytest.skip("axe-core is not installed: run `npm install`")
    page.evaluate(source.read_text() + ";null")
    found = page.evaluate(
        "async (tags) => (await axe.run({ runOnly: tags, preload: false })).violations", RULES
    )
    return [
        f"{rule['id']}: {node['html']} {node['failureSummary']}" for rule in found for node in rule["nodes"]
    ]
