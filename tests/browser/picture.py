"""Renews docs/phone.png: python -m tests.browser.picture"""

import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.conftest import Visitor, device, launch
from tests.web.host import EXAMPLES, Host

with tempfile.TemporaryDirectory() as saves, sync_playwright() as playwright:
    host = Host(saves, "zone_tour", "--party", EXAMPLES / "zone-party.toml")
    try:
        guest = Visitor(device(launch(playwright), 844, 340, phone=True, ratio=2), host.link)
        guest.tap("Go on")
        guest.button("Enter")
        guest.shows("Push")
        guest.page.screenshot(path=EXAMPLES.parent / "phone.png")
    finally:
        host.stop()
