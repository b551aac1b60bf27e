import pytest

from tests.zone.searching import campaign
from tests.zone.staging import Stage, creature, person
from zero_year.zone.body.trauma import TraumaSuffered
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.counters import CutOff
from zero_year.zone.fight.intents import FoeAnswered, IntentFoiled, IntentShown, Snatched
from zero_year.zone.schema.enums import Supply

HARDY = {"strength": 9, "wits": 9}


def facing(intent, *sheets, gap=0, count=1, **fields):
    """A fight in which the party acts first, and each foe plans this."""
    kinds = {"foe": creature(intents=[intent] if intent else [], **fields)}
    stage = campaign(*(sheets or [person(**HARDY)]), creatures=kinds)
    stage.stock(water=6)
    foes = stage.open_fight("foe", count)
    for place, who in enumerate([*stage.people, *foes]):
        stage.fighter(who).lane, stage.fighter(who).initiative = gap * (who in foes), 99 - place
    return stage, foes[0]


def their_rolls(stage):
    return [roll for roll in stage.events(PoolRolled) if roll.who.key.startswith("creature")]


def test_a_plan_is_shown_before_the_party_chooses():
    stage, _ = facing("maul")
    assert stage.topic == "turn"
    assert (stage.last(IntentShown).intent, stage.last(IntentShown).mark.text) == (
        "maul",
        "survivor 1",
    )


def test_by_the_tables_rules_no_plan_is_made():
    stage = Stage(creatures={"foe": creature(intents=["maul"])})
    stage.fight("foe")
    assert not {"fight_on", "close_in"} & set(stage.answers)
    assert stage.events(IntentShown) == []


@pytest.mark.parametrize(("intent", "damage"), [(None, 1), ("maul", 3)])
def test_a_wound_up_blow_hits_harder(intent, damage):
    stage, foe = facing(intent, attack={"damage": 1})
    stage.dice.successes(1, who=foe)
    stage.play("end_turn")
    assert stage.last(TraumaSuffered).amount == damage


@pytest.mark.parametrize(
    ("intent", "counter", "staging"),
    [
        ("maul", "trip", {}),
        ("aim", "call_shot", {"gap": 2, "carries": "rifle"}),
        ("dread", "steady", {}),
        ("guard", "feint", {}),
        ("howl", "drown_out", {"count": 2}),
        ("snatch", "guard_pack", {}),
    ],
)
def test_each_intent_has_a_counter_that_costs_the_foe_its_turn(intent, counter, staging):
    stage, _ = facing(intent, **staging)
    stage.dice.successes(1, who=stage.hero)
    stage.play(*stage.offers(counter))
    assert stage.events(IntentFoiled)[0].intent == intent
    assert len(their_rolls(stage)) == staging.get("count", 1) - 1
    assert stage.events(Snatched) + stage.events(FoeAnswered) == []


def test_a_howl_brings_one_more_foe_once():
    stage, _ = facing("howl", count=2)
    stage.play("end_turn", "end_turn", "end_turn")
    assert (len(stage.events(FoeAnswered)), len(stage.world.creatures)) == (1, 3)


def test_a_wound_takes_the_breath_out_of_a_howl():
    stage, foe = facing("howl", count=2)
    stage.dice.successes(1, who=stage.hero)
    stage.play(next(key for key in stage.offers("strike") if str(foe) in key))
    assert stage.events(FoeAnswered) == []


def test_a_thief_runs_with_what_it_snatched_unless_it_is_cut_off():
    stage, _ = facing("snatch")
    stage.play("end_turn")
    assert (stage.world.supplies[Supply.WATER], stage.last(IntentShown).intent) == (2, "bolt")
    stage.dice.successes(1, who=stage.hero)
    stage.play(*stage.offers("cut_off"))
    assert stage.events(CutOff)
    assert stage.world.supplies[Supply.WATER] == 6


def test_the_strong_can_step_in_front_of_a_friend_who_would_be_broken():
    stage, foe = facing(None, person(**HARDY), person(strength=1), prey="weakest")
    assert stage.topic == "turn"
    assert stage.world.stances[foe].mark == stage.people[1]
    stage.play(*stage.offers("step_in_front"))
    assert stage.world.stances[foe].mark == stage.hero
