"""WebKit, Firefox and Chromium behind the few commands that a journey needs.

Playwright drives only its own builds of the first two, so Debian's are driven by the standard protocols.
"""

import atexit
import base64
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from io import BytesIO
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from PIL import ImageGrab
from websockets.sync.client import connect

from .server import PATIENCE, free_port

ENTER = "\ue007"


def until(condition, what, patience=PATIENCE):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


class Program:
    """A browser or its driver, with a home folder of its own and all that it prints in a file there."""

    def __init__(self, home, *command, **environment):
        home.mkdir(parents=True, exist_ok=True)
        self.log = home / f"{command[0]}.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                command,
                env=os.environ | {"HOME": str(home), **environment},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        atexit.register(self.stop)

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def says(self, pattern):
        def found():
            assert self.process.poll() is None, self.output
            return re.search(pattern, self.output, re.MULTILINE)

        return until(found, f"{pattern} in {self.log}")[1]

    def stop(self):
        atexit.unregister(self.stop)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait()


def installed(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"Not on PATH: {', '.join(missing)}")


class StandardInput:
    """Both protocols describe a pointer and a keyboard in the same words."""

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def press_enter(self):
        steps = [{"type": kind, "value": ENTER} for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keyboard", "actions": steps}])


class WebKit(StandardInput):
    """Safari's engine, as WebKitGTK's own browser on a virtual screen, over WebDriver."""

    name = "webkit"
    # Its toolbar would keep the window wider than a phone.
    STYLE = "* { min-width: 0; padding: 0; margin: 0; }"
    # It prints nothing of its console while it is driven, so a page gets listeners when first seen.
    LISTEN = """window.listening ||= ["error", "unhandledrejection", "securitypolicyviolation"].map((type) =>
        addEventListener(type, (event) => {
            const words = event.message ?? event.reason ?? event.violatedDirective;
            sessionStorage.errors = `${sessionStorage.errors ?? ""}${words} at ${location.pathname}\\n`;
        }));"""

    def __init__(self, home):
        installed("WebKitWebDriver", "Xvfb")
        self.screen = Program(home, "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1100x24")
        self.display = ":" + self.screen.says(r"^(\d+)$")
        theme = home / ".config/gtk-3.0"
        theme.mkdir(parents=True)
        (theme / "gtk.css").write_text(self.STYLE)
        (theme / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        port = free_port()
        # Drawing through OpenGL with no graphics card takes several times the CPU.
        drawing = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        self.driver = Program(
            home, "WebKitWebDriver", f"--port={port}", DISPLAY=self.display, NO_AT_BRIDGE="1", **drawing
        )
        self.url = f"http://127.0.0.1:{port}"
        until(self._ready, "WebKitWebDriver")
        self.url += "/session/" + self._ask("/session", {"capabilities": {}})["sessionId"]

    def _ready(self):
        with suppress(OSError):
            return self._ask("/status")["ready"]

    def _ask(self, path, body=None, method=None):
        request = Request(self.url + path, None if body is None else json.dumps(body).encode(), method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise BrowserError(error.read().decode()) from None

    def goto(self, url):
        self._ask("/url", {"url": url})

    def run(self, function, argument):
        script = f"{self.LISTEN} return ({function})(arguments[0])"
        return self._ask("/execute/sync", {"script": script, "args": [argument]})

    def perform(self, actions):
        self._ask("/actions", {"actions": actions})

    def upload(self, selector, path):
        (field,) = self._ask("/element", {"using": "css selector", "value": selector}).values()
        self._ask(f"/element/{field}/value", {"text": str(path)})

    def resize(self, width, height):
        frame = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]", None)
        self._ask("/window/rect", {"width": width + frame[0], "height": height + frame[1]})

    def screenshot(self):
        """Taken from the screen: the driver's own command never answers without compositing."""
        page = self.run("() => [0, outerHeight - innerHeight, innerWidth, outerHeight]", None)
        picture = BytesIO()
        ImageGrab.grab(page, xdisplay=self.display).save(picture, "png")
        return picture.getvalue()

    def errors(self):
        taken = "() => { const { errors } = sessionStorage; delete sessionStorage.errors; return errors; }"
        # That one comes as its window is resized, and only says that a size will be told a frame later.
        return [
            line for line in (self.run(taken, None) or "").splitlines() if "ResizeObserver loop" not in line
        ]

    def forget_cookies(self):
        self._ask("/cookie", method="DELETE")

    def close(self):
        self.driver.stop()
        self.screen.stop()


class Firefox(StandardInput):
    """Over WebDriver BiDi, which it speaks with no driver between."""

    name = "firefox"
    PREFERENCES = (
        ("intl.accept_languages", "pt-BR"),
        ("ui.prefersReducedMotion", 1),
        # It makes no calls home, and keeps no spare processes.
        ("network.dns.disabled", True),
        ("network.proxy.type", 0),
        ("dom.ipc.processPrelaunch.enabled", False),
        ("fission.autostart", False),
    )

    def __init__(self, home):
        installed("firefox-esr")
        home.mkdir(parents=True, exist_ok=True)
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in self.PREFERENCES)
        (home / "user.js").write_text("".join(lines))
        options = ["--headless", "--no-remote", "--profile", str(home), "--remote-debugging-port", "0"]
        self.program = Program(home, "firefox-esr", *options)
        address = self.program.says(r"listening on (ws://\S+)\n")
        self.connection = ExitStack()
        link = connect(
            f"{address}/session", max_size=None, proxy=None, ping_interval=None, open_timeout=PATIENCE
        )
        self.socket = self.connection.enter_context(link)
        self.numbers, self.logged = itertools.count(), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self.tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.logged.append(message["params"]["text"])
        if message["type"] == "error":
            raise BrowserError(message["message"])
        return message["result"]

    def _evaluate(self, expression):
        done = self._ask(
            "script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=True
        )
        if done["type"] == "exception":
            raise BrowserError(done["exceptionDetails"]["text"])
        return done["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, function, argument):
        call = f"Promise.resolve(({function})({json.dumps(argument)}))"
        return json.loads(self._evaluate(f"{call}.then((value) => JSON.stringify(value ?? null))")["value"])

    def perform(self, actions):
        self._ask("input.performActions", context=self.tab, actions=actions)

    def upload(self, selector, path):
        field = self._evaluate(f"document.querySelector({json.dumps(selector)})")
        self._ask("input.setFiles", context=self.tab, element=field, files=[str(path)])

    def resize(self, width, height):
        self._ask(
            "browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": height}
        )

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self.tab)["data"])

    def errors(self):
        self._evaluate("0")  # What was logged meanwhile arrives before the answer.
        fresh, self.logged = self.logged, []
        return fresh

    def forget_cookies(self):
        self._ask("storage.deleteCookies")

    def close(self):
        self.connection.close()
        self.program.stop()


class Chromium:
    """A Playwright page. `new_page` reports its errors and closes it."""

    name = "chromium"

    def __init__(self, page):
        self.page = page
        self.goto, self.click, self.upload = page.goto, page.mouse.click, page.set_input_files
        self.screenshot, self.forget_cookies = page.screenshot, page.context.clear_cookies

    def run(self, function, argument):
        from playwright.sync_api import Error

        try:
            return self.page.evaluate(function, argument)
        except Error as error:
            raise BrowserError(error.message) from None

    def press_enter(self):
        self.page.keyboard.press("Enter")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def errors(self):
        return []


class BrowserError(Exception):
    """A command failed, as any may while the page is being replaced."""
