"""What dozing creatures hear, and what they do about it."""

from tests.klondike.staging import Stage, creature, giant
from zero_year.klondike.life.noise import BeastDrawn, BeastRoused, SlippedPast
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.visit.deeds import CratesSmashed
from zero_year.klondike.visit.missiles import BaitTaken

BEASTS = {"hound": creature(glyph="h"), "thief": creature(glyph="t", wary=True)}


def staged(*rows):
    stage = Stage(giant(stealth=0), creatures=BEASTS)
    stage.stock(bolt=3, grain=3)
    stage.living(*rows)
    return stage


def lair(stage):
    (who,) = stage.world.beasts
    return stage.world.spots[who].at


def test_litter_is_heard_from_twice_as_far_as_bare_floor():
    def overheard(row):
        return sorted(x for x, _ in staged(row).game.view.site().visit.earshot)

    assert overheard("<@.......h")[0] == 8
    assert overheard("<@,,,,,,,h")[0] == 6


def test_one_stealth_check_gets_past_a_sleeper_and_a_failed_one_wakes_it():
    for dice, wakes in (((6, 6), False), ((1, 1), True)):
        stage = staged("<@......$", "####h####")
        assert not stage.offers("fetch")
        assert stage.forecast("dare")["slips-past"]["chance"] > 0.7
        stage.checks(dice)
        stage.play("dare")
        assert (len(stage.events(BeastRoused)), len(stage.events(SlippedPast))) == (
            wakes,
            not wakes,
        )
        assert (stage.topic == "turn") == wakes


def test_a_bolt_draws_a_sleeper_without_waking_it():
    stage = staged("<@........h")
    stage.play("throw_at/throw:bolt:8:1")
    stage.wait(6)
    assert stage.events(BeastDrawn) and lair(stage) == (8, 1) and not stage.events(BeastRoused)


def test_a_door_stops_a_noise():
    stage = staged("<@....../.h")
    stage.play("throw_at/throw:bolt:8:1")
    stage.wait(4)
    assert lair(stage) == (11, 1)


def test_food_keeps_a_beast_busy_and_a_wary_creature_leaves_it():
    for glyph, eats in (("h", True), ("t", False)):
        stage = staged(f"<@........{glyph}")
        stage.play("throw_at/throw:food:8:1")
        stage.wait(4)
        assert bool(stage.events(BaitTaken)) == eats
        assert bool(stage.game.view.site().visit.earshot) != eats


def test_smashing_crates_takes_its_rounds_and_is_heard_far_off():
    stage = staged("<@x.......h")
    rounds = stage.forecast("smash")["rounds"]["rounds"]
    stage.play("smash")
    assert stage.last(CratesSmashed).loud and stage.elapsed == 6 * rounds == 36
    assert lair(stage)[0] < 11


def test_a_sleeper_that_is_hurt_wakes_and_shows_the_health_that_it_has_left():
    stage = staged("<@...,,h")
    stage.world.life.gas = site_index(stage.world).frame.tile((8, 1))
    stage.world.beasts[next(iter(stage.world.beasts))].sighted = True
    stage.play("stand_still")
    assert stage.events(BeastRoused)
    _, facts = stage.game.view.tile(lair(stage))
    (health,) = (fact.details["amount"] for fact in facts if fact.topic == "foe-toughness")
    assert health < 14
