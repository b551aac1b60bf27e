"""The commands of a living site: those that replace chores, a rescue, and a fight on tiles."""

from tests.klondike.staging import CAMPAIGN, Stage, creature, giant, person
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.hazards.distortion import DistortionEntered
from zero_year.klondike.hazards.fall import Fell
from zero_year.klondike.hazards.fire import ignite
from zero_year.klondike.life.watching import HabitNoticed
from zero_year.klondike.life.weight import BeastPlunged
from zero_year.klondike.state.components import Spot, Unconscious
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.visit.deeds import HauledUp
from zero_year.klondike.visit.going import glint_name
from zero_year.text.voice import voice_for

BEASTS = {
    "hound": creature(glyph="h", strength=5),
    "spitter": creature(glyph="s", tactic="rooted", attack={"reach": 3}),
}


def test_one_command_takes_all_that_fits():
    stage = Stage()
    stage.living("<@.$.", "..$.$")
    stage.play("take_all")
    assert len(stage.world.kits[stage.hero].by_kind["brick"]) == 3


def test_the_contracts_prize_is_listed_first():
    stage = Stage()
    stage.contract("bring", stage.near)
    stage.living("<@.$......")
    parcel = stage.lay("parcel", (10, 1))
    assert stage.game.question.options[0].key == f"fetch:{parcel}"


def test_one_command_sounds_a_way_through_the_signs():
    stage = Stage()
    stage.stock(bolt=9)
    stage.living("<@!!..$", "..?!...", "..!?...")
    stage.play("sound")
    assert stage.world.items[stage.thing("brick")].holder == stage.hero
    assert not stage.events(DistortionEntered) and 0 < stage.world.stock["bolt"] < 8


def test_someone_who_is_penned_in_is_offered_the_jump_out_whatever_they_came_for():
    stage = Stage()
    stage.living("<....__..@.$")
    stage.world.activities[-1].aim = stage.thing("brick")
    assert stage.offers("risk")


def at_a_pit(*gear):
    stage = Stage(giant(*gear, athletics=0), giant())
    stage.living("<@.._")
    fallen = stage.people[1]
    stage.world.add(fallen, Spot((5, 1)))
    stage.lower(fallen, endurance=0, dexterity=0)
    stage.world.add(fallen, Unconscious())
    return stage


def test_a_rescue_from_a_pit_needs_a_rope():
    assert not at_a_pit().offers("haul") and not at_a_pit().offers("drag")


def test_a_failed_haul_drops_them_again_and_a_good_one_brings_them_up():
    stage = at_a_pit("cord")
    stage.checks((1, 1), (6, 6))
    stage.play("haul")
    assert stage.last(Fell).metres == 2 and not stage.events(HauledUp)
    stage.play("haul", "go_out")
    assert stage.events(HauledUp) and not stage.has(Spot, stage.people[1])


def test_a_haul_takes_the_rounds_that_it_shows():
    stage = at_a_pit("cord")
    stage.checks((6, 6))
    rounds = stage.forecast("haul")["rounds"]["rounds"]
    stage.play("haul")
    assert stage.elapsed == 6 * rounds


def fighting(*rows, who=None):
    stage = Stage(who or giant(melee=0), settings=CAMPAIGN, creatures=BEASTS)
    stage.stock(grain=2, flare=1)
    stage.living(*rows, dozing=False)
    stage.play("stand_still")
    assert stage.topic == "turn"
    return stage


def test_a_shove_drives_a_foe_into_a_pit():
    stage = fighting("<@h._")
    stage.checks((6, 6))
    stage.play("shove")
    assert stage.events(BeastPlunged) and stage.topic == "visit"


def test_no_shove_is_offered_with_nothing_to_shove_into():
    assert not fighting("<@h..").offers("shove")


def test_thrown_food_ends_a_fight():
    stage = fighting("<@h..")
    stage.play("throws/throw:food")
    assert stage.topic == "visit" and stage.world.stock["grain"] == 1


def test_a_burning_creature_has_no_mind_for_food():
    stage = fighting("<@h..")
    ignite(stage.world, next(iter(stage.world.beasts)))
    assert not stage.offers("throws/throw:food")


def test_a_walk_that_an_awake_creature_would_see_says_so():
    for dozing in (True, False):
        stage = Stage(giant(), creatures=BEASTS)
        stage.living("<@.$......h", dozing=dozing)
        assert ("may-attack" in stage.forecast("fetch")) != dozing


def test_a_way_that_ends_at_a_known_obstacle_names_it():
    stage = Stage()
    stage.living("<@.......xx..........$")
    assert stage.forecast("seek")["leads-to"] == {"how": "crates"}


def test_crates_are_cover_from_a_shot():
    def shot(*rows):
        stage = fighting(*rows)
        stage.play("stand_still")
        return stage.last(CheckRolled).modifier

    assert shot("<@.....s", "..x.....") == shot("<@.....s", "........") - 2


def test_fighting_on_stops_to_ask_once_somebody_is_hurt():
    stage = fighting("<@h..", who=person(endurance=12))
    stage.checks(*[(1, 1)] * 5, (6, 6))
    stage.play("fight_on")
    assert stage.topic == "turn" and len(stage.events(DamageTaken)) == 1


def test_gas_whose_end_is_out_of_sight_is_one_question_while_the_mask_holds():
    stage = Stage(person("mask", endurance=12))
    stage.living('<@""""#', '#####"#', '$.""""#')
    assert stage.forecast("dare")["exposed"]["airless"]
    stage.play("dare")
    assert stage.world.items[stage.thing("brick")].holder == stage.hero


def test_a_smash_that_would_draw_a_blow_says_so():
    stage = Stage(giant())
    stage.living("<@x..$", "#.....", "#.####", "#....A", distortion="snoop")
    assert "will-strike" in stage.forecast("walk/step:e/smash")
    stage.play("walk/step:e/smash")
    assert stage.events(DistortionEntered)


def test_a_smash_foresees_what_comes_through_the_gap_that_it_makes():
    stage = Stage(giant())
    stage.living("<@x..A$", distortion="snoop")
    assert "will-strike" in stage.forecast("walk/step:e/smash")
    stage.play("walk/step:e/smash")
    assert stage.events(DistortionEntered)


def test_whoever_is_sent_in_is_lent_the_sealed_suit():
    stage = Stage(giant(), person("diving_suit"))
    stage.living("<.$", enter=False)
    stage.play("enter_site")
    assert stage.state("diving_suit").holder == stage.hero


def test_the_way_out_is_priced_whole_however_far_off_its_danger_is():
    stage = Stage(person(endurance=9))
    stage.living('<.""".............@')
    stage.world.plans[stage.near].seen = site_index(stage.world).frame.every
    assert not stage.offers("seek") and stage.forecast("dare:0")["airless"]["rounds"] == 3
    stage.play("dare:0")
    assert stage.topic == "place"


def test_with_no_mask_a_walk_into_gas_stops_while_the_way_back_is_free():
    stage = Stage(person(endurance=9))
    stage.living('<@""""#', '#####"#', '""""""#', '"######', '""""""$')
    stage.play("dare")
    assert stage.topic == "visit" and "short-of-air" not in stage.forecast("dare:0")


def test_a_distortion_that_comes_into_view_off_the_way_does_not_stop_a_walk():
    stage = Stage()
    stage.living(
        "<@...................$",
        *["." * 22] * 3,
        ".................A....",
        distortion="ticker",
        known=False,
    )
    stage.play("seek")
    assert stage.events(HabitNoticed) and stage.state("brick").holder == stage.hero


def test_an_unseen_thing_with_no_price_has_a_name_in_both_languages():
    stage = Stage()
    stage.living("<@......")
    junk = stage.lay(stage.world.content.tables.junk, (7, 1))
    name = glint_name(stage.world, stage.hero, junk)
    assert [str(voice_for(one).name(name)) for one in ("en", "ru")] == [
        "some junk",
        "какой-то хлам",
    ]
