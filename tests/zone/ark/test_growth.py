"""zone.growth: talents and mutations at a homecoming, and what artifacts teach the Ark."""

import pytest
from attrs import evolve

from tests.zone.searching import campaign, go_in, lay_out
from tests.zone.staging import mutant, person, shipped_content
from zero_year.engine.words import named
from zero_year.teaching.reference import Reference
from zero_year.teaching.why import why
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone.body.rot import gain_point
from zero_year.zone.checks.perks import PerkApplied
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.activities import Growing

SHIPPED = shipped_content()
GROWTH = {
    "zone.arc.homecoming": "0",
    "zone.growth.most_talents": "2",
    "zone.growth.talents_a_stay": "2",
    "zone.growth.rot_a_mutation": "3",
    "zone.growth.most_mutations": "3",
}


def party(*sheets, experience=0, role="scout", **staging):
    stage = campaign(*sheets, settings=GROWTH | staging.pop("settings", {}), **staging)
    for who in stage.people:
        survivor(stage, who).experience, survivor(stage, who).role = experience, role
    return stage


def survivor(stage, who=None):
    return stage.world.survivors[who or stage.hero]


def come_home(stage):
    """From a trip with one search, which by itself earns no experience."""
    lay_out(stage, "barrel", "crate")
    go_in(stage, scouted=False).play("spot:0", "leave_search")
    stage.go_home()
    if stage.topic == "shower":
        stage.play(stage.answers[-1])
    return stage


def on_offer(stage):
    return [key.split(":")[-1] for key in stage.offers("learn:")]


def test_a_talent_is_picked_of_three_and_costs_experience():
    stage = come_home(party(experience=4))
    offered = on_offer(stage)
    assert [SHIPPED.talents[key].role or None for key in offered] == ["scout", "scout", None]
    stage.play(stage.answers[1])
    assert (survivor(stage).talents, survivor(stage).experience) == ([offered[1]], 1)
    assert stage.topic == "home"


@pytest.mark.parametrize(
    ("experience", "talents", "topic"),
    [(2, [], "home"), (3, ["picklock"], "talent"), (9, ["picklock", "hoist"], "home")],
)
def test_a_talent_takes_enough_experience_and_nobody_has_more_than_two(experience, talents, topic):
    stage = party(experience=experience)
    survivor(stage).talents += talents
    assert come_home(stage).topic == topic


def test_two_learn_at_a_homecoming_and_those_with_the_fewest_talents_come_first():
    stage = party(*[person()] * 4, experience=9)
    survivor(stage).talents.append("picklock")
    come_home(stage)
    while stage.topic == "talent":
        stage.play(stage.answers[0])
    assert [len(survivor(stage, who).talents) for who in stage.people] == [1, 1, 1, 0]


def test_no_talent_is_offered_that_a_companion_has():
    stage = party(person(), person(), person(), experience=3)
    survivor(stage, stage.people[1]).talents += ["dry_foot", "long_look"]
    survivor(stage, stage.people[2]).talents += ["false_trail", "tight_fist"]
    offered = on_offer(come_home(stage))
    assert [key for key in offered if SHIPPED.talents[key].role] == ["way_round"]
    assert len(offered) == 3


def test_a_short_walk_with_no_search_teaches_no_talent():
    stage = party(experience=3)
    stage.go_home()
    assert stage.topic == "home"


def test_by_the_tables_rules_nobody_grows():
    stage = party(mutant("scorch"), experience=9, settings={"zone.rules": "table"})
    stage.rot().taken = 9
    stage.play("step:e", "explore")
    stage.go_home()
    assert stage.topic == "home"


def test_each_talent_can_be_offered_to_some_role():
    offered = set()
    for role in SHIPPED.roles:
        stage = party(experience=3, role=role, at_home=True)
        for _ in range(20):
            stage.world.begin(Growing())
            stage.refresh()
            offered.update(on_offer(stage))
    assert offered == set(SHIPPED.talents)


def rotten(sheet, points):
    """The Rot has been shed again by the time that the party is home."""
    stage = party(sheet)
    for _ in range(points):
        gain_point(stage.world, stage.hero)
    stage.rot().points = 0
    return come_home(stage)


def test_a_mutant_who_has_taken_enough_rot_picks_one_of_two_new_mutations():
    stage = rotten(mutant("scorch"), 3)
    offered = on_offer(stage)
    assert (stage.topic, len({*offered} - {"scorch"})) == ("mutation", 2)
    stage.play(stage.answers[1])
    assert (stage.mutant().mutations, stage.topic) == (["scorch", offered[1]], "home")


@pytest.mark.parametrize(
    ("sheet", "points"),
    [(mutant("scorch"), 2), (person(), 3), (mutant("scorch", "dew", "bark"), 3)],
)
def test_no_mutation_comes_of_too_little_rot_or_to_a_pureblood_or_past_the_most(sheet, points):
    assert rotten(sheet, points).topic == "home"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("sort", ["talent", "trait"])
def test_the_sheet_names_and_describes_each_talent_and_trait(sort, language):
    stage, voice = party(), voice_for(language)
    for key in getattr(SHIPPED, f"{sort}s"):
        setattr(survivor(stage), *(("talents", [key]) if sort == "talent" else ("trait", key)))
        sheet = stage.game.view.sheet(stage.hero)
        (thing,) = (*sheet.talents, *sheet.trait)
        assert thing.name == named(sort, key)
        assert all([voice.title(thing.name), voice.name(thing.about), voice.facts(thing.facts)])


def explained(stage, kind):
    reference = Reference(voice_for("en"), lambda _: SHIPPED)
    return [" ".join(line).strip() for line in why(reference, "zone", stage.records(kind)[-1])]


def test_why_names_the_trait_that_changed_a_roll():
    stage = party(person(scouting=1))
    survivor(stage).trait = "grasping"
    lay_out(stage, "locker", "barrel")
    go_in(stage).play("spot:0")
    assert len(stage.last(PoolRolled).dice.skill) == 1
    title = voice_for("en").title(named("trait", "grasping")).lower()
    assert any(title in line.lower() and "1" in line for line in explained(stage, PoolRolled))


def test_the_log_names_the_talent_behind_a_perk_and_why_gives_its_rule():
    stage = party(person(scouting=1))
    survivor(stage).talents.append("light_fingers")
    lay_out(stage, "crate", "barrel")
    go_in(stage).play("spot:0")
    assert stage.last(PerkApplied).source == named("talent", "light_fingers")
    assert explained(stage, PerkApplied)[0].endswith("(zone.talents)")


def yields(supply):
    return lambda world: world.ark.yields.get(supply, 0)


def favour(of):
    return lambda world: world.saga.favour.get(of, 0)


def people(world):
    return world.ark.people


def sight(world):
    """How far the map is known to the east."""
    return max(s.x - world.here.x for s in world.sectors.values() if s.seen and s.y == world.here.y)


# What each artifact raises, and by how much.
LESSONS = {
    "baby_monitor": (people, 2),
    "metal_detector": (yields(Supply.BULLETS), 2),
    "pressure_cooker": (yields(Supply.FOOD), 1),
    "instant_camera": (favour("sorrel"), 2),
    "road_atlas": (sight, 14),
    "rubber_boat": (lambda world: world.stores[Supply.FOOD] + world.supplies[Supply.FOOD], 16),
    "oil_can": (yields(Supply.WATER), 1),
    "headlamp": (lambda world: sum(world.survivors[who].experience for who in world.members), 2),
    "alarm_clock": (lambda world: world.ark.respite, 1),
    "flare_gun": (lambda world: len(world.ark.roster), 1),
    "field_radio": (people, 4),
    "fog_machine": (favour("captain"), 2),
}


def test_each_artifact_that_teaches_has_a_lesson_here():
    assert {key for key, kind in SHIPPED.artifacts.items() if kind.teaches} == set(LESSONS)


@pytest.mark.parametrize("key", LESSONS)
def test_an_artifact_teaches_the_ark_when_it_is_handed_in(key):
    stage = party(person(), person(), at_home=True, settings={"zone.map.width": "21"})
    world, (measure, gain) = stage.world, LESSONS[key]
    world.content = evolve(world.content, artifacts=SHIPPED.artifacts)
    answer = f"hand_in_one:{stage.pack(key)}"
    assert "teaches" in stage.forecast(answer)
    before = measure(world)
    stage.play(answer)
    assert measure(world) - before == gain
