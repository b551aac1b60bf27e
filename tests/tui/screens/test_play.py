"""The screens, driven by keys and the mouse."""

from random import Random

import pytest

from tests.storage.situations import both_campaigns, in_a_search, on_the_map, save_at
from tests.tui.reading import first_option_row, shown
from zero_year.campaigns.start import make_setup
from zero_year.engine.stored import tag_of
from zero_year.storage.saves import SavedGame
from zero_year.text.ascii import to_ascii
from zero_year.tui.screens.menu import MainMenu
from zero_year.tui.screens.play import Play


async def go_out(pilot):
    while pilot.app.screen.game.question.topic != "gate":
        await pilot.press("enter")


def test_an_expedition_is_played_from_the_menu_to_the_return_by_keys(drive):
    async def script(pilot):
        await pilot.press("down", "enter")  # a newcomer's menu begins with the lessons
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
        await pilot.press("home", "down", "enter")
        await go_out(pilot)
        await pilot.press("q")
        assert isinstance(pilot.app.screen, MainMenu)
        assert "Продолжить" in await shown(pilot)
        await pilot.press("enter")
        assert pilot.app.screen.game.question.topic == "gate"

    drive(script)


def test_a_game_from_the_command_line_walks_on_and_is_left_for_the_menu(drive, tmp_path):
    won = SavedGame.create(tmp_path, make_setup("zone", "won"))
    won.game._world.ending, won.game.question = "won", None

    async def script(pilot):
        await pilot.press("enter")
        assert "Strength = " in await shown(pilot)
        await pilot.press("escape")
        assert "A house table" in await shown(pilot)
        await pilot.press("enter")
        assert "In camp" in await shown(pilot)
        await pilot.press("q")
        assert isinstance(pilot.app.screen, MainMenu)
        assert "Continue" in await shown(pilot)

    drive(script, first=won)


def test_the_mouse_chooses_an_option_and_travels_by_two_clicks(drive):
    async def script(pilot):
        screen = pilot.app.screen
        while screen.game.question.topic != "gate":
            await pilot.pause()
            await pilot.click(screen.lower, offset=(5, first_option_row(screen)))
        x, y = screen.game.view.position
        await shown(pilot)
        left, top = screen.main_panel._camera.corner((x + 1, y))
        await pilot.click(screen.main_panel, offset=(left + 2, top + 1))
        assert "Go there" in await shown(pilot)
        await pilot.click(screen.main_panel, offset=(left + 2, top + 1))
        assert screen.game.view.position == (x + 1, y)

    drive(script, seed="walk")


def test_two_clicks_on_a_spot_work_it(drive, tmp_path):
    async def script(pilot):
        screen = pilot.app.screen
        await shown(pilot)
        last = [option for option in screen.game.question.options if option.verb == "spot"][-1]
        lot = next(lot for lot in screen.main_panel._lots if (lot.sign.number,) == last.ids)
        for chosen in (False, True):
            await pilot.click(screen.main_panel, offset=(lot.middle + 1, lot.top + 1))
            await shown(pilot)
            assert (screen.saved.recording.choices[-1].startswith(last.key)) == chosen

    drive(script, first=SavedGame.open(save_at(tmp_path, "zone", in_a_search)))


@pytest.mark.parametrize(
    ("rulebook", "language", "size", "ascii_only"),
    [
        ("zone", "en", (80, 24), True),
        ("klondike", "en", (80, 24), True),
        ("zone", "ru", (160, 50), False),
    ],
)
def test_random_keys_always_leave_the_chosen_option_in_sight(
    drive, rulebook, language, size, ascii_only
):
    keys = ["enter"] * 14 + ["down"] * 4 + [*"vmx?ipeg", "escape", "escape", "right"]

    async def script(pilot):
        random = Random(5)
        for _ in range(60):
            screen = pilot.app.screen
            leaving = (
                isinstance(screen, Play) and getattr(screen.prompt.current, "verb", "") == "quit"
            )
            await pilot.press("escape" if leaving else random.choice(keys))
            text, screen = await shown(pilot), pilot.app.screen
            assert text.isascii() or not ascii_only
            if isinstance(screen, Play) and screen.prompt.cursor is not None:
                label = screen.prompt.entries[screen.prompt.cursor].row.label[:30]
                assert (to_ascii(label) if ascii_only else label) in text

    drive(
        script, seed="keys", rulebook=rulebook, language=language, size=size, ascii_only=ascii_only
    )


@both_campaigns
def test_the_menu_names_a_damaged_save_and_opens_its_previous_copy(drive, tmp_path, rulebook):
    torn = tmp_path / f"[bold]{'torn' * 40}.json"
    save_at(tmp_path, rulebook, on_the_map).rename(f"{torn}.bak")
    torn.write_text("{")

    async def script(pilot):
        text = "".join((await shown(pilot)).split())
        assert f"{torn.name}isdamaged" in text
        assert "previousgoodcopy." in text
        await pilot.press("down", "down", "down", "enter", "enter")
        assert on_the_map(pilot.app.screen.game)
        assert torn.read_text() == "{"

    drive(script)
