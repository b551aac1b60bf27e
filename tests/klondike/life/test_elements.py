"""Fire, gas, water and floors, and how they meet."""

from tests.klondike.staging import Stage, creature, giant, person
from zero_year.klondike.body.damage import BeastFell, DamageTaken
from zero_year.klondike.hazards.distortion import DistortionEntered
from zero_year.klondike.hazards.fall import Fell
from zero_year.klondike.life.victims import GasFlashed
from zero_year.klondike.life.weight import BeastPlunged, FindLost, FloorGaveWay
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.visit.missiles import DistortionFed

BEASTS = {
    "ox": creature(glyph="X", strength=9),
    "gnat": creature(glyph="g", strength=1, dexterity=1, endurance=1),
    "newt": creature(glyph="n", strength=1, dexterity=1, endurance=1, proof=["fire"]),
}


def staged(*rows, who=None, **site):
    stage = Stage(who or giant(), creatures=BEASTS)
    stage.stock(bolt=3, flare=2, litre=4)
    stage.living(*rows, **site)
    return stage


def shown(stage, y=1):
    return stage.game.view.site().rows[y][1:-1]


def test_fire_spreads_a_metre_a_round_and_leaves_bare_floor():
    stage = staged("<@..,,,,,.,")
    stage.play("throw_at/throw:flare:5:1")
    assert shown(stage) == "<...^^,,,.,"
    stage.wait(2)
    assert shown(stage) == "<....^^^,.,"
    stage.wait(5)
    assert shown(stage) == "<.........,"


def test_fire_ruins_salvage_and_the_forecast_says_so():
    stage = staged("<@..,,")
    brick = stage.lay("brick", (6, 1))
    assert "ruins" in stage.forecast("throw_at/throw:flare:5:1")
    stage.play("throw_at/throw:flare:5:1")
    assert stage.last(FindLost).to == "fire" and brick not in stage.world.items


def test_water_puts_a_fire_out_and_the_puddle_stops_it():
    stage = staged("<@..,,,,,,")
    stage.play("throw_at/throw:flare:5:1", "throw_at/throw:water:6:1")
    stage.wait(3)
    assert shown(stage) == "<...===,,," and stage.world.stock["litre"] == 2


def test_a_flare_sets_off_all_the_gas_up_to_a_door():
    stage = staged('<@.."""/""')
    stage.play("throw_at/throw:flare:5:1")
    assert stage.events(GasFlashed) and stage.world.life.gas.bit_count() == 2
    assert not stage.events(DamageTaken)


def test_whoever_stands_in_the_gas_is_warned_and_burnt():
    stage = staged('<."""""', who=giant())
    stage.play("walk/step:e", "walk/step:e")
    assert "own-fire" in stage.forecast("throw_at/throw:flare:7:1")
    stage.play("throw_at/throw:flare:7:1")
    hurt = stage.events(DamageTaken)[0]
    assert (hurt.cause, len(hurt.dice)) == (Cause.FIRE, 2)


def test_creatures_burn_in_a_flash_unless_they_are_proof():
    stage = staged("<@...g.n.")
    stage.world.life.gas = site_index(stage.world).frame.of((x, 1) for x in range(5, 10))
    stage.play("throw_at/throw:flare:5:1")
    assert [beast.kind for beast in stage.world.beasts.values()] == ["newt"]
    assert len(stage.events(BeastFell)) == 1


def test_a_wedged_door_airs_a_room():
    stage = staged('<@/""""')
    stage.play("walk/step:e", "walk/step:w")
    stage.wait(10)
    assert stage.world.life.gas.bit_count() == 4
    stage.play("wedge")
    stage.wait(9)
    assert not stage.world.life.gas and stage.world.stock["bolt"] == 2


def test_a_distortion_renews_its_gas():
    stage = staged("<@......A..", distortion="vent")
    full = stage.world.life.gas
    stage.play("throw_at/throw:flare:7:1")
    assert not stage.world.life.gas
    stage.wait(45)
    assert stage.world.life.gas == full and full.bit_count() == 5


def test_water_carries_a_shock():
    stage = staged("<@======A", distortion="sparker")
    stage.play("walk/step:e")
    assert stage.game.view.site().visit.reach >= {(3, 1), (8, 1)}
    stage.wait(3)
    assert stage.times(DistortionEntered) == [24]


def test_a_filter_wears_out_once_the_breath_has_gone():
    stage = staged('<@"', who=person("mask", endurance=7, strength=24, dexterity=24))
    stage.play("walk/step:e")
    stage.wait(6 + 19)
    assert not stage.events(DamageTaken) and not stage.state("mask").broken
    stage.wait(1)
    assert stage.state("mask").broken


def test_boards_bear_the_light_and_give_way_under_the_heavy_as_foretold():
    stage = staged("<@%%%..")
    stage.lay("anvil", (7, 1))
    stage.pack("anvil", stage.hero)
    assert "makes-heavy" in stage.forecast("fetch")
    stage.play("fetch")
    assert not stage.offers("go_out") and stage.forecast("dare:0")["gives-way"]["metres"] == 4
    stage.play("dare:0")
    assert stage.events(FloorGaveWay) and stage.last(Fell).metres == 4
    assert shown(stage)[2:5] == "___"


def test_a_heavy_creature_can_be_lured_through_the_boards():
    stage = staged("<@...%%..X")
    stage.play("throws/throw:bolt")
    assert stage.events(BeastPlunged) and not stage.world.beasts


def test_a_distortion_that_is_fed_rests_for_as_long_as_was_said():
    stage = staged("<@...A.", distortion="drain")
    anvil = stage.pack("anvil", stage.hero)
    stage.refresh()
    assert stage.forecast(f"throws/throw:{anvil}")["feeds"]["rounds"] == 20
    stage.play(f"throws/throw:{anvil}")
    assert stage.events(DistortionFed) and anvil not in stage.world.items
    stage.play("walk/step:e", "walk/step:e")
    stage.wait(18)
    assert not stage.events(DistortionEntered)
    stage.wait(2)
    assert stage.events(DistortionEntered)


def test_a_heavy_thing_is_thrown_half_as_far():
    stage = staged("<.........")
    brick, anvil = stage.pack("brick", stage.hero), stage.pack("anvil", stage.hero)
    stage.refresh()
    assert [len(stage.offers(f"throw_at/throw:{thing}")) for thing in (brick, anvil)] == [6, 3]


def test_one_command_sits_out_a_fire():
    stage = staged("<@..,,,,,")
    stage.play("throw_at/throw:flare:5:1", "wait_out")
    assert shown(stage) == "<........" and not stage.offers("wait_out")


def test_a_creature_that_is_left_burning_holds_nobody_up():
    stage = staged("<.....X")
    stage.checks(*[(1, 1)] * 3)
    stage.play("throw_at/throw:flare:7:1")
    assert stage.world.burning
    stage.play("go_out")
    assert stage.topic == "place" and not stage.world.burning
