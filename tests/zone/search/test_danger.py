import pytest

from tests.zone.searching import haul, make_noise, searching
from tests.zone.staging import person
from zero_year.expedition.fight_events import CreaturesMet, FightBegan
from zero_year.zone.land.hunters import HunterRoused
from zero_year.zone.schema.enums import Supply
from zero_year.zone.search.danger import HazardCame
from zero_year.zone.survival.haul import HaulLost

GRUDGES = {"zone.hunters.chance": "1"}


def cornered(danger, *first, **staging):
    """The danger arrives as the party takes 4 water, after working the spots in `first`."""
    stage = searching("barrel", "crate", *first, danger=danger, steps=2, **staging)
    for number in range(len(first)):
        stage.play(f"spot:{2 + number}")
    make_noise(stage, 2)
    stage.play("spot:0")
    return stage


def water(stage):
    return stage.world.supplies[Supply.WATER]


@pytest.mark.parametrize("danger", ["thief", "ogre", "hound", None])
def test_a_run_that_succeeds_keeps_the_haul_and_ends_the_search(danger):
    stage = cornered(danger)
    stage.dice.successes(1)
    stage.play("run")
    assert (stage.topic, water(stage), stage.now()) == ("sector", 4, (4, 4, 4, 4))
    assert stage.world.here.explored


def test_thieves_take_the_haul_of_a_party_that_they_catch():
    stage = cornered("thief")
    stage.play("run")
    assert (water(stage), stage.last(HaulLost).how, stage.now()) == (0, "taken", (4, 4, 4, 4))


def test_a_brute_wounds_the_slowest_and_leaves_the_haul():
    stage = cornered("ogre")
    stage.play("run")
    assert (water(stage), stage.now()) == (4, (2, 4, 4, 4))


def test_a_predator_runs_the_party_down():
    stage = cornered("hound")
    stage.play("run")
    assert stage.last(FightBegan).surprise == "foes"


def test_a_predator_follows_a_party_that_gets_away():
    stage = cornered("hound")
    assert "they-follow" in stage.forecast("run")
    stage.dice.successes(1)
    stage.play("run")
    assert stage.last(HunterRoused).grudge == "followed"


def test_where_nothing_lives_a_collapse_buries_the_haul():
    stage = cornered(None)
    assert stage.events(HazardCame)
    stage.play("run")
    assert (water(stage), stage.last(HaulLost).how) == (0, "buried")


def test_dropping_the_haul_is_sure_and_drives_the_party_back():
    stage = cornered("ogre")
    behind = stage.sector("w")
    stage.play("drop_haul")
    assert (water(stage), stage.now(), stage.world.trek.sector) == (0, (4, 4, 4, 4), behind)


def test_against_thieves_dropping_is_not_offered_for_running_can_lose_no_more():
    assert "drop_haul" not in cornered("thief").answers


def test_two_finds_cost_a_die_to_run_with():
    light, laden = cornered("ogre"), cornered("ogre", "yard")
    assert light.forecast("run")["check"]["chance"] == pytest.approx(1 - (5 / 6) ** 4)
    assert laden.forecast("run")["check"]["chance"] < light.forecast("run")["check"]["chance"]


def test_an_unseen_danger_has_surprise_and_there_is_no_running():
    stage = cornered("ogre", scouted=False)
    assert stage.last(CreaturesMet).surprised
    assert "run" not in stage.answers


def test_a_getaway_makes_the_run_sure():
    stage = cornered("hound", "sled")
    stage.play("run")
    assert (water(stage), stage.events(HunterRoused)) == (4, [])


@pytest.mark.parametrize(("first", "surprise"), [((), "foes"), (("noose",), "party")])
def test_a_cornered_party_fights_unready_unless_it_laid_a_snare(first, surprise):
    stage = cornered("ogre", *first)
    stage.play("fight")
    assert stage.last(FightBegan).surprise == surprise


def test_the_danger_can_be_frightened_back_once():
    bruiser = person(scouting=1, menace=2)
    stage = cornered("thief", "heap", sheet=bruiser)
    stage.dice.successes(1)
    stage.play("menace")
    assert (stage.topic, len(haul(stage))) == ("search", 2)
    make_noise(stage, 2)
    stage.play("spot:1")
    assert stage.topic == "danger"
    assert "menace" not in stage.answers


def test_a_brute_cannot_be_frightened():
    assert "menace" not in cornered("ogre", sheet=person(scouting=1, menace=2)).answers


def test_a_robbed_lair_may_send_its_owner_after_the_party():
    stage = searching("barrel", "crate", danger="thief", settings=GRUDGES)
    assert "robbery" in stage.forecast("spot:2")
    stage.play("spot:2", "leave_search")
    assert stage.last(HunterRoused).grudge == "robbed"
    assert stage.world.trek.sector not in stage.world.threats
