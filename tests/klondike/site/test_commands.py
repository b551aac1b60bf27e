"""The commands that take many steps, barred doors, and rescue."""

import pytest

from tests.klondike.staging import Stage, giant, person
from zero_year.expedition.items import held_by
from zero_year.klondike.body.damage import DamageTaken, roll_damage
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.site.rounds import DangerSighted, DoorOpened, DosimeterTicks
from zero_year.klondike.state.components import Gone, Spot

LONG = "." * 14
WALL = "#" * 14


def know_all(plan):
    plan.seen = 2 ** len("".join(plan.rows)) - 1


@pytest.mark.parametrize("command", ["explore", "go_out"])
def test_a_command_stops_once_for_hot_metal(command):
    stage = Stage()
    plan = stage.site(f"<{LONG}...{LONG}@", *(f"#{WALL}{row}{WALL}#" for row in ("#.#", "#1#")))
    if command == "go_out":
        know_all(plan)
    stage.play(command)
    assert (stage.at, len(stage.events(DosimeterTicks))) == ((19, 1), 1)
    stage.play(command)
    assert not stage.offers(command)


@pytest.mark.parametrize("command", ["explore", "go_out"])
def test_a_command_stops_once_for_a_creature(command):
    stage = Stage()
    shaft = [f"#{WALL}{tile}{WALL}#" for tile in "_______p"]
    plan = stage.site(f"<{LONG}.{LONG}@", *shaft)
    if command == "go_out":
        know_all(plan)
    stage.play(command)
    assert (stage.topic, len(stage.events(DangerSighted))) == ("site", 1)
    assert stage.at[0] in (16, 17)
    stage.play(command)
    assert not stage.offers(command)


def test_a_walk_past_hot_metal_shows_its_dose_and_exploring_does_not_take_it_unasked():
    stage = Stage()
    stage.site(f"<{LONG}.....$", f"#{WALL}##1###")
    stage.play("explore")
    assert stage.forecast("fetch")["dose-on-way"] == {"dose": 11}
    assert stage.prospector().dose == 0


def test_commands_keep_off_faint_signs():
    stage = Stage()
    stage.site("<.!..!.@", "........")
    stage.play("go_out")
    assert (stage.topic, stage.events(DamageTaken)) == ("place", [])


def test_exploring_pockets_what_adds_no_load():
    stage = Stage()
    stage.site(f"<{LONG}$")
    stage.play("explore", "go_out")
    assert stage.state("brick").holder == stage.world.party


def test_exploring_leaves_what_cannot_be_lifted():
    stage = Stage(person(strength=2))
    stage.pack("boiler_plate", stage.hero)
    stage.site(f"<{LONG}$")
    stage.play("explore")
    assert "too-heavy" in stage.forecast("fetch")


def test_a_door_opens_only_from_the_inner_side():
    stage = Stage()
    stage.site("<@+.")
    assert not stage.offers("step:e")
    stage = Stage()
    stage.site("<.+@")
    stage.play("step:w", "go_out")
    assert (stage.topic, len(stage.events(DoorOpened))) == ("place", 1)


def test_a_path_takes_no_short_cut_through_a_barred_door():
    stage = Stage(person("mask"))
    know_all(stage.site("<@..+.$", "#.###.#", "#.###.#", '#."""..'))
    stage.play("fetch")
    assert (stage.at, stage.events(DoorOpened)) == ((7, 1), [])
    stage.play("go_out")
    assert len(stage.events(DoorOpened)) == 1


def fallen_in(*rows, rescuer=None):
    stage = Stage(person("club"), rescuer or giant(athletics=0))
    stage.site(*rows)
    roll_damage(stage.world, stage.hero, 0, Cause.HAZARD, plus=14)
    assert stage.topic == "fallen_inside"
    return stage


def test_another_goes_in_and_drags_the_fallen_out_at_minus_2():
    stage = fallen_in("<....@")
    stage.play("rescue", "send_in", "drag")
    assert stage.game.view.sheet(stage.people[1]).skills["athletics"][1] == 0
    stage.play("go_out")
    assert (stage.topic, stage.has(Spot), stage.world.members) == ("place", False, stage.people)


def test_there_is_no_jumping_while_dragging():
    stage = fallen_in("<._.@")
    stage.play("rescue", "send_in", "risk:jump", "drag")
    assert not stage.offers("risk") + stage.offers("jump")
    stage.play("let_go", "risk:jump", "go_out")
    assert stage.topic == "fallen_inside"


def test_one_who_fell_in_gas_is_picked_up_on_the_way_through():
    stage = Stage(person("mask"), giant())
    stage.site('<."""""..', enter=False)
    stage.put_inside((5, 1))
    roll_damage(stage.world, stage.hero, 0, Cause.HAZARD, plus=14)
    stage.play("rescue", "send_in", "risk:one_breath", "risk:one_breath", "go_out")
    assert (stage.has(Spot), stage.has(Gone)) == (False, False)


def test_the_gear_of_one_who_is_left_lies_where_they_fell():
    stage = fallen_in("<....@")
    stage.play("abandon_one")
    assert (stage.has(Gone), held_by(stage.world, stage.world.party)) == (True, [])
    stage.play("enter_site", "send_in", "fetch", "go_out")
    assert stage.state("club").holder == stage.people[1]
