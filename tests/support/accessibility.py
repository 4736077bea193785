"""axe-core, run inside a page."""

from functools import cache
from pathlib import Path

import pytest

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

# A theme changes only colours, so the second one needs only the rules about them.
_RUN = """async ([rules, colourRules]) => {
  const { dataset } = document.documentElement;
  const [chosen, found] = [dataset.theme, []];
  const ends = (fade) => fade.playState === "running" && fade.effect.getComputedTiming().endTime < Infinity;
  const fades = () => document.getAnimations().filter(ends);
  for (const [theme, runOnly] of [["light", rules], ["dark", colourRules]]) {
    dataset.theme = theme;
    // An inherited colour fades level by level: finishing one fade starts the next.
    while (fades().length) fades().forEach((fade) => fade.finish());
    const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${theme}, ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  dataset.theme = chosen;
  return found;
}"""


@cache
def _axe():
    candidates = (folder / "node_modules/axe-core/axe.min.js" for folder in Path(__file__).parents)
    return next((path.read_text() for path in candidates if path.exists()), None)


def violations(page):
    """What the page, as it stands, does against WCAG 2.2 AA in either theme: a line for each element."""
    if _axe() is None:
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe() + ";null")
    return page.evaluate(_RUN, [RULES, COLOUR_RULES])


class Audit:
    """Gathers the violations of many states, so that one run shows them all."""

    def __init__(self):
        self.found = []

    def __call__(self, page, state):
        self.found += [f"{state}: {line}" for line in violations(page)]

    def report(self):
        return "\n\n".join(self.found)


class Ear:
    """What a screen reader is told by a page's live regions, in order."""

    _RECORD = """() => {
      window.heard = [];
      const note = ({ target, addedNodes }) => {
        if (target.matches?.("[data-announcements]")) addedNodes.forEach((p) => heard.push(p.textContent));
      };
      new MutationObserver((all) => all.forEach(note)).observe(document, { childList: true, subtree: true });
    }"""

    def __init__(self, page):
        self.page = page
        page.add_init_script(f"({self._RECORD})()")
        page.evaluate(self._RECORD)

    def until(self, text):
        """Every line since the last call, once one has this text."""
        self.page.wait_for_function("(text) => heard.some((line) => line.includes(text))", arg=text)
        return self.take()

    def take(self):
        return self.page.evaluate("heard.splice(0)")
