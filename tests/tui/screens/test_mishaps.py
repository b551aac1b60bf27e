"""Keys, clicks and windows that the player did not mean."""

import asyncio
import gc

import pytest
from rich.text import Text
from textual.events import Click, Key
from textual.strip import Strip

from tests.tui.reading import first_option_row, shown
from zero_year.klondike.body.damage import DamageTaken
from zero_year.tui.keys import KeyGuard
from zero_year.tui.screens.forms.lab import LabForm

FLOODED = {
    "routes": [
        {"dice": 1, "threat": "none", "site": "quarry", "plan": "#########\n<..~~~.$#\n#########"}
    ]
}
RINGED = {
    "routes": [{"dice": 1, "threat": "none", "site": "quarry", "plan": "#######\n<..O.$#\n#######"}]
}


def click_on(widget, y):
    widget.on_click(Click(widget, 3, y, 0, 0, 1, False, False, False))


def made(pilot):
    return len(pilot.app.screen.saved.recording.choices)


@pytest.mark.parametrize("height", [1, 5, 23])
def test_the_menu_in_a_low_window_shows_the_notice_and_comes_back(drive, height):
    async def script(pilot):
        assert "80" in await shown(pilot)
        await pilot.resize_terminal(80, 24)
        async with asyncio.timeout(20):  # Textual passes a resize on by a timer
            while "New game" not in await shown(pilot):
                await pilot.pause(0.01)

    drive(script, size=(80, height))


def test_a_click_on_a_list_that_is_gone_does_nothing(drive):
    async def script(pilot):
        menu = pilot.app.screen
        menu.show_learning()
        await shown(pilot)
        back = max(menu.panel._rows)
        menu.panel._rows[back] = len(menu.panel.choices) - 1
        click_on(menu.panel, back)
        main = menu.panel.choices
        click_on(menu.panel, back)
        assert (menu.panel.choices is main, menu.panel.cursor) == (True, 0)

    drive(script)


def test_a_click_answers_only_a_question_that_has_been_painted(drive):
    async def script(pilot):
        await pilot.press("g")
        await shown(pilot)
        for _ in range(2):
            click_on(pilot.app.screen.lower, first_option_row(pilot.app.screen))
        assert made(pilot) == 1

    drive(script, seed="1")


def test_caps_lock_chooses_nothing(drive):
    async def script(pilot):
        before = await shown(pilot)
        await pilot.app.screen.on_key(Key("caps_lock", "g"))
        assert await shown(pilot) == before

    drive(script, seed="1")


def test_a_held_wait_stops_when_the_breath_ends_and_again_at_each_harm(drive, monkeypatch):
    async def script(pilot):
        screen, now = pilot.app.screen, [0.0]
        for key in ("to_goal", "enter_site", "send_in", *["walk/step:e"] * 2):
            screen.answer(key)
        world = screen.game._world
        world.spots[screen.game.view.site().marks[-1].id].at = (4, 1)
        screen.answer("walk/step:e")
        monkeypatch.setattr("textual._time.get_time", lambda: now[0])
        monkeypatch.setattr(KeyGuard, "REPEAT", 0.12)

        async def hold_wait():
            now[0] += 1
            for _ in range(40):
                event = Key("s", "s")
                event.time = now[0] = now[0] + 0.03
                await screen.on_key(event)
            return [type(record.event) for record in screen.game.log].count(DamageTaken)

        assert [await hold_wait() for _ in range(2)] == [0, 1]

    drive(script, seed="1", rulebook="klondike", expedition=FLOODED)


def test_enter_never_steps_into_a_distortion_by_default(drive):
    async def script(pilot):
        screen = pilot.app.screen
        for key in ("to_goal", "enter_site", "send_in"):
            screen.answer(key)
        await pilot.press("t", "enter", "t")
        assert [entry.option.verb for entry in screen.prompt.entries] == ["risk", "back"]
        before = made(pilot)
        await pilot.press("enter")
        assert made(pilot) == before

    drive(script, seed="1", rulebook="klondike", expedition=RINGED)


def test_screens_that_have_been_closed_leave_no_lines_behind(drive):
    async def script(pilot):
        counts = []
        for _ in range(3):
            for key in "vm?w/":
                await pilot.press(key, "escape")
            await shown(pilot)
            gc.collect()
            counts.append(sum(type(thing) is Strip for thing in gc.get_objects()))
        assert counts[2] <= counts[1] + 30

    drive(script, seed="1")


def test_a_wrap_keeps_a_number_with_its_unit(drive):
    async def script(pilot):
        lines = pilot.app.screen.lower.wrap(Text("набирает 950 мЗв"), 13)
        assert [line.plain.strip() for line in lines] == ["набирает", "950 мЗв"]

    drive(script, seed="1")


def test_the_menus_lab_shows_a_files_warnings(drive, tmp_path):
    trip = tmp_path / "trip.toml"
    trip.write_text('[[sectors]]\nterrain = "fields"\ncount = 3')

    async def script(pilot):
        form = LabForm(pilot.app.screen)
        form.trip, form.runs = str(trip), 1
        form._simulate()
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        assert "unless threat names a creature" in await shown(pilot)

    drive(script)
