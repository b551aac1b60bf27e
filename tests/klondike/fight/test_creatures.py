"""Each behaviour that content can give a creature, beside one without it."""

import pytest

from tests.klondike.staging import Stage, creature, giant, person
from zero_year.expedition.fight_events import (
    CreaturesMet,
    FightBegan,
    FightFled,
    FightLost,
    FightWon,
    LeftFight,
    Maneuvered,
    ThreatPassed,
)
from zero_year.klondike.body.damage import DamageTaken, Perished
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.fight.chokehold import BrokeFree
from zero_year.klondike.state.components import Burning, Choked

HIT, MISS = (6, 6), (1, 1)
FRAIL = {"strength": 1, "dexterity": 1, "endurance": 1}
SPIT = {"reach": 3}


def staged(*crew, settings=None, seed="test", **fields):
    return Stage(*crew, settings=settings, seed=seed, creatures={"foe": creature(**fields)})


def facing(*crew, gap=0, foe_first=True, **fields):
    """A fight on a route with one creature. A plain attack misses unless dice are set."""
    stage = staged(*crew, **fields)
    stage.fight("foe")
    (stage.foe,) = stage.world.beasts
    fighters = stage.world.fighters
    for place, who in enumerate(stage.people):
        fighters[who].lane, fighters[who].initiative = 0, 100 - place
    fighters[stage.foe].lane, fighters[stage.foe].initiative = gap, 200 if foe_first else 0
    return stage


def in_a_site(row, *crew, **fields):
    """The creature is the `x` of the row."""
    stage = staged(*crew, **fields)
    stage.site(row)
    (stage.foe,) = stage.world.beasts
    return stage


def deeds(stage, *keys):
    """Make these choices. Returns what the creature has done, in order."""
    stage.play(*keys)
    words = {CheckRolled: "attack", LeftFight: "leave"}
    return [
        words.get(type(event)) or event.maneuver
        for event in (record.event for record in stage.game.log)
        if isinstance(event, Maneuvered | CheckRolled | LeftFight)
        and event.who.key == "creature-foe"
    ]


# Tactics


def test_a_rusher_closes_in_and_a_rooted_creature_waits():
    assert deeds(facing(gap=1)) == ["advance", "attack"]
    assert deeds(facing(gap=1, tactic="rooted")) == []


def test_a_creature_attacks_from_as_far_as_it_reaches():
    assert deeds(facing(gap=2, attack={"reach": 2})) == ["attack"]
    assert deeds(facing(gap=2, attack={"reach": 1})) == ["advance", "attack"]


def test_a_sniper_aims():
    assert deeds(facing(gap=2, attack=SPIT, tactic="snipe")) == ["aim", "attack"]
    assert deeds(facing(gap=2, attack=SPIT)) == ["attack"]


def test_a_pressed_sniper_steps_back_and_has_no_time_to_aim():
    assert deeds(facing(attack=SPIT, tactic="snipe")) == ["fall_back", "attack"]
    assert deeds(facing(attack=SPIT)) == ["attack"]


def test_a_skirmisher_bites_and_steps_back():
    assert deeds(facing(tactic="skirmish")) == ["attack", "fall_back"]
    assert deeds(facing()) == ["attack"]


@pytest.mark.parametrize(("lane", "victims"), [(0, {"№1", "№2"}), (1, {"№1"})])
def test_a_creature_attacks_any_one_of_the_nearest(lane, victims):
    found = set()
    for seed in "abcdefgh":
        stage = facing(giant(), giant(), seed=seed, attack=SPIT)
        stage.world.fighters[stage.people[1]].lane = lane
        stage.checks(HIT, who=stage.foe)
        stage.refresh()
        found.add(stage.last(DamageTaken).who.text)
    assert found == victims


# The chokehold


@pytest.mark.parametrize(("tactic", "chokes"), [("strangle", True), ("rush", False)])
def test_a_stranglers_hit_seizes_in_place_of_wounding(tactic, chokes):
    stage = facing(giant(), tactic=tactic)
    stage.checks(HIT, who=stage.foe)
    stage.refresh()
    wounds = [hurt for hurt in stage.events(DamageTaken) if hurt.cause == "attack"]
    assert (stage.has(Choked), bool(wounds)) == (chokes, not chokes)


@pytest.mark.parametrize(("first", "attacks"), [(HIT, 1), (MISS, 2)])
def test_a_strangler_with_a_hold_does_nothing_else(first, attacks):
    stage = facing(giant(), tactic="strangle")
    stage.checks(first, who=stage.foe)
    assert deeds(stage, "end_turn") == ["attack"] * attacks


@pytest.mark.parametrize(("first", "free"), [(HIT, False), (MISS, True)])
def test_one_who_is_held_can_neither_move_nor_flee(first, free):
    stage = facing(giant(), gap=1, tactic="strangle")
    stage.world.fighters[stage.hero].lane = 2
    stage.checks(first, who=stage.foe)
    assert [bool(stage.offers(key)) for key in ("flee", "fall_back")] == [free, free]


@pytest.mark.parametrize(
    ("blow", "armor", "held"), [(HIT, 0, False), (MISS, 0, True), (HIT, 30, True)]
)
def test_a_wounded_strangler_lets_go(blow, armor, held):
    stage = facing(giant(), person("club", melee=0), tactic="strangle", endurance=20, armor=armor)
    stage.checks(HIT, who=stage.foe)
    stage.checks(blow, who=stage.people[1])
    stage.world.fighters[stage.people[1]].lane = 1  # so that it is the hero who is seized
    stage.play("end_turn", "charge")
    assert stage.game.view.battle()
    assert (stage.has(Choked), bool(stage.events(BrokeFree))) == (held, not held)


# Attacks


@pytest.mark.parametrize(("skill", "hits"), [(1, False), (2, True)])
def test_a_creatures_skill_adds_to_its_attack(skill, hits):
    stage = facing(giant(), skill=skill)
    stage.refresh()
    assert bool(stage.events(DamageTaken)) == hits


@pytest.mark.parametrize("dice", [1, 3])
def test_a_hit_deals_the_dice_of_the_creatures_attack(dice):
    stage = facing(giant(), attack={"dice": dice})
    stage.checks(HIT, who=stage.foe)
    stage.refresh()
    assert stage.last(DamageTaken).amount == 3 * dice


@pytest.mark.parametrize(
    ("on_wound", "gear", "burns"),
    [([{"do": "ignite"}], (), True), ([{"do": "ignite"}], ("vest",), False), ([], (), False)],
)
def test_a_wound_brings_its_effect_unless_armor_stops_it(on_wound, gear, burns):
    stage = facing(giant(*gear), attack={"on_wound": on_wound})
    stage.checks(HIT, who=stage.foe)
    stage.refresh()
    assert stage.has(Burning) == burns


# How a fight ends


@pytest.mark.parametrize(
    ("flees", "endurance", "runs"), [(True, 6, True), (True, 7, False), (False, 6, False)]
)
def test_a_timid_creature_flees_once_its_endurance_is_gone(flees, endurance, runs):
    stage = facing(person("club", melee=0), foe_first=False, flees=flees, endurance=endurance)
    stage.checks(HIT, who=stage.hero)
    assert deeds(stage, "strike") == ["leave" if runs else "attack"]
    assert bool(stage.events(FightWon)) == runs


@pytest.mark.parametrize(
    ("fields", "paid"),
    [(FRAIL | {"bounty": 40}, 40), (FRAIL, 0), ({"bounty": 40, "flees": True, "endurance": 6}, 0)],
)
def test_a_bounty_is_paid_for_a_creature_that_falls_and_not_for_one_that_flees(fields, paid):
    stage = facing(person("club", melee=0), foe_first=False, **fields)
    before = stage.world.ledger.money
    stage.checks(HIT, who=stage.hero)
    stage.play("strike")
    assert stage.events(FightWon)
    assert stage.world.ledger.money - before == paid


@pytest.mark.parametrize(("rounds", "over"), [(4, False), (5, True)])
def test_creatures_lose_interest_in_a_stand_off(rounds, over):
    stage = facing(settings={"fights.most_rounds": 5})
    assert ("leave" in deeds(stage, *["end_turn"] * rounds)) == over
    assert (stage.game.view.battle() is None) == over


def killed(stage):
    return [death for death in stage.events(Perished) if death.cause == "attack"]


@pytest.mark.parametrize(
    ("victory", "dead", "money"), [("leave", 0, 100), ("kill", 1, 100), ("rob", 0, 50)]
)
def test_the_victors_kill_one_take_half_the_money_or_leave(victory, dead, money):
    stage = facing(victory=victory, attack={"dice": 5})
    stage.world.ledger.money = 100
    stage.checks(HIT, who=stage.foe)
    stage.refresh()
    assert (stage.last(FightLost).victory, len(killed(stage))) == (victory, dead)
    assert stage.world.ledger.money == money


@pytest.mark.parametrize("victory", ["kill", "rob"])
def test_in_a_site_the_victor_only_leaves(victory):
    stage = in_a_site("<@x", person(), person(), victory=victory, attack={"dice": 5})
    before = stage.world.ledger.money
    stage.checks(HIT, who=stage.foe)
    while not stage.events(FightLost):
        stage.play("stand_still")
    assert (stage.last(FightLost).victory, killed(stage)) == ("leave", [])
    assert stage.world.ledger.money == before


# In a site


@pytest.mark.parametrize(
    ("row", "tactic", "steps"),
    [("<@...x", "rush", 1), ("<@...x", "rooted", 0), (f"<@{'.' * 30}x", "rush", 0)],
)
def test_a_creature_stalks_one_who_is_near_unless_it_is_rooted(row, tactic, steps):
    stage = in_a_site(row, tactic=tactic)
    stage.play("stand_still")
    assert stage.world.spots[stage.foe].at == (len(row) - steps, 1)


@pytest.mark.parametrize(("attack", "fights"), [(SPIT, 1), ({}, 0)])
def test_a_creature_with_reach_opens_a_fight_on_sight(attack, fights):
    stage = in_a_site("<@...x", attack=attack)
    stage.play("stand_still")
    assert len(stage.events(FightBegan)) == fights


@pytest.mark.parametrize(("tactic", "unseen"), [("strangle", True), ("rush", False)])
def test_only_a_strangler_comes_unseen_and_by_surprise(tactic, unseen):
    stage = in_a_site("<@.x", tactic=tactic)
    assert ("beast" not in [mark.sort for mark in stage.game.view.site().marks]) == unseen
    stage.play("stand_still")
    assert (stage.last(FightBegan).surprise == "sudden", stage.has(Choked)) == (unseen, unseen)


def test_a_creature_that_is_shaken_off_hunts_again_only_after_a_while():
    stage = in_a_site("<@x", giant())
    stage.play("stand_still")
    stage.checks(HIT, who=stage.hero)
    stage.play("flee", *["stand_still"] * 12)
    assert (len(stage.events(FightFled)), len(stage.events(FightBegan))) == (1, 1)
    stage.play("stand_still")
    assert len(stage.events(FightBegan)) == 2


def test_a_creature_that_has_felled_one_leaves_the_next_alone_for_longer():
    stage = in_a_site("<@x", person(), giant(), attack={"dice": 5})
    stage.checks(HIT, who=stage.foe)
    while not stage.events(FightLost):
        stage.play("stand_still")
    stage.hero = stage.people[1]
    stage.put_inside((1, 1))
    stage.refresh()
    stage.play(*["stand_still"] * 40)
    assert len(stage.events(FightBegan)) == 1
    stage.play("stand_still")
    assert len(stage.events(FightBegan)) == 2


# Meetings


def on_the_road(creatures, seed="test", money=0, settings=None):
    """A walk from depth 1 that is sure to meet whatever lives there, and to see it first."""
    sure = {"routes.meeting": 1} | (settings or {})
    stage = Stage(
        person(stealth=0, barter=0, vigilance=2), settings=sure, seed=seed, creatures=creatures
    )
    stage.world.ledger.money = money
    stage.walk(2)
    return stage


def meeting(*, money=0, **fields):
    stage = on_the_road({"foe": creature(**fields)}, money=money)
    assert stage.topic == "encounter"
    return stage


@pytest.mark.parametrize("verb", ["sneak", "ambush"])
@pytest.mark.parametrize(("keen", "modifier"), [(0, 0), (2, -2), (-1, 1)])
def test_a_keen_creature_is_harder_to_creep_past_or_up_on(verb, keen, modifier):
    stage = meeting(keen=keen)
    before = len(stage.events(CheckRolled))
    stage.play(verb)
    assert stage.events(CheckRolled)[before].modifier == modifier


def test_only_creatures_that_take_a_toll_can_be_talked_round():
    assert "talk" not in meeting().answers
    stage = meeting(toll=20)
    stage.checks(HIT)
    stage.play("talk")
    assert stage.last(ThreatPassed).how == "talk"


def test_a_toll_is_paid_for_each_creature_and_only_by_a_crew_that_has_it():
    three = {"count": [3, 3], "from_depth": 1}
    assert "pay" not in meeting(money=60, **three).answers
    assert "pay" not in meeting(money=59, toll=20, **three).answers
    stage = meeting(money=60, toll=20, **three)
    stage.play("pay")
    assert (stage.last(ThreatPassed).how, stage.world.ledger.money) == ("pay", 0)


def test_the_forecast_of_a_fight_tells_toughness_and_armor():
    plain, tough = (meeting(**f).forecast("fight") for f in ({}, {"dexterity": 9, "armor": 2}))
    assert (plain["foe-toughness"], plain.get("trait-armor")) == ({"amount": 14}, None)
    assert (tough["foe-toughness"], tough["trait-armor"]) == ({"amount": 16}, {"amount": 2})


# Where creatures live


@pytest.mark.parametrize(
    ("fields", "met"),
    [
        ({"from_depth": 1, "to_depth": 1}, True),
        ({"from_depth": 2}, False),
        ({"to_depth": 0}, False),
        ({"where": "routes"}, True),
        ({"where": "sites"}, False),
        ({"weight": 0}, False),
    ],
)
def test_a_route_has_only_the_creatures_that_live_on_routes_at_its_depth(fields, met):
    assert bool(on_the_road({"foe": creature(**fields)}).events(CreaturesMet)) == met


@pytest.mark.parametrize(
    ("where", "lairs"), [("sites", True), ("anywhere", True), ("routes", False)]
)
def test_a_site_has_only_the_creatures_that_live_in_sites(where, lairs):
    found = []
    for seed in "abcdefgh":
        stage = staged(seed=seed, where=where)
        stage.world.here.site = "shed"
        stage.play("enter_site", "send_in")
        found += stage.world.beasts
    assert bool(found) == lairs


def test_a_creature_with_more_weight_is_met_more_often():
    creatures = {"rare": creature(weight=1), "common": creature(weight=1000)}
    met = {on_the_road(creatures, seed=seed).last(CreaturesMet).creature.key for seed in "abcdefgh"}
    assert met == {"creature-common"}


@pytest.mark.parametrize(
    ("count", "first_met", "sizes"), [([2, 3], 1, {2, 3}), ([2, 3], 0, {3, 4}), ([1, 1], 0, {1})]
)
def test_packs_are_one_larger_deeper_in_and_loners_are_not(count, first_met, sizes):
    creatures = {"foe": creature(count=count, from_depth=first_met)}
    growth = {"routes.depths_per_extra_foe": 1}
    walks = (on_the_road(creatures, seed=seed, settings=growth) for seed in "abcdefgh")
    assert {stage.last(CreaturesMet).count for stage in walks} == sizes
