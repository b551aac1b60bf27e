"""zone.talents: what each perk changes in play."""

import pytest
from attrs import evolve

from tests.zone.searching import campaign, go_in, lay_out, make_noise
from tests.zone.staging import person, shipped_content
from zero_year.engine.clock import HOUR
from zero_year.expedition.fight import Fight
from zero_year.zone.checks import perks
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.land.hunters import HunterRoused
from zero_year.zone.land.layout import steps_to_a_keeper
from zero_year.zone.schema.enums import Loot, Perk, Supply
from zero_year.zone.schema.things import Bonuses
from zero_year.zone.search.noise import NoiseRolled
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.components import Lead, Need
from zero_year.zone.story.landmarks import ClueFound
from zero_year.zone.story.needs import NeedMet


def party(perk, size=1, **staging):
    """A party whose first member has a talent with the perk, or with none."""
    stage = campaign(*[person(scouting=1, menace=1)] * size, **staging)
    content = stage.world.content
    talent = evolve(content.talents["picklock"], bonuses=Bonuses(perks=(perk,) if perk else ()))
    stage.world.content = evolve(content, talents={"knack": talent})
    stage.world.survivors[stage.hero].talents.append("knack")
    return stage


def search(perk, *spots, danger=None, steps=4, scouted=True, **staging):
    stage = party(perk, **staging)
    lay_out(stage, *spots, danger=danger, steps=steps)
    return go_in(stage, scouted=scouted)


def noise_of_two_crates(perk, **staging):
    stage, foretold = search(perk, "crate", "crate", **staging), []
    for spot in ("spot:0", "spot:1"):
        foretold.append(stage.forecast(spot)["noise"]["dice"])
        stage.play(spot)
    assert [len(rolled.dice) for rolled in stage.events(NoiseRolled)] == foretold
    return foretold


def noise_by_day_by_night_and_in_fog(perk):
    return [noise_of_two_crates(perk, **sky)[0] for sky in ({}, {"hour": 22}, {"weather": "murk"})]


def steps_to_the_danger(perk):
    stage = party(perk, settings={"zone.search.nearest": "3", "zone.search.farthest": "3"})
    stage.dice.successes(1)
    stage.play("step:e")
    return stage.forecast("explore")["hazard"]["steps"]


def knows_the_danger_unscouted(perk):
    stage = search(perk, "crate", danger="ogre", scouted=False)
    stage.play("spot:0")
    return stage.last(NoiseRolled).danger is not None


def can_reach_the_safe(perk):
    return "spot:1" in search(perk, "key", "safe", "crate").answers


def kept_of_a_dropped_haul(perk):
    stage = search(perk, "barrel", "crate", danger="ogre", steps=2)
    stage.play("spot:0")
    make_noise(stage, 2)
    stage.play("spot:1", "drop_haul")
    return stage.world.supplies[Supply.WATER], stage.world.supplies[Supply.FOOD]


def relics_at_luck(perk):
    """The sector's chance is 0.3, and luck falls on either side of that and of twice that."""
    found = []
    for luck in (0.29, 0.59, 0.61):
        stage = party(perk, settings={"zone.search.relic_share": "0.3"})
        vault = stage.sector("e", terrain="vault")
        stage.dice.fix("zone.spots", luck)
        stage.play("step:e")
        found.append(any(spot.loot is Loot.RELIC for spot in stage.world.layouts[vault].spots))
    return found


def food_at_a_lead(perk):
    stage = party(perk, settings={"zone.leads.richer": "1.5"})
    content = stage.world.content
    stage.world.content = evolve(content, spots={"crate": content.spots["crate"]})
    stage.world.add(stage.sector("e"), Lead("smoke", Loot.FOOD))
    go_in(stage).play("spot:0")
    return stage.world.supplies[Supply.FOOD]


def about_to_set_out(perk):
    settings = {"zone.search.ration_share": "1", "zone.leads.wanted": "1"}
    stage = party(perk, at_home=True, settings=settings)
    stage.world.stores.update({Supply.FOOD: 50, Supply.WATER: 50})
    stage.play(stage.offers("goals/")[0])
    return stage


def has_a_lead_to_a_relic(perk):
    stage = about_to_set_out(perk)
    stage.set_out()
    return any(lead.loot is Loot.RELIC for lead in stage.world.leads.values())


def days_of_food_spared(perk):
    """For a trip of two days, and beside the spare days."""
    stage = about_to_set_out(perk)
    assert stage.forecast("set_out")["trip-days"] == {"days": 2}
    return stage.world.supplies[Supply.FOOD] - stage.world.house.ark.kit_spare_days


def agility_after_a_bog(perk):
    stage = party(perk)
    stage.sector("e", terrain="bog", seen=True)
    stage.play("step:e")
    warned = "hard-terrain" in stage.forecast("cross")
    stage.play("cross")
    return warned, stage.now()[1]


def camp_is_found(perk):
    stage = party(perk, settings={"zone.threats.near_ark": "1", "zone.threats.camp_share": "1"})
    chance = stage.forecast("rest")["threat"]["chance"]
    stage.play("rest")
    return chance, stage.topic != "sector"


def grudge_at_even_luck(perk):
    stage = party(perk, settings={"zone.hunters.chance": "0.3"})
    stage.world.begin(Encounter("hound", 1, False, resident=False))
    chance = stage.forecast("menace")["grudge"]["chance"]
    stage.dice.fix("zone.hunters", 0.5)
    stage.dice.successes(1)
    stage.play("menace")
    return chance, bool(stage.events(HunterRoused))


def food_eaten_by_four(perk):
    stage = party(perk, size=4, hour=19, meals=True)
    stage.stock(food=4, water=4)
    stage.wait(HOUR)
    assert not any(map(stage.conditions, stage.people))
    return 4 - stage.world.supplies[Supply.FOOD]


def need_with_half_of_it_found(perk):
    stage = party(perk)
    stage.world.ark.need = Need("thirst", found=2)
    stage.stock(water=2)
    amount = stage.game.view.need().amount
    stage.go_home()
    return amount, bool(stage.events(NeedMet))


def clue_is_read_on_the_spot(perk):
    stage = party(perk)
    stage.lay_trail(keep=stage.sector("e"), barrier=stage.sector("e", "e"))
    go_in(stage).dice.successes(1)
    stage.play("spot:1", *["spot:0", "approach:knock"] * 2)
    return bool(stage.events(ClueFound))


def first_blows_of_three(perk):
    stage = party(perk, size=3)
    stage.world.begin(Encounter("post", 1, False, resident=False))
    stage.dice.successes(1)
    stage.play("ambush")
    return len({roll.who for roll in stage.events(PoolRolled) if roll.skill == "fight"})


def felled_in_a_turn(perk):
    stage = party(perk)
    foes = stage.open_fight("post", 3)
    for place, who in enumerate([stage.hero, *foes]):
        stage.fighter(who).lane, stage.fighter(who).initiative = 0, 99 - place
    for foe in foes:
        stage.lower(foe, strength=1)
    fight = stage.world.doing(Fight)
    while stage.offers("strike") and fight.round == 1:
        stage.dice.successes(1, stage.hero)
        stage.play(stage.offers("strike")[0])
    return len(stage.world.broken)


# What is measured, and how it comes out without the perk and with it.
CASES = {
    Perk.LIGHT_FINGERS: (noise_of_two_crates, [3, 3], [1, 3]),
    Perk.MUFFLED: (noise_of_two_crates, [3, 3], [2, 2]),
    Perk.LOUD: (noise_of_two_crates, [3, 3], [4, 4]),
    Perk.NIGHT_WORK: (noise_by_day_by_night_and_in_fog, [3, 3, 3], [3, 1, 1]),
    Perk.DANGER_FAR: (steps_to_the_danger, 3, 4),
    Perk.DANGER_NEAR: (steps_to_the_danger, 3, 2),
    Perk.EAVESDROP: (knows_the_danger_unscouted, False, True),
    Perk.PICKLOCK: (can_reach_the_safe, False, True),
    Perk.TIGHT_FIST: (kept_of_a_dropped_haul, (0, 0), (0, 4)),
    Perk.MORE_RELICS: (relics_at_luck, [True, False, False], [True, True, False]),
    Perk.RICH_LEADS: (food_at_a_lead, 6, 12),
    Perk.RELIC_LEADS: (has_a_lead_to_a_relic, False, True),
    Perk.DRY_FOOT: (agility_after_a_bog, (True, 3), (False, 4)),
    Perk.SAFE_CAMP: (camp_is_found, (1, True), (0, False)),
    Perk.GRUDGES: (grudge_at_even_luck, (0.3, False), (0.6, True)),
    Perk.HALF_MEALS: (food_eaten_by_four, 4, 2),
    Perk.FULL_RATIONS: (days_of_food_spared, 2, 4),
    Perk.SHORT_RATIONS: (days_of_food_spared, 2, 1),
    Perk.SHORT_WEIGHT: (need_with_half_of_it_found, (4, False), (2, True)),
    Perk.CLUE_AT_ONCE: (clue_is_read_on_the_spot, False, True),
    Perk.ALL_AT_ONCE: (first_blows_of_three, 1, 3),
    Perk.FOLLOW_THROUGH: (felled_in_a_turn, 1, 2),
}


def test_each_perk_has_one_hook():
    hooks = [hook for hook in vars(perks).values() if isinstance(hook, perks.Hook)]
    assert sorted(perk for hook in hooks for perk in hook.changes) == sorted(Perk)


def test_each_perk_is_given_by_some_content():
    content = shipped_content()
    tables = (content.talents, content.works, content.acts, content.starts, content.rungs)
    given = [
        *(kind.bonuses for table in tables for kind in table.values()),
        *(kind.traits for kind in content.items.values()),
        *content.twists.values(),
    ]
    assert {perk for bonuses in given for perk in bonuses.perks} == set(Perk)


@pytest.mark.parametrize("perk", Perk)
def test_a_perk_changes_play_as_it_says(perk):
    measure, plain, changed = CASES[perk]
    assert (measure(None), measure(perk)) == (plain, changed)


@pytest.mark.parametrize(("perk", "dice"), [(None, 2), (Perk.MUFFLED, 2), (Perk.LOUD, 3)])
def test_different_perks_add_up_and_the_same_one_counts_once(perk, dice):
    stage = party(perk)
    stage.world.saga.twists.append("soft_shoes")
    lay_out(stage, "crate")
    assert go_in(stage).forecast("spot:0")["noise"]["dice"] == dice


@pytest.mark.parametrize(
    ("level", "broken", "dice"), [(12, False, 2), (12, True, 3), (0, False, 3)]
)
def test_an_artifact_gives_its_perk_while_it_is_whole_and_understood(level, broken, dice):
    stage = party(None)
    stage.world.content = evolve(stage.world.content, artifacts=shipped_content().artifacts)
    stage.world.ark.level = level
    stage.pack("oil_can", broken=broken)
    lay_out(stage, "crate")
    assert go_in(stage).forecast("spot:0")["noise"]["dice"] == dice


@pytest.mark.parametrize(("perk", "steps"), [(Perk.DANGER_NEAR, 3), (Perk.DANGER_FAR, 5)])
def test_a_landmarks_danger_is_moved_too(perk, steps):
    assert steps_to_a_keeper(party(perk).world) == steps


def test_a_perk_is_told_only_when_it_makes_a_difference():
    stage = search(Perk.LIGHT_FINGERS, "crate", "crate")
    stage.forecast("spot:0")
    assert stage.events(perks.PerkApplied) == []
    stage.play("spot:0", "spot:1")
    assert [told.source.key for told in stage.events(perks.PerkApplied)] == ["talent-knack"]
