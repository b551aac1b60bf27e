"""Saves that a release wrote, one for each kind of question. Every later release must open them."""

import json
import tarfile
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.exports import party_toml
from zero_year.storage.listing import list_games
from zero_year.storage.migrations import MIGRATIONS
from zero_year.storage.preferences import Preferences, read_preferences
from zero_year.storage.recording import Recording
from zero_year.storage.saves import read_save
from zero_year.storage.snapshot import dump_world, load_world
from zero_year.text.chronicle import markdown
from zero_year.text.voice import voice_for

FIXTURES = Path(__file__).parent / "fixtures"
MOST_CHOICES = 20_000


def unpacked(number):
    with tarfile.open(FIXTURES / f"format-{number}-saves.tar.xz") as archive:
        return {
            f"{number}-{Path(one.name).name}": archive.extractfile(one).read()
            for one in archive
            if one.isfile()
        }


# A name begins with the number of its format.
FILES = unpacked(1) | unpacked(2)
NAMES = sorted(name.removesuffix(".json") for name in FILES if name.endswith(".json"))
AT_SNAPSHOT = {
    f"1-{name}": changes
    for name, changes in tomllib.loads(
        (FIXTURES / "format-1-snapshot-parties.toml").read_text("utf-8")
    ).items()
}


def opened(name, folder):
    path = folder / f"{name}.json"
    path.write_bytes(FILES[path.name])
    return read_save(path)


def flat(value, path=""):
    """Each value of a party file by its dotted path. A list of ids is one value."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {path: value}
    leaves = (flat(item, f"{path}.{key}".lstrip(".")) for key, item in value.items())
    return {key: leaf for some in leaves for key, leaf in some.items()}


def field_of(path):
    """`survivors.2.trauma.wits` is a value of the field `survivors.trauma`."""
    first, *rest = path.split(".")
    return f"{first}.{rest[1]}" if rest[1:] and rest[0].isdigit() else first


def released_party(name):
    party = flat(tomllib.loads(FILES.get(f"{name}.party.toml", b"").decode()))
    changes = dict(AT_SNAPSHOT.get(name, {}))
    for path in changes.pop("absent", []):
        del party[path]
    return party | changes


# A party file leaves out what is empty, so only all of them together show which fields the release
# had. A field that was added later is not compared.
RELEASED_FIELDS = {(name[0], field_of(path)) for name in NAMES for path in released_party(name)}


def test_the_archive_has_both_campaigns_and_every_correction_is_to_one_of_its_saves():
    assert {json.loads(FILES[f"{name}.json"])["setup"]["rulebook"] for name in NAMES} == set(
        RULEBOOKS
    )
    assert set(AT_SNAPSHOT) <= set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_released_save_holds_the_same_party(name, tmp_path):
    save = opened(name, tmp_path)
    # A game would run on from the snapshot, and a change of rules may then roll other dice.
    view = rulebook_named(save.setup.rulebook).view(load_world(save.setup, save.world))
    voice = voice_for("en").for_game(save.setup)
    text = party_toml(voice, SimpleNamespace(view=view), save.setup) if view.members() else ""
    party = flat(tomllib.loads(text))
    held = {
        path: value for path, value in party.items() if (name[0], field_of(path)) in RELEASED_FIELDS
    }
    assert held == released_party(name)


def is_within(stored, loaded):
    """Whether all that was stored is still there. A table may have gained fields."""
    if isinstance(stored, dict) and isinstance(loaded, dict):
        return all(key in loaded and is_within(item, loaded[key]) for key, item in stored.items())
    if isinstance(stored, list) and isinstance(loaded, list):
        return len(stored) == len(loaded) and all(map(is_within, stored, loaded))
    return stored == loaded


@pytest.mark.parametrize("name", [name for name in NAMES if not name.startswith("1-")])
def test_a_released_save_loses_no_field_of_its_world(name, tmp_path):
    save = opened(name, tmp_path)
    assert is_within(
        save.world, json.loads(json.dumps(dump_world(load_world(save.setup, save.world))))
    )


def test_the_files_that_users_wrote_for_format_2_are_read_with_no_warning(run, tmp_path):
    written = [name for name in FILES if name.endswith(".toml") and ".party." not in name]
    for name in written:
        (tmp_path / name.removeprefix("2-")).write_bytes(FILES[name])
    assert read_preferences(tmp_path) == (
        Preferences("ru", "light", True, False, False, True, {"explore": ";"}),
        [],
    )
    checked = [name.removeprefix("2-") for name in written if "preferences" not in name]
    assert {"clinic.toml", "flood-year.toml", "profile.toml", "zone-party.toml"} <= set(checked)
    assert not json.loads(run("check", *checked, "--json"))["warnings"]


@pytest.mark.parametrize(
    ("name", "due"),
    [("1-zone-sector", DAY + 6 * HOUR), ("1-zone-home", 2 * DAY + 20 * HOUR)],
    ids=["a day after setting out", "at the next meal"],
)
def test_in_a_save_of_format_1_no_lack_comes_sooner_than_the_rules_allow(name, due, tmp_path):
    save = opened(name, tmp_path)
    survivors = load_world(save.setup, save.world).survivors.values()
    assert {when for survivor in survivors for when in survivor.dues.values()} == {due}


def resumed(save):
    """The game as opening leaves it, without the snapshot that a recording takes at each choice."""
    recording = Recording.resume(save)
    rulebook, settled = rulebook_named(save.setup.rulebook), len(save.choices) - save.redo
    game = Game(rulebook, load_world(save.setup, save.world))
    for choice in recording.choices[settled:]:
        game.choose(choice.rpartition(" ")[0])
    return game


def tell(setup, game):
    for language in ("en", "ru"):
        voice = voice_for(language).for_game(setup)
        assert all(voice.event(record.event) for record in game.log)
        assert all(map(voice.entry, game.chronicle))
        assert voice.question(game.question) if game.question else markdown(voice, setup, game)


@pytest.mark.parametrize("name", NAMES)
def test_a_released_save_can_be_told_and_plays_on_to_an_ending(name, tmp_path):
    save = opened(name, tmp_path)
    game, rulebook = resumed(save), save.setup.rulebook
    assert game.ending == json.loads(FILES[f"{name}.json"])["summary"]["ending"]
    tell(save.setup, game)
    bot = make_bot(rulebook, "careful", habits_of("careful", {}), Dice(name))
    for _ in range(MOST_CHOICES):
        if game.question is None:
            break
        game.choose(bot.choose(game.question, game.view))
    assert game.ending in RULEBOOKS[rulebook].endings
    tell(save.setup, game)


def test_a_released_zone_campaign_goes_on_with_the_new_rules_and_is_won(tmp_path):
    save = opened("1-zone-home", tmp_path)
    for luck in range(20):
        game, topics = resumed(save), set()
        game._world.dice.roll(luck + 1, "test")  # another run of dice
        bot = make_bot("zone", "careful", habits_of("careful", {}), Dice("won"))
        while game.question:
            topics.add(game.question.topic)
            game.choose(bot.choose(game.question, game.view))
        if game.ending == "won":
            break
    assert game.ending == "won" and {"search", "talent", "work"} <= topics
    assert game.chronicle[-1].topic == "exodus-won"


def test_a_save_of_format_1_that_has_ended_is_listed_with_its_score(tmp_path):
    saves = [opened(name, tmp_path) for name in NAMES if name.startswith("1-")]
    assert all(save.summary.score is None for save in saves)
    past = [listed for listed in list_games(tmp_path) if listed.ended]
    assert past and any(listed.summary.score for listed in past)
    for one in past:
        assert f"Score {one.summary.score:,}" in one.describe(voice_for("en"))


@pytest.mark.parametrize("name", ["1-klondike-camp", "1-klondike-site"])
def test_a_released_klondike_campaign_goes_on_with_the_new_rules_and_is_won(name, tmp_path):
    save = opened(name, tmp_path)
    assert resumed(save)._world.house.debt.first == 350
    for luck in range(20):
        game, topics = resumed(save), set()
        game._world.dice.roll(luck + 1, "test")
        bot = make_bot("klondike", "careful", habits_of("careful", {}), Dice("won"))
        while game.question:
            topics.add(game.question.topic)
            game.choose(bot.choose(game.question, game.view))
        if game.ending == "won":
            break
    assert game.ending == "won" and {"visit", name.removeprefix("1-klondike-")} <= topics
    assert "lodestar" in [entry.topic for entry in game.chronicle]


def test_a_released_klondike_campaign_keeps_a_debt_that_its_pack_or_its_settings_gave_it():
    data = json.loads(FILES["1-klondike-camp.json"])
    pack = {"file": "a.toml", "data": {"klondike": {"house": {"debt": {"first": 10}}}}}
    data["setup"] |= {"packs": [pack], "settings": {"klondike.debt.days": "9"}}
    MIGRATIONS[0](data)
    assert data["setup"]["settings"] == {"klondike.debt.days": "9", "klondike.debt.growth": "200"}
