"""Typed text has a cursor and takes a paste, wherever it is asked for."""

import pytest
from textual.events import Key, Paste
from textual.widgets import Input

from tests.tui.reading import decisions, shown


async def choose(pilot, label):
    panel = pilot.app.screen.panel
    panel.cursor = next(n for n, choice in enumerate(panel.choices) if label in choice.label)
    await pilot.press("enter")


async def open_seed(pilot):
    await choose(pilot, pilot.app.appearance.voice.say("ui-custom"))
    await choose(pilot, "Seed")


async def paste(pilot, text):
    pilot.app.post_message(Paste(text))
    await pilot.pause()


def test_the_cursor_moves_and_edits_in_the_middle_of_a_name(drive):
    async def script(pilot):
        await pilot.press("e")
        assert isinstance(pilot.app.focused, Input)
        await pilot.press(*"Aa", "left", *"nx", "backspace", "n", "home", "delete", "Ж", "enter")
        view = pilot.app.screen.game.view
        assert view.sheet(view.draft()).member.name.text == "Жnna"
        assert pilot.app.focused is None

    drive(script, seed="typed", create=True)


def test_escape_drops_the_text_and_makes_no_choice(drive):
    async def script(pilot):
        await pilot.press("e", *"[bold]q")
        assert "[bold]q" in await shown(pilot)
        await pilot.press("escape")
        assert "[bold]" not in await shown(pilot)
        assert decisions(pilot) == 0

    drive(script, seed="typed", create=True)


@pytest.mark.parametrize(
    ("pasted", "seed"),
    [("ёж", "aёжz"), ("one\r\n\x1b", "aonez"), ("9" * 500, "a" + "9" * 98 + "z")],
    ids=["letters", "control characters", "too long"],
)
def test_a_paste_goes_in_at_the_cursor_as_far_as_it_fits(drive, pasted, seed):
    async def script(pilot):
        await open_seed(pilot)
        await pilot.press("a", "z", "left")
        await paste(pilot, pasted)
        await pilot.press("enter")
        await choose(pilot, pilot.app.appearance.voice.say("ui-start"))
        await pilot.pause()
        assert pilot.app.screen.setup.seed == seed

    drive(script)


def test_keys_that_come_in_one_burst_keep_their_order(drive):
    async def script(pilot):
        await open_seed(pilot)
        await pilot.press("escape")
        for key in ("enter", "a", "c", "left", "b", "end", "x", "backspace", "enter"):
            pilot.app.post_message(Key(key, key if len(key) == 1 else None))
        await pilot.pause()
        assert "Seed: abc " in await shown(pilot)

    drive(script)


def test_the_reference_searches_for_what_is_pasted_or_edited(drive):
    async def script(pilot):
        await pilot.press("/")
        await paste(pilot, "showr")
        topic_list = pilot.app.screen.topic_list
        assert topic_list.topics == []
        await pilot.press("left", "e")
        assert "zone.shower" in topic_list.topics[0].line.plain
        await pilot.press("end", "ctrl+u", *"rot", "end")  # the second End is for the list
        assert topic_list.cursor == len(topic_list.topics) - 1 > 0

    drive(script, seed="typed")
