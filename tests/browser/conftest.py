"""A real Chromium, headless, against the real server on the loopback address."""

import json
import os
import re
import shutil
from time import monotonic

import pytest
from playwright.sync_api import sync_playwright

from tests.frames import screen_of
from tests.web.host import PATIENCE, Host

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# A browser trusts the loopback address more than a table's network. Under this name it does not.
NAMED = "--host-resolver-rules=MAP table.test 127.0.0.1"
BROWSERS = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")


class Visitor:
    """One tab. The terminal is drawn on a canvas, so its text is read from the socket."""

    def __init__(self, context, link):
        self.context, self.page = context, context.new_page()
        self.size, self.asked_for, self.errors, self._output = (0, 0), [], [], bytearray()
        self.page.on("websocket", self._listen)
        self.page.on("request", lambda request: self.asked_for.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on(
            "console", lambda line: "Policy" in line.text and self.errors.append(line.text)
        )
        self.response = self.page.goto(link)

    def _listen(self, socket):
        self.asked_for.append(socket.url)
        self.size = tuple(map(int, re.findall(r"(?:width|height)=(\d+)", socket.url)))
        output = self._output = bytearray()

        def sent(message):
            kind, *rest = json.loads(message)
            if kind == "resize":
                self.size = rest[0]["width"], rest[0]["height"]

        socket.on("framesent", sent)
        socket.on("framereceived", lambda frame: isinstance(frame, bytes) and output.extend(frame))

    @property
    def screen(self):
        return screen_of(self._output.decode(), *self.size)

    @property
    def notice(self):
        return " ".join(self.page.locator("section:visible p").all_inner_texts())

    def until(self, condition):
        deadline = monotonic() + PATIENCE
        while not condition():
            assert monotonic() < deadline, f"{self.notice}\n{self.screen}"
            self.page.wait_for_timeout(50)

    def settled(self):
        """The screen, once nothing more is drawn."""
        drawn = -1
        while drawn != len(self._output):
            drawn = len(self._output)
            self.page.wait_for_timeout(500)
        return self.screen

    def shows(self, text):
        self.until(lambda: text in self.screen and not self.notice)
        return self.settled()

    def is_told(self, text):
        self.until(lambda: text in self.notice)

    def reload(self):
        self._output = bytearray()
        self.page.reload()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settled()

    @property
    def canvas(self):
        return self.page.frame_locator("iframe").locator(".xterm-screen").bounding_box()

    def tap(self, text):
        """On the last line of the game's screen that has this text."""
        lines = self.shows(text).splitlines()
        y = max(row for row, line in enumerate(lines) if text in line)
        self.tap_cell(lines[y].index(text) + 1, y)

    def choose(self, text):
        """In a menu, by as many taps as it takes."""
        if f"▸ {text}" not in self.shows(text):
            self.tap(text)
        self.tap(text)

    def swipe_up(self, y):
        touch = self.context.new_cdp_session(self.page)
        for kind, at in (("Start", y), ("Move", y - 20), ("Move", y - 45), ("End", None)):
            points = [] if at is None else [{"x": 200, "y": at}]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        self.settled()

    def tap_cell(self, x, y):
        box, (columns, rows) = self.canvas, self.size
        self.page.touchscreen.tap(
            box["x"] + (x + 0.5) * box["width"] / columns,
            box["y"] + (y + 0.5) * box["height"] / rows,
        )
        self.settled()

    def button(self, label):
        self.page.get_by_role("button", name=label).first.click()
        self.settled()


def launch(playwright):
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(
        executable_path=found, args=[*QUIET, NAMED, "--no-proxy-server"]
    )


def device(browser, width, height, phone=False, ratio=None):
    return browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=ratio or (3 if phone else 1),
        is_mobile=phone,
        has_touch=phone,
    )


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def serve(tmp_path):
    hosts = []

    def serve(*arguments):
        hosts.append(Host(tmp_path, *arguments))
        return hosts[-1]

    yield serve
    for host in hosts:
        if host.process.poll() is None:
            host.stop()


@pytest.fixture
def visit(browser):
    """Opens a link as a new guest. No page may meet an error, or ask anything of another host."""
    visitors = []

    def visit(link, width=1280, height=720, **kind):
        visitors.append((link, Visitor(device(browser, width, height, **kind), link)))
        return visitors[-1][1]

    yield visit
    for link, visitor in visitors:
        visitor.context.close()
        assert not visitor.errors
        assert {url.split("/")[2] for url in visitor.asked_for} == {link.split("/")[2]}
