"""The real table page, shown arranged Truco and UNO states in place of its match's own."""

from playwright.sync_api import expect

SCREENS = [(360, 640), (640, 360), (1440, 900)]
SMALLEST_SCREENS = [(320, 568), (740, 280)]
NAMES = ["Ana", "Bernardo", "Conceição", "Dudu", "Eduarda_Albuquerque", "Fê", "Gu", "Helô", "Igor", "Ju"]

IMPORT = """(path) => import(new URL(path, document.querySelector("script[src*='table/main.js']").src))"""

_TAKE_OVER = f"""async () => {{
  const {{ table }} = await ({IMPORT})("./page.js");
  window.sent = [];
  window.pageTable = table;
  table.act = (action) => sent.push(action);
  table.api = () => Promise.reject(new Error("There is no such match on the server."));
}}"""

# A real socket cannot keep up with a clock that the test moves, and the page would announce a lost link.
_STEADY_LINK = """window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() { this.send(); }
  send() { queueMicrotask(() => this.onmessage?.({ data: '{"type": "pong", "version": 0}' })); }
  close() {}
}"""

_SHOW = """(fields) => {
  const version = pageTable.snapshot.version + 1000;
  pageTable.receive({ ...pageTable.snapshot, ...fields, version });
}"""

_PARSE = f"""async (texts) => {{
  const {{ stage }} = await ({IMPORT})("./stage.js");
  return texts.map((text) => stage.view.parseTyped(text));
}}"""

# Observers are called in the order they were made, so the hand's own has run by then.
_LAID_OUT = "() => new Promise((done) => new ResizeObserver(() => done()).observe(document.body))"

_OUT_OF_SIGHT = """() => {
  const felt = document.querySelector("#game").getBoundingClientRect();
  const parts = document.querySelectorAll("#game :is(button, .card-seat, .truco-card, .card-caption)");
  const outside = (box) =>
    box.left < felt.left || box.right > felt.right || box.top < felt.top || box.bottom > felt.bottom;
  const strays = [...parts].filter((part) => part.checkVisibility() && outside(part.getBoundingClientRect()));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...strays.map((part) => part.outerHTML.slice(0, 90)),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
  ];
}"""

# A card's index is in its top left corner.
_COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, top } = part.getBoundingClientRect();
  return ![[14, 10], [20, 20]].every(([x, y]) => part.contains(document.elementFromPoint(left + x, top + y)));
}).map((part) => part.outerHTML.slice(0, 90))"""


class ArrangedTable:
    """Its clock stands still until `wait`, so a pause can be looked at however slow the machine."""

    def __init__(self, page, match_id):
        self.page, self.state, self.ply, self.fields = page, None, 0, {}
        page.add_init_script(_STEADY_LINK)
        page.route("**/versus/**", lambda route: route.fulfill(json={"wins": 0, "draws": 0, "losses": 0}))
        page.clock.install(time=0)
        page.goto(f"/m/{match_id}/")
        page.wait_for_selector("#table[data-ready]")
        page.evaluate(_TAKE_OVER)
        page.clock.pause_at(3600)

    def show(self, state, you=0, **fields):
        """As on opening the page. `fields` go into this snapshot and the later ones."""
        self.state, self.fields, self.ply = state, {"you": you, **fields}, 0
        self._send(None)
        return self.wait()

    def happen(self, *steps, source="player"):
        """Actions such as "play:3c" or "2=catch", which reach the page as one snapshot."""
        for step in steps:
            named, _, action = step.rpartition("=")
            seat = int(named) if named else self.state.to_act[0]
            self.state = self.state.apply(seat, action)
            self.ply += 1
        self._send({"seq": self.ply - 1, "seat": seat, "action": action, "source": source})
        return self

    def wait(self, seconds=1):
        self.page.clock.run_for(round(seconds * 1000))
        return self

    def card(self, card):
        return self.page.locator(f".hand-card[data-card='{card}']")

    def button(self, name):
        return self.page.locator("#game").get_by_role("button", name=name)

    def tap(self, card):
        self.card(card).last.click(position={"x": 12, "y": 14})

    def type(self, text):
        if not self.page.is_visible("#typed-move"):
            self.page.press("#skip-to-typing", "Enter")
        self.page.fill("#typed-move", text)
        self.page.press("#typed-move", "Enter")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(_LAID_OUT)

    def parse(self, texts):
        return dict(zip(texts, self.page.evaluate(_PARSE, list(texts)), strict=True))

    def expect_caption(self, text):
        expect(self.page.locator(".card-caption")).to_contain_text(text)

    @property
    def sent(self):
        return self.page.evaluate("sent")

    @property
    def announced(self):
        return " ".join(self.page.locator("[data-announcements] p").all_text_contents())

    def out_of_sight(self):
        return self.page.evaluate(_OUT_OF_SIGHT)

    def covered(self, selector):
        assert self.page.locator(selector).count()
        return self.page.evaluate(_COVERED, selector)

    def _send(self, last):
        state, you = self.state, self.fields["you"]
        view = state.view(you)
        seats = len(view["counts"])
        outcome = state.outcome and {"winners": list(state.outcome.winners), "reason": state.outcome.reason}
        snapshot = {
            "status": "finished" if outcome else "playing",
            "outcome": outcome,
            "seats": seats,
            "players": [{"seat": at, "username": NAMES[at], "presence": "joined"} for at in range(seats)],
            "to_act": list(state.to_act),
            "legal": [] if you is None else list(state.legal(you)),
            "view": view,
            "ply": self.ply,
            "seq": self.ply,
            "last": last,
        }
        self.page.evaluate(_SHOW, snapshot | self.fields)
