"""Distortions, falls, fire and breath, wherever they are met."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.expedition.scenes import open_scene
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.fight.attack import attack
from zero_year.klondike.hazards.breath import smother
from zero_year.klondike.hazards.distortion import distort
from zero_year.klondike.hazards.fall import fall
from zero_year.klondike.hazards.fire import burn, ignite
from zero_year.klondike.state.components import Burning


@pytest.mark.parametrize(
    ("gear", "amount", "rules"),
    [
        (["vest"], 12, set()),
        (["shell4"], 12, set()),
        (["shell5"], 6, {"klondike.full_armor"}),
        (["shell9"], 6, {"klondike.full_armor"}),
        (["shell10"], 1, {"klondike.full_armor"}),
        (["shell15"], 0, {"klondike.full_armor"}),
        (["mitts"], 8, {"klondike.suit"}),
        (["mitts", "shell9"], 2, {"klondike.full_armor", "klondike.suit"}),
        (["mitts", "shell10"], 0, {"klondike.full_armor", "klondike.suit"}),
    ],
)
def test_full_armor_drops_a_distortions_highest_dice_and_then_a_suit_counts(gear, amount, rules):
    stage = Stage(person(*gear))
    stage.dice.set("klondike.distortion", 5, 6, 1)
    assert distort(stage.world, stage.hero, "spark") == amount
    assert stage.cited(DamageTaken) == {"klondike.distortion", "klondike.damage", *rules}


def test_a_suit_is_for_its_own_element_and_fire_sets_alight():
    stage = Stage(person("mitts"))
    assert distort(stage.world, stage.hero, "flame") == 9
    assert stage.has(Burning)


@pytest.mark.parametrize(("face", "broken"), [(3, False), (4, True)])
def test_acid_can_damage_a_respirator(face, broken):
    stage = Stage(person("mask"))
    stage.dice.set("klondike.distortion.acid", face)
    distort(stage.world, stage.hero, "vitriol")
    assert stage.state("mask").broken == broken


@pytest.mark.parametrize(
    ("metres", "dice", "plus"),
    [(2, 1, 0), (3, 1, 0), (9, 4, 0), (10, 5, 0), (11, 5, 1), (12, 5, 2)],
)
def test_a_fall_deals_a_die_for_2_m_and_a_point_past_10_whatever_the_armor(metres, dice, plus):
    stage = Stage(giant("shell15"))
    fall(stage.world, stage.hero, metres)
    assert stage.last(DamageTaken).amount == 3 * dice + plus
    assert "klondike.fall" in stage.cited(DamageTaken)


def test_a_fall_of_1_m_is_nothing():
    stage = Stage()
    fall(stage.world, stage.hero, 1)
    assert stage.events(DamageTaken | CheckRolled) == []


@pytest.mark.parametrize(("faces", "amount"), [((4, 5), 8), ((5, 5), 2)])
def test_dexterity_10_drops_a_falls_highest_die(faces, amount):
    stage = Stage()
    stage.checks(faces)
    stage.dice.set("klondike.fall", 2, 6)
    fall(stage.world, stage.hero, 4)
    assert stage.last(DamageTaken).amount == amount


@pytest.mark.parametrize(
    ("faces", "rolling", "out"),
    [((4, 3), False, False), ((4, 4), False, True), ((2, 3), True, False), ((3, 3), True, True)],
)
def test_fire_is_checked_first_and_burns_only_on_a_failure(faces, rolling, out):
    stage = Stage()
    ignite(stage.world, stage.hero)
    stage.checks(faces)
    burn(stage.world, stage.hero, rolling=rolling)
    assert (stage.has(Burning), stage.now()[2]) == (not out, 7 if out else 4)
    assert "klondike.fire" in stage.cited(CheckRolled)


@pytest.mark.parametrize(("ruling", "burns"), [("burns_on", 7), ("goes_out", 5)])
def test_whether_someone_who_falls_burns_on_is_a_ruling(ruling, burns):
    stage = Stage(person(), person(), settings={"fire": ruling})
    stage.site("<@")
    ignite(stage.world, stage.hero)
    stage.checks(*[(1, 1)] * 9)
    stage.play(*["stand_still"] * 5)
    assert (len(stage.events(DamageTaken)), len(stage.events(CheckRolled))) == (burns, burns)
    assert (stage.hero in stage.world.gone) == (ruling == "burns_on")


def test_a_companion_puts_a_fire_out_after_a_round():
    stage = Stage(person(), person())
    ignite(stage.world, stage.hero)
    stage.checks(*[(1, 1)] * 6)
    stage.refresh()
    assert (len(stage.events(DamageTaken)), stage.has(Burning)) == (1, False)


def test_in_a_fight_a_companion_puts_a_fire_out_with_an_action():
    stage = Stage(person(), person(dexterity=12))
    stage.fight()
    ignite(stage.world, stage.hero)
    stage.play("beat_out")
    assert (stage.has(Burning), stage.world.fighters[stage.people[1]].acted) == (False, True)


@pytest.mark.parametrize(("gear", "damage"), [("flak_vest", 8), ("sealed_suit", 0)])
def test_a_creatures_acid_meets_armor_as_a_distortion_does(gear, damage):
    stage = Stage(giant(gear), shipped=True)
    stage.fight("etcher")
    stage.checks((6, 6))
    stage.dice.set("klondike.fight", 4, 4)
    attack(stage.world, next(iter(stage.world.beasts)), stage.hero)
    assert stage.last(DamageTaken).amount == damage


@pytest.mark.parametrize(
    ("approach", "mask", "dice"),
    [("run", None, 3), ("run", "damaged", 1), ("mask", "damaged", 1), ("mask", "sound", 0)],
)
def test_the_tankers_fog_is_gas(approach, mask, dice):
    stage = Stage(giant(*["respirator"] * bool(mask)), shipped=True)
    if mask:
        stage.state("respirator").broken = mask == "damaged"
    open_scene(stage.world, "tanker")
    stage.checks((1, 1))
    stage.play(f"approach:{approach}")
    assert sum(len(hurt.dice) for hurt in stage.events(DamageTaken)) == dice


@pytest.mark.parametrize(
    ("faces", "rounds", "hits"), [((4, 4), 6, 0), ((4, 4), 7, 1), ((4, 3), 2, 2)]
)
def test_caught_without_air_endurance_8_holds_the_breath(faces, rounds, hits):
    stage = Stage(person(endurance=10))
    stage.lower(endurance=6)
    stage.checks(faces)
    smother(stage.world, stage.hero, rounds)
    assert [event.dice for event in stage.events(DamageTaken)] == [(3,)] * hits
    assert "klondike.sudden_suffocation" in stage.cited(CheckRolled)
    assert not hits or "klondike.breath" in stage.cited(DamageTaken)
