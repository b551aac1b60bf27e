"""What goes wrong for players of terminal games, tried on the screens of both campaigns."""

import errno
import os
import re
from pathlib import Path
from random import Random

import pytest
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.events import Key

from tests.players import random_key
from tests.storage.situations import after_dice, both_campaigns, on_the_map, party_named, save_at
from tests.tui.reading import decisions, shown
from zero_year.campaigns.start import content_of, make_setup
from zero_year.engine.choices import Menu, Option
from zero_year.engine.events import Alarm
from zero_year.engine.words import Mistake
from zero_year.storage.preferences import THEMES, Preferences
from zero_year.storage.saves import SavedGame
from zero_year.text.zone.dice import Face
from zero_year.tui import keys
from zero_year.tui.keys import KeyGuard
from zero_year.tui.render import palette
from zero_year.tui.render.few_colours import FewColours
from zero_year.tui.render.themes import restyled
from zero_year.tui.screens.play import Play
from zero_year.tui.screens.reader import Reader
from zero_year.tui.zone.tray import dice_text
from zero_year.zone.checks.pool import Roll
from zero_year.zone.schema.enums import Die

RUSSIAN = dict(zip("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить", strict=True))
INTERVALS = {name: getattr(KeyGuard, name) for name in ("REPEAT", "DELAY")}


@pytest.fixture
def resume(drive, tmp_path):
    def resume(script, rulebook, situation):
        drive(script, first=SavedGame.open(save_at(tmp_path, rulebook, situation)))

    return resume


def chosen(pilot):
    return pilot.app.screen_stack[1].saved.recording.choices[-1].partition(" ")[0]


@both_campaigns
def test_every_spelling_of_a_direction_moves_and_keypad_5_does_not(resume, rulebook):
    async def script(pilot):
        screen, made = pilot.app.screen, decisions(pilot)
        await pilot.press("5", "E", "kp_begin", "escape", "escape", "ч")
        x, y = screen.main_panel.cursor
        for there, back, step in (
            ("right 6 l д", "left 4 h р", (1, 0)),
            ("down 2 j о", "up 8 k л", (0, 1)),
            ("pagedown 3 n т", "home 7 y н", (1, 1)),
            ("pageup 9 u г", "end 1 b и", (1, -1)),
        ):
            for one, other in zip(there.split(), back.split(), strict=True):
                await screen.on_key(Key(one, one if len(one) == 1 else None))
                assert screen.main_panel.cursor == (x + step[0], y + step[1])
                await screen.on_key(Key(other, other if len(other) == 1 else None))
                assert screen.main_panel.cursor == (x, y)
        await pilot.press("escape")
        assert decisions(pilot) == made
        await pilot.press("д")
        assert chosen(pilot) == "walk/step:e"

    resume(script, rulebook, on_the_map)


@both_campaigns
def test_a_letter_chooses_by_position_in_the_russian_layout(resume, rulebook):
    async def script(pilot):
        entries = pilot.app.screen.prompt.entries
        entry = next(entry for entry in entries if entry.key and type(entry.option) is Option)
        await pilot.press(RUSSIAN[entry.key])
        assert chosen(pilot) == entry.option.key

    resume(script, rulebook, after_dice)


@both_campaigns
def test_arrows_enter_and_escape_reach_the_screens_and_cancelling_costs_nothing(resume, rulebook):
    async def script(pilot):
        screen = pilot.app.screen
        recording, prompt = screen.saved.recording, screen.prompt
        before = recording.to_json(), recording.digest()
        await pilot.press("enter")
        for index in [n for n, entry in enumerate(prompt.entries) if type(entry.option) is Menu]:
            prompt.cursor = index
            await pilot.press("enter", "escape")
        await pilot.press("enter", "up", "enter")
        assert {"sheets", "rules", "help", "quit"} <= {e.option.verb for e in prompt.entries}
        to_help = [entry.option.verb for entry in prompt.entries].index("help") - prompt.cursor
        await pilot.press(*["down"] * to_help, "ctrl+j")
        assert isinstance(pilot.app.screen, Reader)
        await pilot.press(*["escape"] * 4)
        assert pilot.app.screen is screen
        assert (recording.to_json(), recording.digest()) == before

    resume(script, rulebook, on_the_map)


@both_campaigns
@pytest.mark.parametrize("first_repeat", [0.03, 0.5], ids=["long held", "just pressed"])
def test_a_held_key_does_not_answer_a_new_danger(drive, monkeypatch, rulebook, first_repeat):
    async def script(pilot):
        screen, now, random = pilot.app.screen, [0.0], Random(0)
        monkeypatch.setattr("textual._time.get_time", lambda: now[0])
        for name, seconds in INTERVALS.items():
            monkeypatch.setattr(KeyGuard, name, seconds)

        async def enter(after):
            event = Key("enter", "\r")
            event.time = now[0] = now[0] + after
            await pilot.app.screen.on_key(event)

        # Enter stands for whatever answer brings the danger on.
        screen.press = lambda _: screen.answer(random_key(screen.game.question, random, 0.8))
        screen.news.hides_a_tale = lambda *_: False
        while not any(isinstance(record.event, Alarm) for record in screen.game.news):
            made = decisions(pilot)
            await enter(1 if first_repeat > KeyGuard.REPEAT else first_repeat)
            if decisions(pilot) == made:  # a wound has stopped the key, so it is pressed again
                await enter(1)
                assert decisions(pilot) > made
        made = decisions(pilot)
        for after in (first_repeat, *[0.03] * 30):
            await enter(after)
        assert decisions(pilot) == made
        await enter(0.3)
        assert decisions(pilot) == made + 1

    drive(script, seed="held", rulebook=rulebook)


def test_keys_queued_before_a_danger_appeared_are_ignored(monkeypatch):
    monkeypatch.setattr("textual._time.get_time", lambda: 10.0)
    guard = KeyGuard()
    guard.raise_guard()
    assert [guard.admits(*key) for key in (("a", 9.8), ("f", 9.9), ("a", 10.1))] == [0, 0, 1]


@both_campaigns
def test_long_russian_names_and_a_full_pack_leave_every_option_whole(drive, rulebook):
    names = [f"{'Константин Щедровицкий-Преображенский':ъ<39}{n}" for n in range(6)]
    things = list(content_of(make_setup(rulebook)).items)[:30]

    async def all_in_sight(pilot):
        prompt = pilot.app.screen.prompt
        prompt.cursor = 0
        pilot.app.screen.lay_out()
        await pilot.pause()
        for index, entry in enumerate(prompt.entries):
            prompt.cursor = index
            text, row = " ".join(line.plain for line in prompt.paint()), entry.row
            parts = [row.label, *row.cells.values(), *(note.text for note in row.notes)]
            words = " ".join(parts).replace("-", " ").split()  # a line may break at either
            assert [word for word in words if word not in text] == []
        assert prompt.size[1] <= pilot.app.screen.lower.size.height
        assert pilot.app.screen.lower.region.bottom <= 24

    async def script(pilot):
        screen, random = pilot.app.screen_stack[1], Random(1)
        while pilot.app.screen is not screen:
            await pilot.press("escape")
        screen.news.hides_a_tale = lambda *_: False
        text = await shown(pilot)
        assert text.count("Конста") >= len(names)
        for menu in [e.option for e in screen.prompt.entries if isinstance(e.option, Menu)]:
            screen.pick(menu)
            await pilot.pause()
            await all_in_sight(pilot)
            screen.back()
        for _ in range(15):
            screen.answer(random_key(screen.game.question, random, 0.8))
            await pilot.pause()
            await all_in_sight(pilot)

    party = party_named(rulebook, names, pack=things)
    drive(script, seed="long", rulebook=rulebook, language="ru", party=party)


@both_campaigns
def test_a_name_stays_that_text_on_screen(drive, rulebook):
    names = ["[bold]", "<b>", "{ $x }", "=1+1", "../x"]

    async def script(pilot):
        text = await shown(pilot)
        assert all(name in text for name in names)
        await pilot.press("v")
        for name in names:
            assert name in await shown(pilot)
            await pilot.press("right")

    drive(script, seed="names", rulebook=rulebook, party=party_named(rulebook, names))


@both_campaigns
def test_a_full_disk_is_told_of_and_play_goes_on(resume, monkeypatch, rulebook):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    async def script(pilot):
        screen, made = pilot.app.screen, decisions(pilot)
        screen.news.hides_a_tale = lambda *_: False
        monkeypatch.setattr(os, "fsync", full)
        for _ in range(2):
            screen.answer(random_key(screen.game.question, Random(0)))
        await pilot.pause(0.05)  # a choice is saved just after its frame
        assert "No space left" in " ".join((await shown(pilot)).split())
        assert isinstance(pilot.app.screen, Play)
        assert decisions(pilot) == made + 2

    resume(script, rulebook, after_dice)


@both_campaigns
def test_the_menu_refuses_a_save_that_is_open_elsewhere(drive, tmp_path, rulebook):
    async def script(pilot):
        await pilot.press("enter")
        assert "already open in another window" in " ".join((await shown(pilot)).split())

    elsewhere = SavedGame.open(save_at(tmp_path, rulebook, on_the_map))
    drive(script)
    elsewhere.close()


@both_campaigns
def test_a_rebound_key_takes_the_place_of_the_old_one(resume, rulebook):
    async def script(pilot):
        pilot.app.appearance.preferences.keys["sheets"] = ";"
        await pilot.press("v")
        assert isinstance(pilot.app.screen, Play)
        await pilot.press(";")
        assert isinstance(pilot.app.screen, Reader)

    resume(script, rulebook, on_the_map)


@pytest.mark.parametrize("key", ["E", "C", "[", "5", "h", "e", "", "ab"])
def test_a_key_that_moves_is_taken_or_can_arrive_by_accident_cannot_be_bound(key):
    with pytest.raises(Mistake, match="bad-binding"):
        keys.check_bindings({"rest": key})


def luminance(colour):
    parts = colour.get_truecolor().normalized
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", THEMES)
def test_every_ink_stands_out_from_the_paper_in_any_theme_and_any_number_of_colours(theme):
    paper = Style(bgcolor="#{:02x}{:02x}{:02x}".format(*palette.NIGHT))
    inks = [ink for ink in vars(palette).values() if isinstance(ink, Style) and ink.color]

    def reduced(style, coloured):
        few = FewColours(Preferences(theme=theme), coloured=coloured)
        return few.apply([Segment("x", restyled(theme, paper + style))], None)[0].style

    for ink in inks:
        style = restyled(theme, paper + ink)
        low, high = sorted(luminance(colour) + 0.05 for colour in (style.color, style.bgcolor))
        assert high / low >= 4.5 or ink is palette.FRAME, ink
        sixteen = reduced(ink, True)
        assert sixteen.color.system is ColorSystem.STANDARD
        assert sixteen.color != sixteen.bgcolor
        assert (reduced(ink, False).color, reduced(ink, False).bgcolor) == (None, None)
    assert all(reduced(palette.TEXT + palette.CHOSEN, some).reverse for some in (True, False))


def test_dice_differ_by_shape_and_only_a_six_that_counts_is_drawn_as_a_success():
    assert len({str(Face(die, 6, False)) for die in Die}) == len(Die)
    for roll, marked in ((Roll((6,), (), (), (6, 6)), []), (Roll((6,), (6,), (), (6,)), ["[6]"])):
        text = dice_text(roll)
        assert [text.plain[s.start : s.end] for s in text.spans if s.style.reverse] == marked


def test_the_manual_lists_every_key_id_with_its_default():
    page = (Path(__file__).parents[3] / "docs" / "terminals.md").read_text("utf-8")
    listed = dict(re.findall(r"^\| `(\w+)` \| `(.)` \|", page, re.MULTILINE))
    assert listed == {action: key for action, (key, _) in keys.ACTIONS.items()}
