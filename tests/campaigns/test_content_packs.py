"""Content packs: what they change, what they say, and how their mistakes are told."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from attrs import asdict, evolve

from tests.campaigns.users import EXAMPLES, play_aloud, refusal
from zero_year.campaigns.content import built_in_content
from zero_year.campaigns.packs.reading import read_pack
from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.campaigns.start import content_of, make_setup, new_game
from zero_year.campaigns.told import Told
from zero_year.campaigns.written import understand
from zero_year.engine import reading
from zero_year.engine.words import Mistake, named
from zero_year.text.voice import voice_for

EXAMPLE = EXAMPLES / "flood-year.toml"
WOLF = """
[zone.creatures.wolf]
glyph = "w"
attributes = { strength = 3, agility = 3, wits = 2, empathy = 2 }
"""
FERRY = '[[sectors]]\nterrain = "river"\nscene = "last_ferry"\nthreat = "rust_heron"\ncount = 2\n'


def with_packs(*texts, rulebook="zone", **more):
    packs = ({"file": f"{n}.toml", "data": tomllib.loads(t)} for n, t in enumerate(texts, 1))
    return make_setup(rulebook, "x", packs=tuple(packs), **more)


def mistakes_in(*texts):
    """And then the warnings, under both rulebooks."""
    told = Told()
    for name in RULEBOOKS:
        with told.gathering():
            told.warn(understand(with_packs(*texts, rulebook=name)).warnings)
    try:
        told.finish()
    except Mistake:
        return refusal(told.finish).splitlines()
    return [voice_for("en").warning(oddity) for oddity in told.warnings]


def test_a_pack_adds_and_changes_and_leaves_the_rest():
    packed = content_of(make_setup("zone", packs=tuple(read_pack(EXAMPLE))))
    plain = content_of(make_setup("zone"))
    assert packed.creatures["ghoul"] == evolve(plain.creatures["ghoul"], armor=1)
    one_bridge = evolve(plain.house, map=evolve(plain.house.map, bridges=1))
    assert asdict(packed.house) == asdict(one_bridge)
    assert packed.creatures.keys() - plain.creatures.keys() == {"rust_heron"}
    assert packed.items.keys() - plain.items.keys() == {"boat_hook"}
    assert packed.scenes.keys() - plain.scenes.keys() == {"last_ferry"}


def test_a_pack_adds_a_spot_and_an_expedition_file_asks_for_it():
    pack = 'zone.spots.hive = { name = "hive", won = "Honey!", loot = "food", amount = 7 }'
    trip = {"sectors": [{"terrain": "fields", "threat": "none", "spots": ["hive", "drip"]}]}
    game = new_game(setup := with_packs(pack, expedition=trip))
    while game.question.topic != "search":
        wanted = ("explore", "to_goal", "accept", *game.question.answers())
        game.choose(next(filter(game.question.find, wanted)))
    assert game.question.find("spot:0").facts["yields"]["amount"] == 7
    game.choose("spot:0")
    voice = voice_for("en").for_game(setup)
    assert any("Honey!" in voice.event(record.event) for record in game.news)


def test_a_later_file_outranks_an_earlier_and_set_outranks_both():
    files = "zone.house.map = { bridges = 1, width = 17 }", "zone.house.map.bridges = 2"
    rules = content_of(with_packs(*files)).house.map
    assert (rules.bridges, rules.width) == (2, 17)
    assert content_of(with_packs(*files, settings={"zone.map.bridges": "5"})).house.map.bridges == 5


def test_a_file_may_name_what_a_later_one_adds():
    setup = with_packs(
        WOLF + 'name = "wolf"\ncarries = "fang"', 'zone.weapons.fang = { name = "x", weapon = {} }'
    )
    assert content_of(setup).creatures["wolf"].carries == "fang"


def test_the_example_is_played_in_russian_with_its_english_parts():
    setup = with_packs(EXAMPLE.read_text("utf-8"), expedition=tomllib.loads(FERRY))
    said = "".join(play_aloud(evolve(setup, seed=str(n)), 30, "ru") for n in range(8))
    assert "ржавые цапли (2)" in said
    assert "Haul it in" in said


def test_a_new_entry_in_one_language_is_shown_in_both_with_its_grammar():
    setup = with_packs(WOLF + 'name.ru = "лиса"\nplural.ru = "лисы"\ngender.ru = "f"')
    for language, expected in (("en", "2 лисы"), ("ru", "лисы (2)")):
        voice, wolf = voice_for(language).for_game(setup), named("creature", "wolf")
        assert voice.say("group", one=wolf, count=2) == expected
        assert voice.gender(wolf) == "f"
        assert voice.name(named("about-creature", "wolf")) == "лиса"


def test_renaming_in_one_language_leaves_the_other_and_other_games_alone():
    setup, ghoul = with_packs('zone.creatures.ghoul.name.ru = "леший"'), named("creature", "ghoul")
    assert voice_for("ru").for_game(setup).name(ghoul) == "леший"
    assert voice_for("en").for_game(setup).name(ghoul) == "ghoul"
    assert voice_for("ru").name(ghoul) == "упырь"


def test_a_text_stays_text_on_one_line():
    setup = with_packs(WOLF + r'name = "[b] { $x }\n\u001b<i>"')
    assert voice_for("en").for_game(setup).name(named("creature", "wolf")) == "[b] { $x } <i>"


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        ("creatures.ghoul.armor = 1", "creatures", "begins with its rulebook"),
        ("zone.creature.x = {}", "zone.creature", "nearest is creatures"),
        ("zone.creatures.goul.armor = 1", "zone.creatures.goul", "nearest is ghoul"),
        ("zone.creatures.'2 wolves' = {}", "zone.creatures.2 wolves", "a letter"),
        ("zone.creatures.ghoul = 1", "zone.creatures.ghoul", "table of fields"),
        ("zone.house = 1", "zone.house", "table of fields"),
        ("zone.house.map.widht = 20", "zone.house.map.widht", "nearest is width"),
        ("zone.house.map.width = 9000", "zone.house.map.width", "from 15 to 41"),
        ("zone.house.load.rations_per_slot = 0", "zone.house.load.rations_per_slot", "from 1"),
        ("zone.tools.knife.name = 'x'", "zone.tools.knife", "weapons has an item"),
        ("klondike.gear.rope.kg = -1", "klondike.gear.rope.kg", "from 0"),
        (
            "klondike.gear.revolver.weapon.ammo = 'boltz'",
            "klondike.gear.revolver.weapon.ammo",
            "bolt.",
        ),
        ("zone.scenes.s = { name = 'x', approaches = {} }", "zone.scenes.s.approaches", "2 to 4"),
        (
            "zone.scenes.glass_house.approaches.leave.check = 'force'",
            "zone.scenes.glass_house.approaches.leave.lost",
            "missing",
        ),
    ],
)
def test_a_mistake_is_told_with_its_file_entry_and_field(text, where, cause):
    first = mistakes_in(text)[0].removeprefix("Warning: ")
    assert first.startswith(f"1.toml: {where}: ")
    assert cause in first


@pytest.mark.parametrize(
    ("line", "field", "cause"),
    [
        ("abuot = 'x'", "abuot", "nearest is about"),
        ("name.fr = 'goule'", "name.fr", "no such field"),
        ("name = ''", "name", "1 to 60 characters"),
        ("gender = 'both'", "gender", '"both"'),
        ("attributes.wits = 21", "attributes", "to 20"),
        ("skills.fight = 1000", "skills", "from 0 to 20"),
        ("count = [0, 500]", "count", "from 1 to 8"),
        ("carries = 'speer'", "carries", "nearest is spear"),
        ("on_fall = [{ do = 'hram' }]", "on_fall.1", "nearest is harm"),
        ("on_fall = [{ amount = 1 }]", "on_fall.1", '"do"'),
        ("on_fall = [{ do = 'delay' }]", "on_fall", "only in a scene"),
    ],
)
def test_a_mistake_in_a_creature_is_told_once(line, field, cause):
    (told,) = mistakes_in(f"[zone.creatures.ghoul]\n{line}")
    assert told.removeprefix("Warning: ").startswith(f"1.toml: zone.creatures.ghoul.{field}: ")
    assert cause in told


def test_every_mistake_is_charged_to_its_own_file_in_both_rulebooks():
    told = mistakes_in(
        "zone.creatures.ghoul = { armor = -1, about = 3 }",
        "zone.creatures.ghoul.keen = 99\nklondike.house.map.depth = 0",
    )
    assert sorted(line.rpartition(": ")[0] for line in told) == [
        "1.toml: zone.creatures.ghoul.about",
        "1.toml: zone.creatures.ghoul.armor",
        "2.toml: klondike.house.map.depth",
        "2.toml: zone.creatures.ghoul.keen",
    ]


def test_a_setting_out_of_range_is_called_by_its_key():
    setup = make_setup("zone", settings={"zone.map.width": "9000"})
    assert refusal(content_of, setup) == "zone.map.width: this must be from 15 to 41."


def test_the_packs_in_the_manual_are_sound():
    blocks = re.findall(
        r"```toml\n(.*?)```", (EXAMPLES.parent / "content.md").read_text("utf-8"), re.S
    )
    assert mistakes_in(*blocks) == []
    contents = {name: content_of(with_packs(*blocks, rulebook=name)) for name in RULEBOOKS}
    assert "mud_eel" in contents["zone"].creatures
    assert "toll_gate" in contents["klondike"].scenes


def test_a_save_opens_after_its_pack_has_gone(tmp_path):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", "zero_year", *arguments, "--plain", "--lang", "en"],
            input="?\n",
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"ZERO_YEAR_SAVES": str(tmp_path)},
            check=False,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    (folder := tmp_path / "мой набор").mkdir()
    (folder / "правила.toml").write_text(
        'zone.weapons.spear.name = "harpoon"\nzone.house.ark.start_hour = 11', "utf-8-sig"
    )
    (folder / "звери.toml").write_text(EXAMPLE.read_text("utf-8"), "utf-8")
    run("new", "zone", "--pack", str(folder))
    shutil.rmtree(folder)
    resumed = run("resume")
    assert "11:00" in resumed
    assert "harpoon" in resumed.casefold()


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_sound_content_is_read_without_the_slow_search_for_mistakes(rulebook, monkeypatch):
    monkeypatch.setattr(reading, "structure", lambda *_: pytest.fail("the quick reading failed"))
    assert rulebook_named(rulebook).read_content(built_in_content(rulebook)).scenes
