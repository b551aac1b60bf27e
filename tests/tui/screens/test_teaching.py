"""Lessons, "why?", hints, the reference, the dice table, the sandbox and the replay viewer."""

from random import Random

import pytest
from attrs import evolve

from tests.players import play_randomly
from zero_year.campaigns.start import make_setup
from zero_year.expedition.fight_events import FightBegan
from zero_year.storage.preferences import Seen
from zero_year.storage.replay import Replay
from zero_year.storage.saves import SavedGame, read_save
from zero_year.teaching.course import Course
from zero_year.teaching.reference import Reference
from zero_year.teaching.sandbox import sandbox
from zero_year.text.voice import voice_for
from zero_year.tui.screens.dice_table import DiceTable
from zero_year.tui.screens.forms.sandbox import SandboxPlay
from zero_year.tui.screens.lesson import Classroom, LessonPlay
from zero_year.tui.screens.watch import Watch


async def shown(pilot):
    """The screen as one line, so that a sentence is found wherever it wraps."""
    await pilot.pause()
    strips = pilot.app.screen._compositor.render_strips()
    return " ".join(" ".join(strip.text.strip("│┃") for strip in strips).split())


def classroom(course, **how):
    return lambda appearance: Classroom(appearance, course, **how)


def dice_table(appearance):
    return DiceTable(appearance, Reference.of_game(appearance.voice, make_setup("zone")))


def test_a_lesson_is_taken_by_keys_and_a_wrong_choice_is_explained(drive):
    course, say = Course("push"), voice_for("en").say

    async def script(pilot):
        await pilot.press("enter", "r")
        assert say("lesson-push-first-pool-wrong") in await shown(pilot)
        await pilot.press("home", "enter", "p")
        assert say("lesson-push-first-price") in await shown(pilot)
        await pilot.press("w")
        why = await shown(pilot)
        assert all(part in why for part in ("Agility: +4", "(zone.push)", "Core:", "Ruling:"))

    drive(script, first=classroom(course))


@pytest.mark.parametrize(("tour", "language"), [("zone_tour", "ru"), ("klondike_tour", "en")])
def test_a_tour_is_stepped_through_with_each_caption_whole_and_stays_paused(drive, tour, language):
    course, voice = Course(tour), voice_for(language)

    async def script(pilot):
        await pilot.press("space")
        while not course.passed:
            screen = await shown(pilot)
            assert isinstance(pilot.app.screen, LessonPlay), course.caption
            assert pilot.app.screen.paused
            assert " ".join(voice.name(course.caption).split()) in screen
            await pilot.press("right")

    drive(script, first=classroom(course, by_itself=True), language=language)


@pytest.mark.parametrize(("key", "last"), [("scouting", "go_home"), ("air", "fetch")])
def test_a_highlighted_choice_may_do_away_with_what_it_previews(drive, key, last):
    course = Course(key)
    while not course.right_keys[0].startswith(last):
        course.choose(course.right_keys[0])
    caption = course.caption

    async def script(pilot):
        await pilot.press("right")
        assert course.caption != caption

    drive(script, first=classroom(course, by_itself=True))


def test_a_tour_goes_on_by_itself_when_its_caption_has_been_read(drive, monkeypatch):
    course = Course("zone_tour")

    async def script(pilot):
        await pilot.pause()
        pilot.app.screen._tick()
        assert course.in_preface
        monkeypatch.setattr("zero_year.tui.screens.lesson.monotonic", lambda: float("inf"))
        pilot.app.screen._tick()
        assert not course.in_preface

    drive(script, first=classroom(course, by_itself=True))


def test_the_reference_finds_rules_and_the_creatures_met(drive):
    setup, game = sandbox(make_setup("zone", "x"), "ghoul", 1)

    async def script(pilot):
        assert "Hidden: Rot" in await shown(pilot)
        await pilot.press("/", *"shower")
        assert "half of your Rot" in await shown(pilot)
        await pilot.press(*["backspace"] * 6, *"ghoul", "end")
        assert voice_for("en").say("about-creature-ghoul") in await shown(pilot)
        await pilot.press(*"zzz")
        assert "Nothing matches" in await shown(pilot)

    drive(script, first=lambda appearance: SandboxPlay(appearance, game, setup))


@pytest.mark.parametrize("hints", [True, False])
def test_a_hint_is_shown_once_unless_hints_are_off(drive, tmp_path, hints):
    hint = voice_for("en").say("hint-zone-gate")

    async def script(pilot):
        screen, seen = pilot.app.screen, []
        screen.appearance.seen, screen.appearance.preferences.hints = Seen(tmp_path), hints
        for _ in range(2):
            while screen.game.question.topic != "gate":
                await pilot.press("enter")
            seen.append(hint in await shown(pilot))
            screen.answer("go_in")
        assert seen == [hints, False]

    drive(script, seed="x")


def test_the_dice_table_explains_real_dice_and_their_push(drive):
    async def script(pilot):
        assert "Success 72%, or 91%" in await shown(pilot)
        await pilot.press("t", "7", "enter")
        assert "7" in pilot.app.screen.note.plain
        await pilot.press("t", *"1345123", "enter", "o")
        assert "attribute ×3, skill ×2, gear ×1" in await shown(pilot)
        await pilot.press(*"612221", "enter")
        screen = await shown(pilot)
        assert "Pushed. Successes: 1" in screen
        assert "Trauma from attribute dice: 2" in screen
        pushed = pilot.app.screen.last
        await pilot.press("p")
        assert pilot.app.screen.last is pushed

    drive(script, first=dice_table)


def test_the_dice_table_builds_a_fatigued_check(drive):
    async def script(pilot):
        await pilot.press("up", "right", "up", "left", "left")
        assert "8 or more: 19%" in await shown(pilot)
        await pilot.press("up", "right", "t", *"634", "enter")
        screen = await shown(pilot)
        assert "leaving [3][4] = 7" in screen
        assert "8 in all, against 8 or more: a success" in screen

    drive(script, first=dice_table)


@pytest.fixture
def save(tmp_path):
    """A short trip, on which a fight cannot be missed."""
    sectors = [{"terrain": "blocks", "threat": "none"}, {"terrain": "blocks", "threat": "ghoul"}]
    settings = {"zone.travel.cross_minutes": "120", "zone.scenes.crossing": "0"}
    saved = SavedGame.create(
        tmp_path, make_setup("zone", "x", None, settings, expedition={"sectors": sectors})
    )
    game = saved.game
    while not any(isinstance(record.event, FightBegan) for record in game.log):
        wanted = ("fight", "cross", "to_goal", *game.question.answers())
        saved.choose(next(key for key in wanted if game.question.find(key)))
    assert list(play_randomly(saved, Random(1), 2))
    saved.close()
    return read_save(saved.path)


def test_a_replay_pauses_steps_changes_speed_and_jumps_to_a_fight(drive, save, monkeypatch):
    monkeypatch.setattr("zero_year.tui.screens.watch.monotonic", lambda: 0.0)
    replay = Replay(save)

    async def script(pilot):
        await pilot.press("up")
        assert f"0/{replay.length} >>>>" in await shown(pilot)
        await pilot.press("right")
        assert f"1/{replay.length} ||" in await shown(pilot)
        await pilot.press("f")
        assert any(isinstance(record.event, FightBegan) for record in replay.game.news)
        await pilot.press("e")
        assert "The replay is over" in await shown(pilot)

    drive(script, first=lambda appearance: Watch(appearance, replay))


def test_a_replay_from_other_rules_stops_at_the_first_difference(drive, save):
    settings = save.setup.settings | {"zone.travel.cross_minutes": "90"}
    replay = Replay(evolve(save, setup=evolve(save.setup, settings=settings)))

    async def script(pilot):
        await pilot.press("e", "e")
        stopped_at = replay.done
        await pilot.press("right", "f")
        assert stopped_at == replay.done < replay.length
        assert f"differs from the save at decision {stopped_at + 1}" in await shown(pilot)

    drive(script, first=lambda appearance: Watch(appearance, replay))
