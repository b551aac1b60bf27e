"""The check, the load's part in it, and the rulebook's exact figures."""

import pytest

from tests.klondike.staging import Stage, person
from zero_year.klondike.body.fatigue import tire
from zero_year.klondike.checks import odds
from zero_year.klondike.checks.check import CheckRolled, check_for, modifier_of, roll
from zero_year.klondike.hazards.distortion import elemental_harm
from zero_year.klondike.hazards.fall import fall_harm
from zero_year.klondike.schema.enums import Element, Skill, Stat, Tiring


def rolled(stage, test, *faces):
    stage.checks(faces)
    roll(stage.world, check_for(stage.world, stage.hero, test))
    return stage.last(CheckRolled)


def test_the_modifier_steps_at_6_9_and_12():
    assert [modifier_of(value) for value in (5, 6, 8, 9, 11, 12)] == [-1, 0, 0, 1, 1, 2]


@pytest.mark.parametrize(("faces", "success"), [((2, 2), False), ((2, 3), True)])
def test_a_check_adds_modifier_and_skill_and_needs_8(faces, success):
    stage = Stage(person(intellect=9, navigation=2))
    assert rolled(stage, Skill.NAVIGATION, *faces).success == success
    assert stage.cited(CheckRolled) == {"klondike.check"}


def test_only_a_missing_skill_costs_3():
    stage = Stage(person(guns=0))
    tests = (Skill.MELEE, Skill.GUNS, Stat.STRENGTH)
    assert [rolled(stage, test).modifier for test in tests] == [-3, 0, 0]


def test_modifiers_follow_current_values():
    stage = Stage(person(dexterity=9))
    stage.lower(dexterity=5)
    assert rolled(stage, Stat.DEXTERITY).modifier == -1


@pytest.mark.parametrize(
    ("gear", "tired", "faces", "kept"),
    [
        ((), True, (6, 2, 4), (2, 4)),
        (("jinx",), True, (6, 2, 4), (2, 4)),
        (("charm",), False, (6, 2, 4), (6, 4)),
        (("charm", "jinx"), True, (6, 2), (6, 2)),
    ],
)
def test_an_extra_die_is_dropped_and_does_not_stack(gear, tired, faces, kept):
    stage = Stage(person(*gear, navigation=0))
    tire(stage.world, [stage.hero] * tired, Tiring.ORDEAL)
    check = rolled(stage, Skill.NAVIGATION, *faces)
    assert (check.dice, check.kept, check.modifier) == (faces, kept, 0)
    assert ("klondike.fatigue" in stage.cited(CheckRolled)) == tired


@pytest.mark.parametrize(
    ("kg", "load", "penalty"),
    [(0, 4, 0), (16, 4, 0), (17, 5, 0), (24, 6, 0), (25, 7, -1), (36, 9, -1), (37, 10, -2)],
)
def test_load_tells_on_physical_checks_by_maximum_strength(kg, load, penalty):
    stage = Stage(person(strength=6))
    stage.stock(litre=kg)
    stage.lower(strength=1)
    (member,) = stage.game.view.members()
    assert (member.load, member.penalty) == (load, penalty)
    assert rolled(stage, Stat.INTELLECT).modifier == 0
    assert rolled(stage, Stat.DEXTERITY).modifier == penalty
    assert ("klondike.load" in stage.cited(CheckRolled)) == bool(penalty)


@pytest.mark.parametrize(("kg", "moves"), [(48, True), (49, False)])
def test_twice_strength_is_the_most(kg, moves):
    stage = Stage(person(strength=6))
    stage.stock(litre=kg)
    assert bool(stage.offers("go_home")) == moves


def test_nobody_is_handed_more_than_they_can_carry():
    stage = Stage(person(strength=2), person("vest", strength=3))
    plate = stage.pack("boiler_plate")
    assert stage.offers(f"item:{plate}/give") == [f"pack/item:{plate}/give:{stage.people[1]}"]


def figure(value):
    return pytest.approx(value, abs=0.00005)


def test_the_figures_for_checks():
    assert [odds.success(target) for target in (8, 9, 10)] == figure([0.4167, 0.2778, 0.1667])
    tired = [odds.success(target, edge=-1) for target in (8, 9, 10)]
    assert tired == figure([0.1944, 0.1065, 0.0509])


def test_the_figures_for_guided_routes():
    means = [odds.mean(odds.route_hours(dice, guided=True)) for dice in (1, 2, 3)]
    assert means == figure([2.5278, 5.5417, 8.7554])


@pytest.mark.parametrize(
    ("armor", "mean"), [("vest", 10.5), ("shell5", 5.5417), ("shell10", 2.0417), ("shell15", 0)]
)
def test_the_figures_for_full_armor(armor, mean):
    stage = Stage(person(armor))
    harm = elemental_harm(stage.world, stage.hero, 3, Element.SHOCK)
    assert odds.mean(harm.totals, harm.plus) == figure(mean)


def test_the_figures_for_a_fall():
    harms = (fall_harm(12), fall_harm(12)._replace(drop=1))
    assert [odds.mean(harm.totals, harm.plus) for harm in harms] == figure([19.5, 14.0691])


@pytest.mark.parametrize(("ruling", "total", "ways"), [("drop", 7, 42), ("subtract", 4, 20)])
def test_what_minus_d6_does_is_a_ruling(ruling, total, ways):
    stage = Stage(settings={"minus_d6": ruling})
    tire(stage.world, [stage.hero], Tiring.ORDEAL)
    check = check_for(stage.world, stage.hero, Stat.INTELLECT)
    stage.checks((4, 3, 3) if ruling == "subtract" else (4, 3, 6))
    roll(stage.world, check)
    rolled = stage.last(CheckRolled)
    assert sum(rolled.kept) + rolled.modifier == total
    assert check.chance == pytest.approx(ways / 216)
