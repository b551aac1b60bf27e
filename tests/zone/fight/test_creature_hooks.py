"""What a creature does by being there: `each_round`, `when_struck` and `hearing`."""

import pytest
from attrs import evolve

from tests.zone.searching import campaign, searching
from tests.zone.staging import creature, mutant, person, shipped_content
from zero_year.expedition.fight import Fight, range_between
from zero_year.expedition.fight_events import FightWon
from zero_year.zone.fight.armor import ProtectionRolled
from zero_year.zone.schema.enums import Supply
from zero_year.zone.search.noise import NoiseRolled
from zero_year.zone.state.activities import Encounter

SHIPPED = shipped_content().creatures
HARM = [{"do": "harm"}]


def facing(*sheets, gap=0, **fields):
    stage = campaign(*sheets, creatures={"foe": creature(tactic="rooted", **fields)})
    stage.stock(food=5, bullets=5)
    stage.foe = stage.fight("foe", gap=gap)
    return stage


def next_round(stage):
    stage.refresh()
    fight = stage.world.doing(Fight)
    this = fight.round
    while fight.round == this and stage.world.fighters:
        stage.play("end_turn")


def strike(stage, successes=1):
    stage.dice.successes(successes, stage.hero)
    stage.play((stage.offers("shoot") or stage.offers("strike"))[0])


def strengths(stage):
    return [stage.now(who)[0] for who in stage.people]


@pytest.mark.parametrize(("whom", "after"), [("target", [2, 2, 4]), ("foes", [2, 2, 2])])
def test_each_round_but_the_first_an_effect_falls_on_those_at_arms_length_or_on_all(whom, after):
    stage = facing(*[person()] * 3, each_round=[{"do": "harm", "whom": whom}])
    stage.fighter(stage.people[2]).lane = -1
    assert (stage.topic, strengths(stage)) == ("turn", [4, 4, 4])
    next_round(stage)
    next_round(stage)
    assert strengths(stage) == after


@pytest.mark.parametrize(("gap", "food"), [(0, 4), (1, 5)])
def test_what_falls_on_nobody_happens_once_if_anyone_is_at_arms_length(gap, food):
    eats = [{"do": "stock", "supply": "food", "amount": -1}]
    stage = facing(*[person()] * 3, gap=gap, each_round=eats)
    next_round(stage)
    assert stage.world.supplies[Supply.FOOD] == food


def test_a_creature_that_has_fallen_does_nothing_more():
    stage = campaign(creatures={"foe": creature(tactic="rooted", each_round=HARM)})
    fallen, standing = stage.open_fight("foe", 2)
    for who in (stage.hero, fallen, standing):
        stage.fighter(who).lane = 0
    stage.fell(fallen)
    next_round(stage)
    assert strengths(stage) == [3]


def test_a_creature_that_burns_itself_out_loses_the_fight():
    stage = facing(each_round=[{"do": "harm", "whom": "user", "amount": 8}])
    next_round(stage)
    assert (stage.topic, stage.last(FightWon).creature.key) == ("sector", "creature-foe")


@pytest.mark.parametrize(
    ("gear", "gap", "successes", "foes_strength", "after"),
    [
        pytest.param("club", 0, 1, 8, [3, 4], id="a blow"),
        pytest.param("club", 0, 0, 8, [4, 4], id="a miss"),
        pytest.param("club", 0, 1, 1, [4, 4], id="a felling blow"),
        pytest.param("rifle", 1, 1, 8, [4, 4], id="a shot"),
    ],
)
def test_a_creature_answers_whoever_hits_it_in_melee_and_leaves_it_standing(
    gear, gap, successes, foes_strength, after
):
    stage = facing(person(gear), person(), gap=gap, when_struck=HARM)
    stage.lower(stage.foe, strength=foes_strength)
    strike(stage, successes)
    assert strengths(stage) == after


@pytest.mark.parametrize("hook", ["each_round", "when_struck"])
@pytest.mark.parametrize(("whom", "told"), [("user", "itself"), ("foes", "party")])
def test_the_forecast_of_a_fight_warns_of_a_hook_as_the_party_sees_it(hook, whom, told):
    stage = campaign(creatures={"foe": creature(**{hook: [{"do": "harm", "whom": whom}]})})
    stage.world.begin(Encounter("foe", 1, False, resident=False))
    (fact,) = stage.forecast("fight")[f"foe-{hook.replace('_', '-')}"]["facts"]
    assert (fact.topic, fact.details["whom"].key) == ("effect-harm", f"whom-{told}")


def own_strength(stage):
    return stage.now()[0]


def its_strength(stage):
    return stage.now(stage.foe)[0]


def armor_against_a_second_blow(stage):
    stage.play("end_turn")
    strike(stage)
    return len(stage.last(ProtectionRolled).dice)


# For a mutant with Strength 3 of 4 and no mutation points, beside a foe with Strength 4 of 8.
HOOKS = {
    ("bag_goat", "each_round"): (lambda stage: stage.world.supplies[Supply.FOOD], 4),
    ("cellar_dough", "each_round"): (its_strength, 7),
    ("draught", "each_round"): (lambda s: range_between(s.world, s.hero, s.foe), 1),
    ("iron_nanny", "each_round"): (own_strength, 4),
    ("thunder_ram", "each_round"): (lambda stage: stage.mutant().points, 1),
    ("grey_dandelion", "each_round"): (lambda stage: stage.rot().points, 1),
    ("burning_elk", "each_round"): (its_strength, 2),
    ("burning_elk", "when_struck"): (own_strength, 2),
    ("nail_hedgehog", "when_struck"): (own_strength, 2),
    ("poor_soul", "when_struck"): (lambda stage: stage.now()[3], 3),
    ("helmet_louse", "when_struck"): (armor_against_a_second_blow, 14),
    ("stilt_giant", "when_struck"): (lambda stage: stage.topic, "sector"),
}


def test_each_hook_of_a_shipped_creature_has_a_case():
    hooks = ("each_round", "when_struck")
    assert {(key, h) for key in SHIPPED for h in hooks if getattr(SHIPPED[key], h)} == set(HOOKS)


@pytest.mark.parametrize(("key", "hook"), HOOKS)
def test_a_shipped_creatures_hook_has_its_effect(key, hook):
    stage, (measure, expected) = facing(mutant()), HOOKS[key, hook]
    content = stage.world.content
    kind = evolve(content.creatures["foe"], **{hook: getattr(SHIPPED[key], hook)})
    stage.world.content = evolve(content, creatures={"foe": kind})
    stage.fighter().lane = stage.fighter(stage.foe).lane = 1  # with room to be shoved
    stage.lower(strength=3)
    stage.lower(stage.foe, strength=4)
    stage.mutant().points = 0
    (next_round if hook == "each_round" else strike)(stage)
    assert measure(stage) == expected


@pytest.mark.parametrize(
    ("hearing", "scouted", "dice"),
    [(0, True, 3), (2, True, 5), (-1, True, 2), (-3, True, 1), (2, False, 3)],
)
def test_hearing_changes_the_noise_of_a_search_whose_danger_is_known(hearing, scouted, dice):
    listener = {"listener": creature(weight=0, hearing=hearing)}
    stage = searching("crate", danger="listener", scouted=scouted, creatures=listener)
    assert stage.forecast("spot:0")["noise"]["dice"] == dice
    stage.play("spot:0")
    assert len(stage.last(NoiseRolled).dice) == dice
