"""What the screen promises at every question: keys, safe defaults, and the story in sight."""

import re

import pytest

from tests.storage.situations import both_campaigns
from tests.tui.reading import decisions, shown
from zero_year.campaigns.start import make_setup
from zero_year.engine.choices import Menu, Option
from zero_year.engine.dice import Dice
from zero_year.engine.events import Tale
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.saves import SavedGame, read_save
from zero_year.text.ending import fates
from zero_year.text.tone import Tone
from zero_year.tui import keys
from zero_year.tui.keys import KeyGuard
from zero_year.tui.option_keys import LONGEST, More, keys_for, paged
from zero_year.tui.screens.reader import Reader

FACE = re.compile(r"\[\d\]")


def bot_for(screen, name="reckless"):
    bot = make_bot(screen.game.rulebook.id, name, habits_of(name, {}), Dice("story"))
    return lambda: bot.choose(screen.game.question, screen.game.view)


def squeezed(text):
    return re.sub(r"[\s│▏]", "", text)


def check_options(screen):
    entries, danger = screen.prompt.entries, screen.prompt.entry and screen.prompt.entry.row.danger
    listed = [entry.key for entry in entries]
    assert all(listed) and len(set(listed)) == len(listed)
    assert not set(listed) & set(keys.MOVES)
    dangers = [entry.row.danger for entry in entries]
    assert not danger or danger < max(Tone.BAD, *dangers) or danger == min(dangers)


@pytest.mark.parametrize(
    ("rulebook", "language", "size"),
    [
        ("zone", "ru", (80, 24)),
        ("klondike", "ru", (80, 24)),
        ("zone", "en", (100, 30)),
        ("klondike", "en", (160, 50)),
    ],
)
def test_a_campaign_keeps_the_screens_promises_to_its_end(drive, rulebook, language, size):
    async def script(pilot):
        screen, met = pilot.app.screen_stack[1], set()
        game, voice, choose = screen.game, screen.appearance.voice, bot_for(screen)
        while game.question:
            check_options(screen)
            if decisions(pilot) % 10 == 0:
                for menu in [e.option for e in screen.prompt.entries if isinstance(e.option, Menu)]:
                    screen.pick(menu)
                    check_options(screen)
                    screen.back()
            screen.answer(choose())
            tales = [record.event for record in game.news if isinstance(record.event, Tale)]
            if tales or game.view.card() or pilot.app.screen is not screen:
                await pilot.pause()
                # On a wide screen the log stands beside the options, so it is read apart too.
                rows = (await shown(pilot)).splitlines()
                news = (row.partition("▏")[2] for row in rows)
                text = squeezed("".join((*rows, *news)))
                while isinstance(pilot.app.screen, Reader):
                    await pilot.press("enter")
                    text += squeezed(await shown(pilot))
                for tale in tales:
                    assert squeezed(voice.event(tale, "brief"))[:-1] in text
                met |= {"tale"} if tales else set()
            if card := game.view.card():
                assert "@" in text
                assert card.count or voice.name(card.text).split()[-1] in text
                met.add("card")
        assert met == {"tale", "card"}

    drive(script, seed="story", rulebook=rulebook, language=language, size=size)


def test_a_list_of_any_length_has_a_key_for_each(drive):
    async def script(pilot):
        options, reached = [Option("take", None, n) for n in range(3 * LONGEST)], []
        page = options
        while page:
            page = paged(page)
            given = keys_for(pilot.app.appearance, page, own=False, reserved="asdfgzc", before={})
            assert all(given) and len(set(given)) == len(page)
            reached += [option for option in page if not isinstance(option, More)]
            page = page[-1].open() if isinstance(page[-1], More) else []
        assert reached == options

    drive(script)


def test_an_option_keeps_a_spare_key_until_its_owner_needs_it(drive):
    async def script(pilot):
        def given(before, *options):
            return keys_for(pilot.app.appearance, options, own=True, reserved="", before=before)

        first, second, flee = Option("strike", 0, 1), Option("strike", 0, 2), Option("flee", 0)
        assert given({first.key: "a", second.key: "f"}, second, first) == ["f", "a"]
        assert given({first.key: "a", second.key: "r"}, first, second, flee) == ["a", "s", "r"]

    drive(script)


def test_packing_and_unpacking_keep_their_keys_whichever_is_offered(drive):
    async def script(pilot):
        more, less = Option("pack_more", 0, "food"), Option("pack_less", 0, "food")
        for options, wanted in (([more, less], ["s", "S"]), ([less], ["S"])):
            assert (
                keys_for(pilot.app.appearance, options, own=False, reserved="", before={}) == wanted
            )

    drive(script)


@both_campaigns
def test_the_highlight_does_not_stay_on_a_wait_or_follow_the_turn_to_another(drive, rulebook):
    async def script(pilot):
        screen, ended = pilot.app.screen, 0
        screen.show_hidden_tale, choose = lambda _: None, bot_for(screen)
        screen.prompt.cursor = screen.prompt.index_of("wait")
        await pilot.press("enter")
        assert decisions(pilot) == 1 and screen.prompt.current.verb != "wait"
        while screen.question and ended < 3:
            screen.prompt.cursor = screen.prompt.index_of("end_turn")
            if screen.prompt.cursor is None:
                screen.answer(choose())
                continue
            who = screen.question.details["who"]
            screen.answer("end_turn")
            if screen.question and screen.question.details.get("who", who) != who:
                assert screen.prompt.cursor == screen._default("", is_hub=False)
                ended += 1
        assert ended

    drive(script, seed="story", rulebook=rulebook)


def test_a_rare_action_is_under_more_and_still_answers_to_its_key(drive):
    async def script(pilot):
        recording = pilot.app.screen.saved.recording
        assert "Orders" not in await shown(pilot)
        await pilot.press("+")
        assert "o Orders" in await shown(pilot)
        await pilot.press("o", "a")
        await pilot.press("o", "s")
        assert [choice.split("/")[0] for choice in recording.choices] == ["orders"] * 2

    drive(script, seed="keys")


def test_enter_again_in_a_shop_does_the_same_or_goes_back_and_keys_stay(drive):
    async def script(pilot):
        screen = pilot.app.screen
        await pilot.press("f")
        before = {entry.option.key: entry.key for entry in screen.prompt.entries}
        assert screen.prompt.current.verb == "haggle"
        await pilot.press("enter")
        assert screen.prompt.current.verb == "back"
        assert all(before.get(e.option.key, e.key) == e.key for e in screen.prompt.entries)
        await pilot.press(before["haggle"])
        assert decisions(pilot) == 1
        await pilot.press("escape", "d", "s", "enter")
        second, third = (choice.split()[0] for choice in screen.saved.recording.choices[1:])
        assert second == third

    drive(script, seed="keys", rulebook="klondike")


def test_a_hasty_enter_is_ignored_only_once_its_meaning_has_changed():
    guard = KeyGuard()
    assert guard.admits("enter", 10) and guard.admits("enter", 10.15)
    guard.stop_haste()
    assert not guard.admits("enter", 10.3) and not guard.admits("enter", 10.45)
    assert guard.admits("enter", 10.8)


def test_the_highlight_moving_on_raises_the_guard_against_haste(drive, monkeypatch):
    async def script(pilot):
        await pilot.press("g")
        monkeypatch.setattr(KeyGuard, "HASTY", 60)
        await pilot.press("enter", "enter", "enter")
        assert decisions(pilot) == 1

    drive(script, seed="keys")


async def play_until_blows_move(pilot):
    screen = pilot.app.screen
    screen.appearance.preferences.animation, choose = True, bot_for(screen)
    screen.show_hidden_tale = lambda _: None
    while not (screen.main_panel.replay.moving and screen.question.topic == "turn"):
        screen.answer(choose())
    return screen


@both_campaigns
def test_any_key_skips_the_motion_and_still_does_its_work(drive, monkeypatch, rulebook):
    monkeypatch.setattr("zero_year.tui.screens.game.FRAME_SECONDS", 60)

    async def script(pilot):
        screen = await play_until_blows_move(pilot)
        await pilot.pause()
        assert screen.is_moving
        await pilot.press("m")
        assert not screen.is_moving and isinstance(pilot.app.screen, Reader)

    drive(script, seed="story", rulebook=rulebook)


@both_campaigns
@pytest.mark.parametrize("dice_in_log", [False, True])
def test_the_faces_are_in_the_tray_or_by_preference_in_the_log(drive, rulebook, dice_in_log):
    async def script(pilot):
        screen = pilot.app.screen
        screen.appearance.preferences.dice_in_log, choose = dice_in_log, bot_for(screen)
        screen.show_hidden_tale = lambda _: None
        while screen.dice or not any(screen.ui.dice(record.event) for record in screen.game.news):
            screen.answer(choose())
        log, _, tray = (await shown(pilot)).partition("─ Dice ─")
        assert (bool(FACE.search(log)), bool(FACE.search(tray))) == (dice_in_log, not dice_in_log)

    drive(script, seed="story", rulebook=rulebook, size=(160, 50))


def test_the_whole_log_keeps_the_expedition_and_says_where_it_is_cut(drive, monkeypatch):
    monkeypatch.setattr("zero_year.engine.world.LOG_FROM_BEFORE", 1)

    async def script(pilot):
        screen = pilot.app.screen
        screen.show_hidden_tale, choose = lambda _: None, bot_for(screen, "careful")
        assert not screen.game.log_is_cut
        while len(screen.game.log) < 250:
            screen.answer(choose())
        await pilot.press("m", "home")
        text = await shown(pilot)
        assert "no longer kept" in text and "The gate shuts" in text

    drive(script, seed="story")


@both_campaigns
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_an_ending_has_each_fate_the_score_and_the_seed(drive, tmp_path, rulebook, size):
    saved = SavedGame.create(tmp_path, make_setup(rulebook, "[b]end", "single"))
    bot = make_bot(rulebook, "careful", habits_of("careful", {}), Dice("end"))
    while saved.game.question:
        saved.choose(bot.choose(saved.game.question, saved.game.view))
    assert read_save(saved.path).summary.score == saved.game.score > 0

    async def script(pilot):
        text, people = await shown(pilot), list(fates(pilot.app.appearance.voice, saved.game))
        names = [pilot.app.appearance.voice.name(one.name) for one in saved.game.view.members()]
        assert len(names) >= 3 and all(name in text for name in names)
        assert people and all(fate.text in text for fate in people)
        assert f"Score {saved.game.score}" in text and "seed [b]end" in text
        assert "⌂" in text or "@" in text
        assert "To win" not in text

    drive(script, first=saved, size=size)
