"""The Klondike's screens, driven by keys."""

import re

import pytest

from tests.klondike.staging import PROPS, Stage, giant, person
from tests.tui.reading import shown
from zero_year.campaigns.start import make_setup
from zero_year.engine.clock import HOUR
from zero_year.engine.stored import tag_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.state.components import Place, Route, Spot
from zero_year.text.klondike.narrator import surroundings
from zero_year.text.voice import Voice
from zero_year.tui.screens.play import Play


class Unsaved(Play):
    def submit(self, key):
        self.game.choose(key)
        return self.game.news


def voice_with_props():
    """The props have no texts, so each is called by its id."""
    voice = Voice("en")
    for table, props in PROPS.items():
        kind = "item" if table in ("gear", "salvage") else table.removesuffix("s")
        voice._grammar.texts |= {
            f"{about}{kind}-{key}": key for key in props for about in ("", "about-")
        }
    return voice


@pytest.fixture
def play(drive):
    """Runs a script on the screen of a staged game."""

    def play(stage, script, **options):
        async def staged(pilot):
            pilot.app.appearance.voice = voice_with_props()
            screen = Unsaved(pilot.app.appearance, stage.game, make_setup("klondike", "test"))
            await pilot.app.push_screen(screen)
            await pilot.pause()
            await script(pilot)

        drive(staged, **options)

    return play


def test_four_keys_take_a_contract_buy_a_kit_and_set_out(drive):
    async def script(pilot):
        game = pilot.app.screen.game
        await pilot.press("g", "enter", "t", "s")
        assert game.view.goal() and game.view.pack().days > 0
        assert "which way?" in await shown(pilot)
        await pilot.press("t")
        assert "route_rolled" in {tag_of(record.event) for record in game.news}

    drive(script, seed="keys", rulebook="klondike")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_all_of_the_shop_scrolls_into_sight_an_item_to_a_line(drive, language):
    async def script(pilot):
        await pilot.press("f")
        entries = pilot.app.screen.prompt.entries
        for entry in entries:
            text = await shown(pilot)
            assert f"▸{entry.key} {entry.row.label} " in text
            line = text.partition("▸")[2].partition("\n")[0]
            assert [other for other in entries if f"{other.key} {other.row.label} " in line] == [
                entry
            ]
            await pilot.press("down")

    drive(script, seed="keys", rulebook="klondike", language=language)


@pytest.mark.parametrize(("key", "tired"), [("f", True), ("s", False)])
def test_at_hour_twelve_one_key_camps_and_another_forces_the_march(play, key, tired):
    stage = Stage()
    stage.stock(litre=8, tins=4)
    stage.walk(14)

    async def script(pilot):
        assert "camp, or force the march?" in await shown(pilot)
        await pilot.press(key)
        assert stage.elapsed > 12 * HOUR
        assert ("tired" in await shown(pilot)) == tired

    play(stage, script)


def test_a_large_map_names_every_place_whole(drive):
    async def script(pilot):
        screen = pilot.app.screen
        world = screen.game._world
        for thing in (*world.each(Place).values(), *world.each(Route).values()):
            thing.known = True
        screen.main_panel.repaint()
        screen.lay_out()
        text, voice = await shown(pilot), screen.appearance.voice
        names = [voice.title(place.name) for place in screen.game.view.places().values()]
        assert len(names) > 20
        assert [word for name in names for word in name.split() if word not in text] == []

    drive(script, seed="keys", rulebook="klondike", size=(160, 50), language="ru")


def test_the_cursor_picks_a_place_and_enter_walks_there(play):
    stage = Stage()

    async def script(pilot):
        await pilot.press("x", "right")
        assert "not yet visited" in await shown(pilot)
        await pilot.press("enter")
        assert stage.world.march.place == stage.far

    play(stage, script)


def test_a_step_at_a_gap_shows_the_odds_and_escape_takes_it_back(play):
    stage = Stage()
    stage.site("<..@____.")

    async def script(pilot):
        await pilot.press("right")
        text = await shown(pilot)
        assert re.search("a Jump 4 m with a run-up +58% +Athletics", text)
        await pilot.press("escape")
        assert (stage.at, stage.elapsed) == ((4, 1), 0)
        stage.checks((6, 6))
        await pilot.press("right")
        await pilot.pause()  # a key queued behind a step into danger is ignored
        await pilot.press("a")
        assert stage.at == (9, 1)

    play(stage, script)


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_a_bolt_turns_a_sign_in_the_legend_into_its_distortion(play, size):
    stage = Stage()
    stage.stock(bolt=1)
    stage.site("<.@!.")

    async def script(pilot):
        assert ": a faint sign" in await shown(pilot)
        await pilot.press("right")
        assert "Throw a bolt" in await shown(pilot)
        await pilot.press("enter")
        text = await shown(pilot)
        assert " O " in text and "a faint sign" not in text

    play(stage, script, size=size)


def test_looking_tells_what_a_find_is_worth_and_how_a_door_opens(play):
    stage = Stage()
    stage.site("<@$+")

    async def script(pilot):
        await pilot.press("x", "right")
        assert "1 kg · worth 30" in await shown(pilot)
        await pilot.press("right")
        assert "opens from the far side" in await shown(pilot)

    play(stage, script)


def test_one_explore_too_many_costs_no_turn_of_a_fight(play):
    stage = Stage(giant())
    stage.site("<@p")
    stage.play("attack_first")

    async def script(pilot):
        await pilot.press("e", "e")
        assert "Round 1" in await shown(pilot)
        await pilot.press("s")
        assert "Round 2" in await shown(pilot)

    play(stage, script)


def test_a_fallen_prospector_is_dragged_out_in_four_keys(play):
    stage = Stage(person(), person())
    stage.site("<....@")
    stage.lower(endurance=0, dexterity=1, strength=1)
    stage.dice.set("klondike.fall", 1)
    roll_damage(stage.world, stage.hero, 1, Cause.FALL, "klondike.fall")

    async def script(pilot):
        assert "% №1" in await shown(pilot)
        await pilot.press("e", "e")
        assert "@ №2" in await shown(pilot)
        await pilot.press("d", "g")
        assert (stage.topic, stage.has(Spot)) == ("place", False)
        assert stage.world.members == stage.people

    play(stage, script)


def test_the_sheet_shows_load_dose_protection_and_the_next_threshold(play):
    stage = Stage(person("apron", dose=150))

    async def script(pilot):
        await pilot.press("v")
        text = await shown(pilot)
        assert "1 kg, load 4" in text and "Dose 150 mSv, protection 15, next threshold 200" in text

    play(stage, script)


def test_a_site_the_map_and_the_help_are_all_ascii_when_asked(play):
    stage = Stage()
    stage.site('<@.~~"^', "_v!1$?+")

    async def script(pilot):
        for key in ("x", "escape", "?", *["right"] * 4, "escape", "g", "g"):
            assert (await shown(pilot)).replace("№", "").isascii()
            await pilot.press(key)
        assert stage.topic != "site"

    play(stage, script, ascii_only=True)


def test_the_help_names_a_key_as_it_is_bound(play):
    async def script(pilot):
        pilot.app.appearance.preferences.keys["sheets"] = "C"
        await pilot.press("?", "right")
        assert "│ C        character sheets" in await shown(pilot)

    play(Stage(), script)


def test_the_plain_mode_tells_of_the_ground_and_the_way_out():
    stage = Stage()
    stage.site("<..@.__")
    told = list(surroundings(voice_with_props(), stage.game.view))
    assert told[-2:] == ["A gap: 2 m E.", "The way out: 3 m W."]
