"""The screens, driven by keys and the mouse."""

from random import Random

import pytest

from zero_year.engine.stored import tag_of
from zero_year.tui.keys import KeyGuard
from zero_year.tui.menu import MainMenu
from zero_year.tui.play import Play


async def shown(pilot):
    await pilot.pause()
    strips = pilot.app.screen._compositor.render_strips()
    return "\n".join(strip.text for strip in strips)


def decisions(pilot):
    return len(pilot.app.screen.saved.recording.choices)


async def go_out(pilot):
    while pilot.app.screen.game.question.topic != "gate":
        await pilot.press("enter")


def test_an_expedition_is_played_from_the_menu_to_the_return_by_keys(drive):
    async def script(pilot):
        await pilot.press("enter")
        await pilot.pause()
        game, seen = pilot.app.screen.game, []
        for _ in range(600):
            verbs = {option.verb for option in game.question.options}
            far_enough = "explored" in seen
            if game.question.topic == "threshold":
                await pilot.press("c" if far_enough else "e")
            elif far_enough and verbs & {"go_home", "go_in"}:
                await pilot.press("g")
            else:
                await pilot.press("enter")
            seen += [tag_of(record.event) for record in game.news]
            if "came_home" in seen:
                break
        assert {"set_out", "pool_rolled", "explored", "came_home"} <= set(seen)
        assert "The Ark" in await shown(pilot)

    drive(script)


def test_the_menu_switches_language_and_continues_a_game(drive):
    async def script(pilot):
        await pilot.press("end", "up", "enter")
        assert "Новая игра" in await shown(pilot)
        await pilot.press("home", "enter")
        await go_out(pilot)
        await pilot.press("q")
        assert isinstance(pilot.app.screen, MainMenu)
        assert "Продолжить" in await shown(pilot)
        await pilot.press("enter")
        assert pilot.app.screen.game.question.topic == "gate"

    drive(script)


@pytest.mark.parametrize(
    ("key", "step"),
    [("right", (1, 0)), ("l", (1, 0)), ("д", (1, 0)), ("9", (1, -1)), ("pagedown", (1, 1))],
)
def test_arrows_vi_keys_the_keypad_and_the_russian_layout_all_walk(drive, key, step):
    async def script(pilot):
        await go_out(pilot)
        view = pilot.app.screen.game.view
        x, y = view.position
        await pilot.press(key)
        assert view.position == (x + step[0], y + step[1])

    drive(script, seed="walk")


def test_escape_and_a_stray_capital_e_decide_nothing(drive):
    async def script(pilot):
        await go_out(pilot)
        for key in ("right", "ctrl+j"):
            await pilot.press(key)
            made = decisions(pilot)
            await pilot.press("escape", "escape", "E", "5", "escape")
            assert isinstance(pilot.app.screen, Play)
            assert decisions(pilot) == made

    drive(script, seed="walk")


def test_the_mouse_chooses_an_option_and_travels_by_two_clicks(drive):
    async def script(pilot):
        screen = pilot.app.screen
        while screen.game.question.topic != "gate":
            await pilot.pause()
            await pilot.click(screen.prompt, offset=(5, 1 + len(screen.prompt.above)))
        x, y = screen.game.view.position
        await shown(pilot)
        left, top = screen.stage._camera.corner((x + 1, y))
        await pilot.click(screen.stage, offset=(left + 2, top + 1))
        assert "Go there" in await shown(pilot)
        await pilot.click(screen.stage, offset=(left + 2, top + 1))
        assert screen.game.view.position == (x + 1, y)

    drive(script, seed="walk")


def test_a_window_that_shrinks_shows_a_notice_and_then_the_same_dialog(drive):
    async def script(pilot):
        await go_out(pilot)
        await pilot.press("i")
        before, made = await shown(pilot), decisions(pilot)
        await pilot.resize_terminal(40, 10)
        await pilot.pause(0.1)  # Textual lets a resize settle
        await pilot.press("enter", "enter")
        assert "too small" in await shown(pilot)
        await pilot.resize_terminal(80, 24)
        await pilot.pause(0.1)
        assert (await shown(pilot), decisions(pilot)) == (before, made)

    drive(script, seed="walk")


@pytest.mark.parametrize(
    ("language", "size", "ascii_only"),
    [("en", (80, 24), True), ("ru", (80, 24), False), ("ru", (160, 50), False)],
)
def test_random_keys_always_leave_the_chosen_option_in_sight(drive, language, size, ascii_only):
    keys = ["enter"] * 14 + ["down"] * 4 + [*"vmx?ipeg", "escape", "escape", "right"]

    async def script(pilot):
        random = Random(5)
        for _ in range(150):
            screen = pilot.app.screen
            leaving = (
                isinstance(screen, Play) and getattr(screen.prompt.current, "verb", "") == "quit"
            )
            await pilot.press("escape" if leaving else random.choice(keys))
            text, screen = await shown(pilot), pilot.app.screen
            assert text.isascii() or not ascii_only
            if isinstance(screen, Play) and screen.prompt.cursor is not None and not ascii_only:
                assert screen.prompt.entries[screen.prompt.cursor].label[:40] in text

    drive(script, seed="keys", language=language, size=size, ascii_only=ascii_only)


def test_the_menu_opens_over_a_damaged_save_and_names_it(drive, tmp_path):
    (tmp_path / "[bold]torn.json").write_text("{")

    async def script(pilot):
        assert "[bold]torn.json is damaged" in await shown(pilot)

    drive(script)


def test_keys_queued_or_held_when_a_danger_appears_are_ignored(monkeypatch):
    monkeypatch.setattr("zero_year.tui.keys.monotonic", lambda: 10.0)
    guard = KeyGuard()
    assert guard.admits("enter", 9.9)
    guard.raise_guard()
    assert not guard.admits("enter", 9.95)
    assert not any(guard.admits("enter", 10 + n * 0.03) for n in range(30))
    assert guard.admits("enter", 11.5)
