"""The chronicle as a Markdown file, read back by a Markdown parser."""

from html import escape

import pytest
from markdown_it import MarkdownIt

from tests.zone.staging import Stage, play_out
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup, new_game, new_world
from zero_year.engine.game import Game
from zero_year.storage.exports import write_chronicle, write_party
from zero_year.storage.saves import SavedGame
from zero_year.text.catalog import LANGUAGES
from zero_year.text.chronicle import markdown
from zero_year.text.voice import voice_for
from zero_year.zone.body.trauma import kill
from zero_year.zone.rulebook import ZONE
from zero_year.zone.schema.enums import Cause

each_language = pytest.mark.parametrize("language", LANGUAGES)


def survivor(name):
    attributes = dict.fromkeys(("strength", "agility", "wits", "empathy"), 3)
    return {"name": name, "origin": "pureblood", "role": name, "attributes": attributes}


def sections(language, setup, game):
    """The HTML before the first section, and that of each section by its title."""
    text = markdown(voice_for(language), setup, game)
    head, *rest = MarkdownIt("gfm-like", {"linkify": False}).render(text).split("<h2>")
    return head, dict(part.split("</h2>") for part in rest)


def one_dead(living, dead, seed="1"):
    setup = make_setup("zone", seed, party={"survivors": [survivor(living), survivor(dead)]})
    world = new_world(setup)
    kill(world, world.members[1], Cause.THIRST)
    return setup, play_out(Game(ZONE, world), "idle")


@each_language
def test_a_played_campaign_has_its_seed_map_and_every_entry(language):
    setup, voice = make_setup("zone", "acorn"), voice_for(language)
    game = play_out(play_out(new_game(setup), "careful", most=2000), "idle")
    head, parts = sections(language, setup, game)
    assert "acorn" in head
    assert voice.say(f"ending-title-zone-{game.ending}") in head
    assert parts[voice.say("chronicle-map")].count("[H]") == 2  # on the map, and in its key
    timeline = parts[voice.say("chronicle-timeline")]
    assert timeline.count("<li>") == len(game.chronicle) > 10
    assert timeline.count("<h3>") == len({entry.day for entry in game.chronicle})


@pytest.mark.parametrize(("language", "cause"), [("en", "thirst"), ("ru", "от жажды")])
def test_the_living_and_who_died_of_what_are_listed(language, cause):
    say, (_, parts) = voice_for(language).say, sections(language, *one_dead("Ada", "Bo"))
    living, dead = parts[say("chronicle-living")], parts[say("chronicle-dead")]
    assert ("Ada" in living, "Bo" in living, "Ada" in dead, "Bo" in dead) == (1, 0, 0, 1)
    assert cause in dead


@pytest.mark.parametrize(
    "name",
    [
        "[bold]",
        "<b>",
        "{ $x }",
        "=1+1",
        "../x",
        "[a](b)",
        "*a*",
        "# a",
        "1. a",
        "- a",
        "`a`",
        "&lt;",
    ],
)
def test_a_name_or_a_seed_stays_text(name):
    head, parts = sections("en", *one_dead(name, name, seed=name))
    text = escape(name)
    assert f"seed: {text}</p>" in head
    assert f"<li>{text}: {text}, " in parts["The living"]
    assert f". {text} dies" in parts["The dead"]
    assert f"<li>{text} dies" in parts["Timeline"]


@each_language
@pytest.mark.parametrize("ending", RULEBOOKS["zone"].endings)
def test_every_ending_has_a_title_and_a_text(language, ending):
    stage = Stage(shipped=True)
    stage.world.members.clear()
    stage.world.ark.roster.clear()
    stage.world.ending = ending
    head, _ = sections(language, make_setup("zone"), stage.game)
    assert (head.count("<h1>"), head.count("<p>")) == (1, 3)


def test_keepsakes_lie_beside_the_save_and_replace_nothing(tmp_path):
    voice, folder = voice_for("en"), tmp_path / "saves"
    saved = SavedGame.create(folder, make_setup("zone", "../x"))
    try:
        play_out(saved.game, "idle")
        paths = {write_party(voice, saved), write_party(voice, saved)}
        chronicle = write_chronicle(voice, saved)
        chronicle.write_text("my notes")
        again = write_chronicle(voice, saved)
        assert (chronicle.read_text(), again.read_text()[:9]) == ("my notes", "# Too few")
        assert write_chronicle(voice, saved) == again
    finally:
        saved.close()
    assert len(paths) == 2
    assert {path.parent for path in (*paths, chronicle)} == {folder}
