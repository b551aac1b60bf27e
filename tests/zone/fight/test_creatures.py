"""Each behaviour that content can give a creature, beside one without it. Tactics are apart."""

import pytest

from tests.zone.staging import Stage, creature, mutant, person
from zero_year.expedition.fight_events import (
    CreaturesMet,
    FightBegan,
    FightLost,
    FightWon,
    LeftFight,
    Maneuvered,
    ThreatPassed,
)
from zero_year.expedition.trip_events import ItemFound
from zero_year.zone.body.trauma import Died
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.initiative import InitiativeRolled

FRAIL = {"strength": 1, "agility": 3, "wits": 3, "empathy": 3}
DAZE = [{"do": "harm", "attribute": "wits"}]
TEEMING = {"zone.threats.near_ark": "1", "zone.threats.crossing_share": "1"}


def staged(*party, settings=None, seed="test", **fields):
    return Stage(*party, settings=settings, seed=seed, creatures={"foe": creature(**fields)})


def its(stage, kind):
    """The creatures' own events of a kind, once the game has run up to its question."""
    events = [record.event for record in stage.game.log]
    return [e for e in events if isinstance(e, kind) and e.who.key == "creature-foe"]


def rolled(stage):
    return [roll.skill for roll in its(stage, PoolRolled)]


def moves(stage):
    return [event.maneuver for event in its(stage, Maneuvered)]


def hit(stage, foe, verb="strike"):
    stage.dice.successes(1, stage.hero)
    stage.play(f"{verb}:{foe}")


# Prey


def victims(*party, lanes=(), **fields):
    """The places in the party of all whom the first blow can land on, however the lot falls."""
    found = set()
    for seed in "abcdefgh":
        stage = staged(*party, seed=seed, **fields)
        stage.dice.successes(1, stage.fight("foe", foe_first=True))
        for who, lane in zip(stage.people, lanes, strict=False):
            stage.fighter(who).lane = lane
        before = [stage.now(who) for who in stage.people]
        stage.refresh()
        found |= {n for n, who in enumerate(stage.people) if stage.now(who) != before[n]}
    return found


@pytest.mark.parametrize(
    ("prey", "chosen"), [("nearest", {0, 1, 2}), ("weakest", {1}), ("strongest", {2})]
)
def test_a_creature_picks_the_weakest_the_strongest_or_anyone_near(prey, chosen):
    assert victims(person(strength=3), person(strength=2), person(strength=4), prey=prey) == chosen


@pytest.mark.parametrize(("harms", "chosen"), [("strength", {0}), ("wits", {1})])
def test_the_weakest_is_judged_by_the_attribute_that_the_attack_harms(harms, chosen):
    party = person(strength=2), person(wits=2)
    assert victims(*party, prey="weakest", attack={"harms": harms}) == chosen


def test_a_hunter_of_mutants_picks_a_mutant_if_there_is_one():
    assert victims(person(), mutant(), prey="mutant") == {1}
    assert victims(person(), mutant()) == {0, 1}
    assert victims(person(), person(), prey="mutant") == {0, 1}


@pytest.mark.parametrize(("reach", "chosen"), [(0, {0}), (2, {1})])
def test_a_creature_passes_over_its_favourite_prey_when_that_is_out_of_reach(reach, chosen):
    party = person(), person(strength=2)
    assert victims(*party, lanes=(0, 2), prey="weakest", attack={"reach": reach}) == chosen


# Fleeing


@pytest.mark.parametrize(
    ("flees", "strength", "runs"), [("hurt", 4, True), ("hurt", 5, False), ("never", 1, False)]
)
def test_a_timid_creature_flees_at_half_its_strength(flees, strength, runs):
    stage = staged(flees=flees)
    foe = stage.fight("foe", gap=2, foe_first=True)
    stage.lower(foe, strength=strength)
    stage.dice.successes(1, foe)
    assert (bool(its(stage, LeftFight)), bool(stage.events(FightWon))) == (runs, runs)


@pytest.mark.parametrize(
    ("flees", "count", "fallen", "runs"),
    [("alone", 2, 1, True), ("alone", 3, 1, False), ("alone", 1, 0, False), ("never", 2, 1, False)],
)
def test_the_last_of_a_pack_flees_but_one_that_came_alone_does_not(flees, count, fallen, runs):
    stage = staged(flees=flees)
    for foe in stage.open_fight("foe", count)[:fallen]:
        stage.fell(foe)
    stage.play("end_turn")
    assert ("move" in rolled(stage)) == runs


@pytest.mark.parametrize(
    ("flees", "successes", "second"),
    [("after_wounding", 1, "move"), ("after_wounding", 0, "fight"), ("never", 1, "fight")],
)
def test_a_biter_flees_once_it_has_drawn_blood(flees, successes, second):
    stage = staged(flees=flees)
    stage.dice.successes(successes, stage.fight("foe", foe_first=True))
    stage.play("end_turn")
    assert rolled(stage) == ["fight", second]


@pytest.mark.parametrize(
    ("tactic", "gap", "steps"), [("rush", 1, ["fall_back"]), ("rush", 3, []), ("rooted", 1, [])]
)
def test_a_creature_that_fails_to_flee_backs_away_if_it_can(tactic, gap, steps):
    stage = staged(flees="hurt", tactic=tactic)
    stage.lower(stage.fight("foe", gap=gap, foe_first=True), strength=1)
    assert (rolled(stage), moves(stage)) == (["move"], steps)


@pytest.mark.parametrize(("rounds", "over"), [(4, False), (5, True)])
def test_creatures_lose_interest_in_a_stand_off(rounds, over):
    stage = staged(settings={"zone.fights.most_rounds": "5"})
    stage.fight("foe")
    stage.play(*["end_turn"] * rounds)
    assert (bool(its(stage, LeftFight)), stage.game.view.battle() is None) == (over, over)


# Attacks and weapons


def test_a_creature_rolls_its_own_attribute_and_skill():
    def dice_of(**fields):
        stage = staged(**fields)
        stage.fight("foe", foe_first=True)
        (roll,) = its(stage, PoolRolled)
        return len(roll.dice.attribute), len(roll.dice.skill)

    assert dice_of() == (8, 0)
    assert dice_of(attributes=FRAIL, skills={"fight": 2}) == (1, 2)


@pytest.mark.parametrize(
    ("fields", "successes", "left"),
    [
        ({}, 1, (3, 4, 4, 4)),
        ({}, 3, (1, 4, 4, 4)),
        ({"attack": {"damage": 3}}, 1, (1, 4, 4, 4)),
        ({"attack": {"harms": "empathy"}}, 1, (4, 4, 4, 3)),
        ({"carries": "club"}, 1, (2, 4, 4, 4)),
    ],
)
def test_a_hit_deals_what_the_attack_or_the_carried_weapon_does(fields, successes, left):
    stage = staged(**fields)
    stage.dice.successes(successes, stage.fight("foe", foe_first=True))
    stage.refresh()
    assert stage.now() == left


@pytest.mark.parametrize(("on_wound", "armor", "wits"), [(DAZE, 3, 3), (DAZE, 6, 4), ([], 3, 4)])
def test_a_wound_brings_its_effect_unless_armor_stops_it(on_wound, armor, wits):
    stage = staged(person("vest"), attack={"on_wound": on_wound})
    stage.dice.successes(1, stage.fight("foe", foe_first=True))
    stage.dice.set("zone.armor", armor)
    stage.refresh()
    assert stage.now()[2] == wits


@pytest.mark.parametrize(("bonus", "first"), [(0, False), (2, True)])
def test_a_quick_creature_adds_to_its_initiative(bonus, first):
    stage = staged(initiative=bonus)
    stage.dice.set("zone.initiative", 4, who=stage.hero)
    stage.open_fight("foe")
    assert sorted(stage.last(InitiativeRolled).totals) == sorted([4, 3 + bonus])
    assert bool(moves(stage)) == first


def test_a_creature_shoots_without_the_partys_bullets():
    for bullets in (0, 5):
        stage = staged(carries="rifle")
        stage.stock(bullets=bullets)
        stage.fight("foe", gap=2, foe_first=True)
        assert (rolled(stage), stage.world.supplies["bullets"]) == (["shoot"], bullets)


@pytest.mark.parametrize(
    ("gap", "steps", "skill"), [(2, ["prepare_shot"], "shoot"), (0, [], "fight")]
)
def test_an_archer_prepares_its_shot_and_brawls_when_pressed(gap, steps, skill):
    stage = staged(carries="longbow")
    stage.fight("foe", gap=gap, foe_first=True)
    assert (moves(stage), rolled(stage)) == (steps, [skill])


def test_a_disarmed_creature_picks_its_weapon_up():
    stage = staged(person("club"), carries="sabre")
    foe = stage.fight("foe")
    stage.dice.successes(2, stage.hero)
    stage.play(f"strike:{foe}", "stunt:disarm")
    assert moves(stage) == ["pick_up"]
    assert len(its(stage, PoolRolled)[-1].dice.gear) == 3


@pytest.mark.parametrize(("carries", "steps"), [("", []), ("club", ["pick_up"])])
def test_only_a_creature_that_uses_weapons_takes_one_from_the_ground(carries, steps):
    stage = staged(person("sabre"), carries=carries, attack={"on_wound": [{"do": "disarm"}]})
    foe = stage.fight("foe", foe_first=True)
    stage.body(foe).in_hand = None
    stage.dice.successes(1, foe)
    assert moves(stage) == steps


# Falling, spoils and victory


@pytest.mark.parametrize(("on_fall", "wits"), [(DAZE, [3, 4]), ([], [4, 4])])
def test_a_creature_that_bursts_harms_those_at_arms_length_once(on_fall, wits):
    stage = staged(person("club"), person(), attributes=FRAIL, tactic="rooted", on_fall=on_fall)
    near, far = stage.open_fight("foe", count=2)
    for who, lane in {stage.hero: 0, near: 0, stage.people[1]: 1, far: 3}.items():
        stage.fighter(who).lane = lane
    stage.fighter().initiative = 100
    hit(stage, near)
    stage.play("end_turn", "end_turn")
    assert [stage.now(who)[2] for who in stage.people] == wits


@pytest.mark.parametrize(("carries", "found"), [("sabre", 1), ("", 0)])
def test_the_winners_take_a_fallen_creatures_weapon(carries, found):
    stage = staged(person("club"), attributes=FRAIL, carries=carries)
    hit(stage, stage.fight("foe"))
    kinds = [item.kind for item in stage.world.items.values()]
    assert (len(stage.events(ItemFound)), kinds.count("sabre")) == (found, found)


@pytest.mark.parametrize(("bullets", "amounts"), [(2, {0, 1, 2}), (0, {0})])
def test_a_fallen_creature_leaves_up_to_its_number_of_bullets(bullets, amounts):
    found = set()
    for seed in "abcdefghijkl":
        stage = staged(person("club"), seed=seed, attributes=FRAIL, bullets=bullets)
        hit(stage, stage.fight("foe"))
        found.add(stage.world.supplies["bullets"])
    assert found == amounts


def test_a_creature_that_gets_away_leaves_no_spoils():
    stage = staged(flees="hurt", carries="sabre", bullets=100)
    foe = stage.fight("foe", gap=2, foe_first=True)
    stage.lower(foe, strength=1)
    stage.dice.successes(1, foe)
    assert its(stage, LeftFight)
    assert (stage.events(ItemFound), stage.world.supplies["bullets"]) == ([], 0)


@pytest.mark.parametrize(
    ("victory", "dead", "left"), [("leave", 0, 2), ("kill", 1, 2), ("rob", 0, 0)]
)
def test_the_victors_kill_one_rob_the_party_or_leave_it(victory, dead, left):
    stage = staged(person(), person(), victory=victory, attack={"damage": 4, "harms": "wits"})
    stage.stock(bullets=2, food=2, water=2)
    stage.fell(stage.people[1])
    stage.dice.successes(1, stage.fight("foe", foe_first=True))
    stage.refresh()
    assert (stage.last(FightLost).victory, len(stage.events(Died))) == (victory, dead)
    assert [stage.world.supplies[key] for key in ("bullets", "food", "water")] == [left] * 3


# Meetings


def meeting(*party, count=1, bullets=0, **fields):
    """The party has walked into creatures that it knew of."""
    stage = staged(*party, **fields)
    stage.stock(bullets=bullets)
    threat = stage.lurk(stage.sector("e"), "foe")
    threat.count, threat.seen = count, True
    stage.play("walk/step:e", "cross")
    assert stage.topic == "encounter"
    return stage


@pytest.mark.parametrize("verb", ["sneak", "ambush"])
@pytest.mark.parametrize(("keen", "dice"), [(0, 3), (2, 1), (-1, 4)])
def test_a_keen_creature_takes_dice_from_sneaking(verb, keen, dice):
    stage = meeting(person(sneak=3), keen=keen)
    stage.play(verb)
    roll = next(roll for roll in stage.events(PoolRolled) if roll.skill == "sneak")
    assert len(roll.dice.skill) == dice


def test_a_fearless_creature_cannot_be_menaced():
    assert "menace" in meeting(person(menace=1)).answers
    assert "menace" not in meeting(person(menace=1), fearless=True).answers


def test_strong_and_many_creatures_are_harder_to_menace():
    def dice(**fields):
        stage = meeting(person(menace=3), **fields)
        stage.play("menace")
        return next(len(r.dice.skill) for r in stage.events(PoolRolled) if r.skill == "menace")

    assert (dice(attributes=FRAIL), dice(), dice(attributes=FRAIL, count=2)) == (3, 1, 2)


@pytest.mark.parametrize("verb", ["talk", "size_up"])
def test_only_a_creature_that_talks_can_be_talked_to_or_sized_up(verb):
    assert verb in meeting(talks=True).answers
    assert verb not in meeting().answers


@pytest.mark.parametrize("won", [True, False])
def test_talk_gets_the_party_past_or_ends_in_a_fight(won):
    stage = meeting(talks=True)
    stage.dice.successes(won, stage.hero)
    stage.play("talk")
    assert (bool(stage.events(ThreatPassed)), bool(stage.events(FightBegan))) == (won, not won)


def test_a_toll_is_paid_for_each_creature_and_only_by_a_party_that_has_it():
    toll = {"supply": "bullets", "each": 2}
    assert "pay" not in meeting(count=3, bullets=7).answers
    assert "pay" not in meeting(count=3, bullets=5, toll=toll).answers
    stage = meeting(count=3, bullets=6, toll=toll)
    stage.play("pay")
    assert (stage.last(ThreatPassed).how, stage.world.supplies["bullets"]) == ("pay", 0)


def test_the_forecast_of_a_fight_tells_the_carried_weapon_and_the_armor():
    plain, armed = (meeting(**f).forecast("fight") for f in ({}, {"carries": "rifle", "armor": 2}))
    assert plain["foe-attack"] == {"damage": 1, "attribute": "strength", "ranged": False}
    assert armed["foe-attack"] == {"damage": 2, "attribute": "strength", "ranged": True}
    assert (plain.get("trait-armor"), armed["trait-armor"]) == (None, {"amount": 2})


# Where creatures live


def met_next_door(creatures, seed="test", settings=None):
    """What is met in a new sector of plain, four from the Ark, if anything can live there."""
    stage = Stage(settings=TEEMING | (settings or {}), seed=seed, creatures=creatures)
    stage.play("walk/step:e", "cross")
    return stage.events(CreaturesMet)


@pytest.mark.parametrize(
    ("fields", "met"),
    [
        ({"from_distance": 4, "to_distance": 4}, True),
        ({"from_distance": 5}, False),
        ({"to_distance": 3}, False),
        ({"terrains": ["bog", "plain"]}, True),
        ({"terrains": ["bog"]}, False),
    ],
)
def test_a_creature_is_met_only_at_its_distances_and_on_its_terrains(fields, met):
    assert bool(met_next_door({"foe": creature(**fields)})) == met


def test_a_creature_with_more_weight_is_met_more_often():
    creatures = {"rare": creature(weight=1), "common": creature(weight=1000)}
    met = {met_next_door(creatures, seed)[0].creature.key for seed in "abcdefgh"}
    assert met == {"creature-common"}


@pytest.mark.parametrize(
    ("count", "first_met", "sizes"),
    [([2, 3], 4, {2, 3}), ([2, 3], 2, {3, 4}), ([2, 3], 0, {4}), ([1, 1], 0, {1})],
)
def test_packs_grow_further_out_to_one_over_their_most_and_loners_do_not(count, first_met, sizes):
    creatures = {"foe": creature(count=count, from_distance=first_met)}
    growth = {"zone.threats.sectors_per_extra_foe": "2"}
    assert {met_next_door(creatures, seed, growth)[0].count for seed in "abcdefgh"} == sizes
