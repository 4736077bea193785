"""Links that lose messages, and the premoves that must not suffer for it."""

import json

from playwright.sync_api import expect

from tests.support.duels import marked, piece, tap


class Wire:
    """Stands between a page and the test's own server, and loses the types of message that it is told to."""

    def __init__(self):
        self.loses = set()
        self.acts = []

    def attach(self, page):
        page.route_web_socket("**/ws/matches/**", self._connect)

    def _connect(self, browser):
        self.browser, self.loses = browser, set()
        server = browser.connect_to_server()

        def upward(text):
            message = json.loads(text)
            if message["type"] == "act":
                self.acts.append((message["seq"], message["action"]))
            if message["type"] not in self.loses:
                server.send(text)

        def downward(text):
            if json.loads(text)["type"] not in self.loses:
                browser.send(text)

        browser.on_message(upward)
        server.on_message(downward)


def wired(match):
    """White's page, once its socket has carried a first move each."""
    wire = Wire()
    page = match.page(0, before=wire.attach)
    tap(page, "e2", "e4")
    match.wait_for(page, "e2e4")
    match.act(1, "e7e5")
    match.wait_for(page, "e2e4", "e7e5")
    wire.acts.clear()
    return page, wire


def test_a_move_lost_in_a_silently_dead_socket_is_resent_and_listed_once(duel):
    match = duel("chess")
    page, wire = wired(match)
    wire.loses = {"act", "ping"}
    tap(page, "g1", "f3")
    expect(piece(page, "f3")).to_have_attribute("data-piece", "white-knight")
    match.wait_for(page, "e2e4", "e7e5", "g1f3")
    assert wire.acts[:2] == [(2, "g1f3"), (2, "g1f3")]
    expect(page.locator("#moves button")).to_have_text(["e4", "e5", "Nf3"])
    expect(page.locator("[aria-live=polite][data-announcements]")).to_contain_text("You are offline")


def test_a_premove_never_takes_a_lost_moves_place(duel):
    match = duel("chess")
    page, wire = wired(match)
    wire.loses = {"act"}
    tap(page, "g1", "f3", "d2", "d4")
    assert marked(page, "premove") == ["d2", "d4"]
    wire.browser.close()
    match.wait_for(page, "e2e4", "e7e5", "g1f3")
    assert {action for _seq, action in wire.acts} == {"g1f3"}
    match.act(1, "b8c6")
    match.wait_for(page, "e2e4", "e7e5", "g1f3", "b8c6", "d2d4")

    tap(page, "f1", "b5")
    match.act(1, "f8b4")
    expect(page.locator("#status-text")).to_have_text("Your premove is not legal now.")
    assert wire.acts[-1] == (4, "d2d4")


def test_a_refused_move_is_rolled_back_with_its_premove(duel):
    match = duel("chess")
    page, wire = wired(match)
    wire.loses = {"act"}
    tap(page, "g1", "f3", "d2", "d4")
    wire.browser.send(json.dumps({"type": "error", "detail": "Try again.", "seq": 2, "action": "g1f3"}))
    expect(page.locator("#status-text")).to_have_text("Try again.")
    expect(piece(page, "g1")).to_have_attribute("data-piece", "white-knight")
    assert marked(page, "premove") == []


def test_a_move_that_could_not_be_saved_stays_and_is_sent_again(duel):
    match = duel("chess")
    page, wire = wired(match)
    wire.loses = {"act"}
    tap(page, "g1", "f3")
    wire.browser.send(json.dumps({"type": "error", "code": "unavailable", "seq": 2, "action": "g1f3"}))
    expect(page.locator("#status-text")).to_contain_text("Not saved yet.")
    expect(piece(page, "f3")).to_have_attribute("data-piece", "white-knight")
    wire.loses = set()
    wire.browser.send(json.dumps({"type": "error", "code": "unavailable", "seq": 2, "action": "g1f3"}))
    match.wait_for(page, "e2e4", "e7e5", "g1f3")
    expect(page.locator("#status-text")).not_to_contain_text("Not saved yet.")


def test_a_pong_reveals_a_lost_snapshot_and_an_old_one_is_dropped(duel):
    match = duel("chess")
    page, wire = wired(match)
    old = match.snapshot()
    wire.loses = {"snapshot"}
    match.act(0, "g1f3")
    match.act(1, "b8c6")
    wire.browser.send(json.dumps({"type": "pong", "version": match.snapshot()["version"]}))
    expect(page.locator("#moves button")).to_have_text(["e4", "e5", "Nf3", "Nc6"])
    wire.browser.send(json.dumps({"type": "snapshot", **old}))
    wire.browser.send(json.dumps({"type": "error", "detail": "Both have arrived."}))
    expect(page.locator("#status-text")).to_have_text("Both have arrived.")
    expect(piece(page, "c6")).to_have_attribute("data-piece", "black-knight")
