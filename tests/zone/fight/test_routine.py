"""Fights in the game's own campaigns: the ground, the spoils, and the questions left out."""

from tests.zone.searching import campaign
from tests.zone.staging import creature, person
from zero_year.expedition.components import Side
from zero_year.expedition.fight import range_between
from zero_year.expedition.fight_events import FightLost, FightWon, Maneuvered
from zero_year.zone.body.trauma import FoeHurt
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.land.outposts import OutpostMade
from zero_year.zone.schema.enums import PushOrder, Supply
from zero_year.zone.state import positions

FRAIL = {"strength": 1, "agility": 3, "wits": 3, "empathy": 3}
WEAKLING = {"weakling": creature(attributes=FRAIL, holds={"bullets": 5}, weight=0)}


def test_one_key_fights_on_until_someone_is_hurt():
    stage = campaign()
    foe = stage.fight("ogre")
    for successes in (0, 0, 1):
        stage.dice.successes(successes, who=foe)
    stage.play("fight_on")
    assert (stage.topic, stage.now()) == ("turn", (3, 4, 4, 4))
    assert len(stage.events(PoolRolled)) == 6


def test_one_command_closes_to_melee_by_ordinary_maneuvers():
    stage = campaign()
    foe = stage.fight("post", gap=3)
    stage.play("close_in")
    assert range_between(stage.world, stage.hero, foe) <= 1
    assert len(stage.events(Maneuvered)) >= 2
    assert stage.topic == "turn"


def test_a_won_ambush_strikes_once_before_initiative():
    stage = campaign(creatures=WEAKLING)
    stage.open_fight("weakling", surprise=Side.PARTY)
    stage.dice.successes(1)
    assert stage.topic == "sector"
    assert len(stage.events(PoolRolled)) == len(stage.events(FightWon)) == 1


def test_an_ambush_by_a_party_that_is_all_down_is_a_lost_fight():
    stage = campaign()
    stage.fell(stage.hero)
    stage.open_fight("ogre", surprise=Side.PARTY)
    stage.refresh()
    assert stage.events(FightLost)


def test_a_blow_that_kills_asks_nothing_more():
    stage = campaign(creatures=WEAKLING, pushes=True)
    stage.world.orders.push = PushOrder.ASK_USEFUL
    stage.fight("weakling")
    stage.dice.successes(3)
    stage.play(*stage.offers("strike")[:1])
    assert stage.topic == "sector"


def test_a_meeting_shows_what_a_fight_wins_and_the_fight_wins_it():
    stage = campaign(person(scouting=1), creatures=WEAKLING)
    stage.lurk(stage.sector("e"), "weakling")
    stage.dice.successes(1)
    stage.play("step:e", "cross")
    forecast = stage.forecast("fight")
    assert (forecast["spoils"]["amount"], "outpost" in forecast) == (5, True)
    stage.dice.successes(1, who=stage.hero)
    stage.play("fight", "fight_on")
    assert stage.world.supplies[Supply.BULLETS] == 5
    assert stage.events(OutpostMade)


def test_the_ground_strikes_every_foe_in_its_lane_and_is_used_up():
    stage = campaign()
    stage.world.here.terrain = "huts"
    foes = stage.open_fight("post", 2)
    for who in (stage.hero, *foes):
        stage.fighter(who).lane, stage.fighter(who).initiative = who in foes, 9 * (who not in foes)
    positions.battlefield(stage.world).features["stack"] = 1
    stage.dice.successes(1, who=stage.hero)
    stage.play("use_ground:stack")
    assert [hurt.amount for hurt in stage.events(FoeHurt)] == [2, 2]
    assert stage.offers("use_ground") == []
