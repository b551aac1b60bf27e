import asyncio

import pytest
import textual.pilot

from zero_year.campaigns.start import make_setup
from zero_year.storage.listing import GameFolder
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import voice_for
from zero_year.tui.app import ZeroYear
from zero_year.tui.appearance import Appearance
from zero_year.tui.keys import KeyGuard


@pytest.fixture
def drive(tmp_path, monkeypatch):
    """Runs `script(pilot)` against the real app: from the menu, or in a game if `seed` is given."""

    async def no_wait(*_):
        await asyncio.sleep(0)

    # Pilot idles after every key, and its keys then come faster than any hand's.
    monkeypatch.setattr(textual.pilot, "wait_for_idle", no_wait)
    monkeypatch.setattr("textual.app.wait_for_idle", no_wait)
    for interval in ("REPEAT", "DELAY", "HASTY", "BURST"):
        monkeypatch.setattr(KeyGuard, interval, 0)
    monkeypatch.setattr("secrets.token_hex", lambda _: "pilot")

    def drive(
        script,
        *,
        seed=None,
        rulebook="zone",
        size=(80, 24),
        language="en",
        ascii_only=False,
        theme="dark",
        first=None,
        **start,
    ):
        if seed:
            first = SavedGame.create(tmp_path, make_setup(rulebook, seed, **start))
        app = ZeroYear(Appearance(voice_for(language), ascii_only), GameFolder(tmp_path), first)
        app.appearance.preferences.animation = False
        app.appearance.preferences.theme = theme

        async def run():
            async with app.run_test(size=size) as pilot:
                await pilot.pause()
                await script(pilot)

        asyncio.run(run())

    return drive
