import json

import pytest
from playwright.sync_api import expect

from tests.support.receivers import until
from tests.support.server import Server

# A real subscription needs the browser's maker, so the browser is given one at the test's own service.
SUBSCRIBE = """(given => {
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
})(%s)"""
POST = """([route, body]) => fetch(`/api/v1/${route}`, {
  method: "POST",
  headers: {
    "Content-Type": "application/json",
    "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1],
  },
  body: JSON.stringify(body),
}).then((response) => response.json())"""
SHOWN = """navigator.serviceWorker.ready.then((worker) => worker.getNotifications())
  .then((all) => all.map((each) => each.data.url))"""
KEPT = """caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
  .then((all) => all.map((each) => each.url))"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.slow
def test_a_push_from_the_switch_to_the_worker_and_the_page_shown_offline(
    whole_chromium, new_page, register, push_service
):
    env = {"MESA_PUSH_SERVICES": push_service.host, "SSL_CERT_FILE": str(push_service.certificate)}
    with Server(env=env) as server:
        lost = ["WebSocket", "ERR_"]
        ana = new_page(server=server, allow=lost, browser=whole_chromium, permissions=["notifications"])
        register(ana, "ana")
        bia = register(new_page(server=server, allow=lost), "bia")
        ana.add_init_script(SUBSCRIBE % json.dumps(push_service.subscription()))
        ana.goto("/accounts/preferences/")
        ana.get_by_label("Receber avisos neste aparelho").check()
        expect(ana.locator("#push-note")).to_have_text("Este aparelho vai receber seus avisos.")

        match = bia.evaluate(POST, ["matches/", {"game": "chess", "opponent": "ana"}])["id"]
        until(lambda: push_service.requests)
        tools = ana.context.new_cdp_session(ana)
        tools.send("ServiceWorker.enable")
        push = {"origin": server.url, "registrationId": "0", "data": json.dumps(push_service.payloads[0])}
        tools.send("ServiceWorker.deliverPushMessage", push)
        until(lambda: ana.evaluate(SHOWN) == [f"/m/{match}/"])

        expect(ana.locator(".unread-mark")).to_be_visible()
        ana.reload()
        expect(ana.locator("#push-note")).to_have_text("Este aparelho vai receber seus avisos.")
        ana.get_by_label("Receber avisos neste aparelho").uncheck()
        expect(ana.locator("#push-note")).to_have_text("Este aparelho não vai receber avisos.")
        ana.goto("/notices/")
        ana.get_by_role("link", name="bia").click()
        ana.wait_for_url(f"**/m/{match}/")

    ana.reload()
    expect(ana.get_by_role("heading")).to_have_text("Sem conexão com o site")
    assert [url for url in ana.evaluate(KEPT) if "/static/" not in url] == [f"{server.url}/offline/"]


def test_a_table_says_when_it_is_hidden_or_left_alone(new_page, register):
    page = register(new_page(), "olheira")
    match = page.evaluate(POST, ["matches/", {"game": "chess", "private": True}])["id"]
    sent, received = [], []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame))))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    page.clock.install()
    page.goto(f"/m/{match}/")

    def settles_on(expected):
        until(lambda: page.title() and [m["value"] for m in sent if m["type"] == "looking"] == expected)

    until(lambda: page.title() and any("snapshot" in frame for frame in received))
    page.evaluate(SET_HIDDEN, True)
    page.evaluate(SET_HIDDEN, False)
    settles_on([False, True])
    page.clock.fast_forward("03:01")
    settles_on([False, True, False])
