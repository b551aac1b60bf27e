"""Trips that are shaped like adventures, as bots play them."""

import json
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.campaigns.users import EXAMPLES, play_aloud, refusal
from tests.players import random_key
from zero_year.campaigns.start import check_setup, make_setup, new_game
from zero_year.storage.saves import SavedGame

both = pytest.mark.parametrize("rulebook", ["zone", "klondike"])
PLACE = {"zone": '[[sectors]]\nterrain = "fields"\n', "klondike": "[[routes]]\ndice = 1\n"}
WEAK = {"zone": "ghoul", "klondike": "tin_licker"}
OGRE = {
    "zone": '{ name = "ogre", strength = 20, agility = 9, fight = 12, damage = 9, armor = 20 }',
    "klondike": '{ name = "ogre", stats = "FFF", skill = 6, dice = 4, armor = 20 }',
}
EXAMPLE = {"zone": "clinic.toml", "klondike": "night-shift.toml"}
QUIET = 'threat = "none"'


def trip(rulebook, top, *places):
    return "\n".join([top, *(PLACE[rulebook] + place for place in places)])


@pytest.fixture
def cases(figures, file):
    def cases(rulebook, top, *places, more=()):
        path = file("trip.toml", trip(rulebook, top, *places))
        return figures("simulate", rulebook, "--expedition", path, "--journal", "j", *more)["cases"]

    return cases


def events(tag):
    lines = map(json.loads, Path("j").read_text("utf-8").splitlines())
    return [line for line in lines if line["event"] == tag]


@both
@pytest.mark.parametrize("goal", ["", 'goal = "ogre"', 'goal = "Lair"'])
def test_a_party_that_loses_its_fight_has_not_achieved_its_goal(cases, rulebook, goal):
    lair = f'name = "Lair"\nthreat = {OGRE[rulebook]}\nmust_fight = true'
    (case,) = cases(rulebook, f'way_back = "none"\n{goal}', lair, more=("--set", "bot.wary=false"))
    assert case["fights"]["won"] == case["outcomes"]["achieved"] == 0
    assert case["fights"]["lost"] > 0


@both
def test_a_creature_that_is_the_goal_is_fought_even_by_a_wary_bot(cases, rulebook):
    (case,) = cases(rulebook, f'goal = "{WEAK[rulebook]}"', f'threat = "{WEAK[rulebook]}"')
    assert case["places"][0]["fight"] == 1
    assert case["outcomes"]["achieved"] >= 18


@both
def test_foes_that_must_be_fought_are_and_others_may_be_avoided(cases, rulebook):
    sweep = ("--sweep", "trip.1.must_fight=true,false")
    must, may = cases(rulebook, "", f'threat = "{WEAK[rulebook]}"', more=sweep)
    assert may["places"][0]["fight"] < must["places"][0]["fight"] == 1
    assert any("must_fight" in line for line in may["advice"]) == (may["places"][0]["fight"] < 0.5)


@both
def test_a_placed_item_is_there_once_and_is_brought_home(cases, rulebook):
    (case,) = cases(rulebook, 'goal = "key"', f'{QUIET}\nfind = {{ name = "key" }}', QUIET)
    keys = Counter(one["run"] for one in events("item_found") if "item-own_" in json.dumps(one))
    assert set(keys.values()) == {1}
    assert case["outcomes"]["achieved"] == len(keys) == 20


def test_a_plan_with_two_finds_has_its_artifact_once(cases):
    site = f'{QUIET}\nsite = "quarry"\nfind = "hiccup"\nplan = "####### <.$..$# #######"'
    cases("klondike", "", site)
    hearts = Counter(one["run"] for one in events("item_found") if "hiccup" in str(one))
    assert list(hearts.values()) == [1] * 20


def test_a_bot_takes_the_approach_that_gives_the_goal(cases, file):
    pack = """
        zone.tools.key = {}
        [zone.scenes.postern.approaches]
        food = { win = [{ do = "stock", supply = "bullets", amount = 9 }] }
        key = { win = [{ do = "gift", item = "key" }, { do = "harm" }] }
    """
    more = ("--pack", file("pack.toml", pack))
    (case,) = cases("zone", 'goal = "key"', f'{QUIET}\nscene = "postern"', QUIET, more=more)
    opened = [one["run"] for one in events("scene_opened") if "scene-postern" in str(one)]
    assert (case["outcomes"]["achieved"], opened) == (20, list(range(1, 21)))


@both
def test_a_camp_is_slept_in(cases, rulebook):
    sweep = ("--sweep", "trip.1.action=camp,cross")
    camp, march = cases(rulebook, "start_hour = 6", QUIET, QUIET, more=sweep)
    assert (camp["places"][1]["day"], march["places"][1]["day"]) == (2, 1)


@both
def test_a_fork_is_run_both_ways(figures, rulebook):
    one, other = figures("simulate", rulebook, "--expedition", EXAMPLE[rulebook])["cases"]
    assert [place["number"] for place in one["places"]] == [1, 2, 4, 5]
    assert [place["number"] for place in other["places"]] == [1, 3, 4, 5]
    assert other["places"][1]["reached"] > 0.8 and "against_first" in other


@both
@pytest.mark.parametrize(
    ("foes", "sizes"), [('count = "1d3+1"', {2, 3, 4}), ("count = [2, 1]", {3})]
)
def test_a_count_is_of_all_the_foes_unless_each_has_its_own(rulebook, foes, sizes):
    place = (
        f'threat = ["{WEAK[rulebook]}", {{ name = "rat", armor = 1 }}]\nsurprise = "party"\n{foes}'
    )
    written, met = tomllib.loads(trip(rulebook, "only_fight = true", place)), set()
    for seed in range(20):
        battle = new_game(make_setup(rulebook, str(seed), expedition=written)).view.battle()
        theirs = [one.name.key for one in battle.fighters if not one.ours]
        met.add(len(theirs))
        assert len(set(theirs)) == 2
    assert met == sizes


def test_a_creature_cannot_be_harmed_in_an_attribute_that_it_lacks(figures, file):
    pack = """
        zone.creatures.slab = { attributes = { strength = 3, agility = 1 }, flees = "never" }
        zone.weapons.bow.weapon.harms = "wits"
    """
    path = file("t.toml", trip("zone", "only_fight = true", 'threat = "slab"\nrange = "long"'))
    figures(
        "simulate", "zone", "--expedition", path, "--pack", file("p.toml", pack), "--journal", "j"
    )
    harms = {one["attribute"] for one in events("trauma_suffered") if "slab" in str(one["who"])}
    assert events("foe_unharmed") and "wits" not in harms


@both
def test_a_creature_that_is_the_goal_is_met_nowhere_by_chance(cases, file, rulebook):
    more = (
        "--pack",
        file("p.toml", f'{rulebook}.creatures.boss = {{ name = "boss", weight = 1000 }}'),
    )
    met = []
    for goal in ("", 'goal = "boss"'):
        cases(rulebook, f'way_back = "none"\n{goal}', "", "", "", 'threat = "boss"', more=more)
        met.append(Counter(one["run"] for one in events("creatures_met") if "boss" in str(one)))
    assert met[0].total() > 20 >= met[1].total()


def test_a_way_that_misses_the_goal_is_told_so(figures):
    asked = ("--expedition", "clinic.toml", "--set", "trip.goal=toll man")
    assert "not lie on this way" in " ".join(
        figures("simulate", "zone", *asked)["cases"][1]["advice"]
    )


@both
@pytest.mark.parametrize(
    ("top", "place", "cause"),
    [
        ('goal = "respirator"', QUIET, "goal"),
        ("", 'next = "Nowhere"', "Nowhere"),
        ("", 'name = "A"\nnext = "A"', "circle"),
        ("", 'threat = { name = "rat", armor = 1 }\ncount = "3d6"', "12"),
    ],
)
def test_a_trip_that_cannot_be_played_is_refused(rulebook, top, place, cause):
    setup = make_setup(rulebook, expedition=tomllib.loads(trip(rulebook, top, place)))
    assert cause in refusal(check_setup, setup)


def example(rulebook, seed):
    written = tomllib.loads((EXAMPLES / EXAMPLE[rulebook]).read_text("utf-8"))
    return make_setup(rulebook, seed, expedition=written)


@both
@pytest.mark.parametrize("language", ["en", "ru"])
def test_random_play_of_an_adventure_is_told_in_full(rulebook, language):
    said = "".join(play_aloud(example(rulebook, str(n)), 150, language) for n in range(6))
    assert {"zone": "Reeds", "klondike": "Slag Heap"}[rulebook] in said


@both
def test_an_adventure_resumes_at_every_question(rulebook, tmp_path):
    saved, random = SavedGame.create(tmp_path, example(rulebook, "1")), Random(1)
    for _ in range(60):
        if not saved.game.question:
            break
        saved.choose(random_key(saved.game.question, random, 0.9))
        asked = saved.game.question and saved.game.question.answers()
        saved.close()
        saved = SavedGame.open(saved.path)
        assert (saved.game.question and saved.game.question.answers()) == asked
    saved.close()
