"""zone.talents: the tricks of the game's own talents and artifacts."""

import re

import pytest
from attrs import evolve

from tests.zone.searching import campaign, go_in, haul, lay_out, make_noise
from tests.zone.staging import creature, person, shipped_content
from zero_year.engine.clock import HOUR
from zero_year.expedition.fight_events import FightBegan, ThreatPassed
from zero_year.expedition.items import destroy_item
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.intents import IntentFoiled
from zero_year.zone.land import hunters
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.activities import Encounter
from zero_year.zone.story.tricks import TrickTried

SHIPPED = shipped_content()
TRICKS = {
    f"{sort}-{key}": kind.trick
    for sort, table in (("talent", SHIPPED.talents), ("item", SHIPPED.artifacts))
    for key, kind in table.items()
    if kind.trick
}
CREATURES = {
    "talker": creature(weight=0, talks=True, temper="brute"),
    "machine": creature(weight=0, fearless=True, temper="thief"),
    "mauler": creature(weight=0, intents=["maul"]),
}


def knowing(*tricks, **staging):
    """Two survivors, of whom the first knows the tricks. They have 6 of each supply."""
    skilled = person(scouting=1, tinkering=1, menace=3, doctoring=1, trapping=1, haggling=2)
    stage = campaign(skilled, person(), creatures=CREATURES, **staging)
    world, content = stage.world, stage.world.content
    world.content = evolve(
        content,
        artifacts=content.artifacts | SHIPPED.artifacts,
        tools=content.tools | SHIPPED.tools,
    )
    for sort, key in (trick.split("-") for trick in tricks):
        if sort == "talent":
            world.survivors[stage.hero].talents.append(key)
        else:
            stage.pack(key)
            world.survivors[stage.hero].understands.append(key)
    stage.stock(food=6, water=6, bullets=6)
    return stage


# The occasions. Each takes the tricks, and gives a party at the question.


def on_the_way(*tricks):
    stage = knowing(*tricks)
    stage.pack("slag")
    stage.pack("slag")
    stage.rot().points = 4
    return stage


def hunted(*tricks):
    stage = knowing(*tricks)
    hunters.rouse(stage.world, "hound", 1, "robbed", stage.sector("e", "e"))
    return stage


def at_home(*tricks):
    stage = knowing(*tricks, at_home=True)
    stage.pack("medicine")
    stage.world.stores[Supply.BULLETS], stage.world.ark.packed = 10, True
    return stage


def meeting(kind, *, surprised=False):
    def met(*tricks):
        stage = knowing(*tricks)
        stage.world.begin(Encounter(kind, 1, surprised, resident=False))
        return stage

    return met


def in_a_fight(*tricks):
    stage = knowing(*tricks)
    stage.lower(stage.people[1], strength=1)
    stage.foe = stage.fight("mauler", gap=0)
    return stage


def in_a_search(*tricks):
    """At the first turn, 4 steps from an ogre."""
    stage = knowing(*tricks)
    lay_out(stage, "barrel", "locker", "crate", "dew", "heap", danger="ogre")
    return go_in(stage)


def with_a_haul(*tricks):
    stage = in_a_search(*tricks)
    stage.play("spot:0")
    return stage


def at_the_last_turn(*tricks):
    stage = with_a_haul(*tricks)
    stage.play("spot:2", "spot:3")
    return stage


def cornered(*tricks):
    stage = with_a_haul(*tricks)
    make_noise(stage, 4)
    stage.play("spot:5")
    return stage


# What a trick can change.


def supply(name):
    return lambda stage: stage.world.supplies[Supply(name)]


def count(kind):
    return lambda stage: sum(item.kind == kind for item in stage.world.items.values())


def steps(stage):
    return stage.world.layouts[stage.world.trek.sector].steps


LOOKS = {
    "topic": lambda stage: stage.topic,
    "hours": lambda stage: stage.elapsed / HOUR,
    "food": supply("food"),
    "water": supply("water"),
    "bullets": supply("bullets"),
    "stored_bullets": lambda stage: stage.world.stores[Supply.BULLETS],
    "medicine": count("medicine"),
    "scrap": count("slag"),
    "user": lambda stage: stage.now(),
    "friend": lambda stage: stage.now(stage.people[1]),
    "foe": lambda stage: stage.now(stage.foe)[0],
    "foiled": lambda stage: len(stage.events(IntentFoiled)),
    "rot": lambda stage: stage.rot().points,
    "experience": lambda stage: [stage.world.survivors[who].experience for who in stage.people],
    "leads": lambda stage: len(stage.world.leads),
    "hunters": lambda stage: len(stage.world.hunters),
    "outpost": lambda stage: stage.world.trek.sector in stage.world.outposts,
    "respite": lambda stage: stage.world.ark.respite,
    "people": lambda stage: stage.world.ark.people,
    "twists": lambda stage: stage.world.saga.twists,
    "passed": lambda stage: bool(stage.events(ThreatPassed)) and not stage.events(FightBegan),
    "steps": steps,
    "haul": haul,
    "turns": lambda stage: stage.game.question.details["turns"],
    "noise": lambda stage: stage.forecast("spot:4")["noise"]["dice"],
}
WHOLE = (4, 4, 4, 4)
CASES = {
    "talent-long_look": (on_the_way, {"leads": 1, "hours": 1}),
    "talent-false_trail": (hunted, {"hunters": 0, "hours": 1}),
    "talent-way_round": (meeting("ogre"), {"passed": True, "hours": 2}),
    "talent-decoy": (in_a_search, {"steps": 6, "bullets": 4}),
    "talent-pipe_bomb": (in_a_fight, {"foe": 6, "bullets": 3, "user": WHOLE}),
    "talent-hoist": (with_a_haul, {"haul": [], "water": 10, "noise": 3}),
    "talent-rearguard": (cornered, {"topic": "sector", "water": 10, "user": (2, 4, 4, 4)}),
    "talent-shoulder": (in_a_search, {"steps": 3}),
    "talent-shakedown": (meeting("thief"), {"passed": True, "bullets": 11}),
    "talent-bellow": (in_a_fight, {"foiled": 1}),
    "talent-leeches": (on_the_way, {"rot": 1, "user": (4, 3, 4, 4), "friend": (4, 3, 4, 4)}),
    "talent-on_your_feet": (in_a_fight, {"friend": (3, 4, 4, 4), "user": (4, 4, 4, 3)}),
    "talent-herbalist": (on_the_way, {"medicine": 1, "hours": 2}),
    "talent-night_nurse": (at_home, {"respite": 1, "medicine": 0}),
    "talent-smoke_out": (in_a_search, {"topic": "danger"}),
    "talent-tamer": (meeting("hound"), {"passed": True, "twists": ["beast"], "food": 4}),
    "talent-den_maker": (on_the_way, {"outpost": True, "scrap": 0, "hours": 2}),
    "talent-open_door": (meeting("talker"), {"passed": True, "people": 52}),
    "talent-fair_swap": (meeting("thief"), {"passed": True, "bullets": 11, "food": 3}),
    "talent-gossip": (at_home, {"twists": ["rumours"], "stored_bullets": 4}),
    "talent-one_more_look": (at_the_last_turn, {"turns": 5, "noise": 3}),
    "talent-post_mortem": (
        on_the_way,
        {"experience": [1, 1], "hours": 2, "user": (4, 4, 4, 3), "friend": (4, 4, 4, 3)},
    ),
    "item-alarm_clock": (in_a_search, {"steps": 7}),
    "item-flare_gun": (meeting("ogre"), {"passed": True}),
    "item-field_radio": (on_the_way, {"respite": 1, "hours": 1}),
    "item-fog_machine": (cornered, {"topic": "sector", "water": 10, "user": WHOLE}),
}


def staged(trick):
    return CASES[trick][0](trick)


def do(stage, trick, successes=1):
    if TRICKS[trick].check:
        stage.dice.successes(successes, stage.hero)
    stage.play(f"trick:{trick}")
    return stage


def look(stage, expected):
    return {key: LOOKS[key](stage) for key in expected}


def test_each_shipped_trick_has_a_case():
    assert set(CASES) == set(TRICKS)


@pytest.mark.parametrize("trick", CASES)
def test_a_trick_has_its_effect_and_its_price(trick):
    expected = CASES[trick][1]
    assert look(do(staged(trick), trick), expected) == expected


@pytest.mark.parametrize("trick", CASES)
def test_a_trick_is_said_in_each_language(trick):
    stage = staged(trick)
    option = stage.game.question.find(f"trick:{trick}")
    facts = list(option.forecast())
    tried = do(stage, trick).last(TrickTried)
    for language, foreign in zip(LANGUAGES, ("[а-я{}_]", "[a-z{}_]"), strict=True):
        voice = voice_for(language)
        lines = [voice.option(option), *map(voice.fact, facts), voice.event(tried)]
        assert all(lines)
        assert not re.search(foreign, " ".join(lines).lower().replace("survivor", ""))


@pytest.mark.parametrize(
    ("occasion", "stage_it"),
    [
        ("field", on_the_way),
        ("home", at_home),
        ("encounter", meeting("thief")),
        ("fight", in_a_fight),
        ("search", with_a_haul),
        ("danger", cornered),
    ],
)
def test_tricks_are_offered_only_at_their_occasion_and_to_those_who_know_them(occasion, stage_it):
    offered = [key.split(":")[1] for key in stage_it(*TRICKS).offers("trick:")]
    assert {TRICKS[trick].occasion for trick in offered} == {occasion}
    assert not stage_it().offers("trick")


def test_what_lives_in_a_sector_gives_up_its_spoils_once():
    stage = knowing("talent-shakedown")
    stage.lurk(stage.world.trek.sector, "thief")
    for bullets in (11, 11):
        stage.world.saga.tricks.clear()
        stage.world.begin(Encounter("thief", 1, False, resident=True))
        stage.refresh()
        do(stage, "talent-shakedown")
        assert stage.world.supplies[Supply.BULLETS] == bullets


def test_a_long_look_shows_two_sectors_farther():
    stage = staged("talent-long_look")
    far = stage.world.sectors[stage.sector(*"eeee")]
    assert not far.seen
    do(stage, "talent-long_look")
    assert far.seen


def test_a_shoulder_opens_the_next_spot_with_no_roll():
    stage = do(staged("talent-shoulder"), "talent-shoulder")
    rolls = stage.events(PoolRolled)
    stage.play("spot:1")
    assert (haul(stage), stage.events(PoolRolled)) == ([("medicine", 2)], rolls)


def test_those_who_are_smoked_out_are_ambushed():
    stage = do(staged("talent-smoke_out"), "talent-smoke_out")
    stage.play("fight")
    assert stage.last(FightBegan).surprise == "party"


def test_a_trick_in_a_fight_takes_the_action():
    assert not do(staged("talent-bellow"), "talent-bellow").fighter().can_act


@pytest.mark.parametrize(
    ("trick", "expected"),
    [
        ("talent-pipe_bomb", {"foe": 8, "bullets": 3, "user": (3, 4, 4, 4)}),
        ("talent-herbalist", {"medicine": 0, "hours": 2}),
        ("talent-shakedown", {"topic": "turn", "bullets": 6}),
        ("talent-tamer", {"topic": "turn", "twists": [], "food": 4}),
        ("talent-open_door", {"topic": "turn", "people": 50}),
    ],
)
def test_a_trick_that_fails_is_paid_for_and_wins_nothing(trick, expected):
    assert look(do(staged(trick), trick, successes=0), expected) == expected


def test_an_extra_success_teaches_the_one_who_rolled():
    stage = do(staged("talent-herbalist"), "talent-herbalist", successes=2)
    assert LOOKS["experience"](stage) == [1, 0]


def test_a_trick_can_be_done_again_after_its_hours():
    stage = do(staged("talent-long_look"), "talent-long_look")
    stage.wait(23 * HOUR - 1, resting=True)
    assert not stage.offers("trick")
    stage.wait(1)
    assert stage.offers("trick") == ["trick:talent-long_look"]


def test_a_trick_with_no_hours_waits_for_the_next_trip():
    stage = do(
        knowing("item-field_radio", settings={"zone.arc.homecoming": "0"}), "item-field_radio"
    )
    stage.wait(30 * HOUR, resting=True)
    assert not stage.offers("trick")
    lay_out(stage, "barrel", "crate")
    go_in(stage).play("spot:0", "leave_search")
    while not stage.is_home:
        stage.go_home()
    stage.set_out()
    assert stage.offers("trick") == ["trick:item-field_radio"]


@pytest.mark.parametrize(
    ("trick", "lack"),
    [
        ("talent-decoy", lambda stage: stage.stock(bullets=1)),
        ("talent-fair_swap", lambda stage: stage.stock(food=2)),
        ("talent-gossip", lambda stage: stage.world.stores.update({Supply.BULLETS: 5})),
        ("talent-den_maker", lambda stage: destroy_item(stage.world, stage.item("slag"))),
        ("talent-night_nurse", lambda stage: destroy_item(stage.world, stage.item("medicine"))),
        ("talent-herbalist", lambda stage: stage.body().skills.clear()),
        ("talent-long_look", lambda stage: stage.fell(stage.hero)),
        ("item-field_radio", lambda stage: setattr(stage.state("field_radio"), "broken", True)),
        ("item-field_radio", lambda stage: stage.world.survivors[stage.hero].understands.clear()),
    ],
)
def test_a_trick_is_not_offered_to_a_party_that_lacks_what_it_takes(trick, lack):
    stage = staged(trick)
    lack(stage)
    stage.refresh()
    assert not stage.offers("trick")


@pytest.mark.parametrize(
    ("trick", "stage_it"),
    [
        ("talent-false_trail", on_the_way),
        ("talent-leeches", knowing),
        ("talent-hoist", in_a_search),
        ("talent-one_more_look", with_a_haul),
        ("item-flare_gun", meeting("ogre", surprised=True)),
    ],
)
def test_a_trick_is_not_offered_where_it_could_do_nothing(trick, stage_it):
    assert not stage_it(trick).offers("trick")


@pytest.mark.parametrize(
    ("kind", "tricks"),
    [
        ("hound", {"way_round", "tamer"}),
        ("thief", {"way_round", "tamer", "shakedown"}),
        ("talker", {"way_round", "open_door"}),
        ("machine", {"way_round"}),
    ],
)
def test_a_trick_works_only_on_those_whom_it_is_against(kind, tricks):
    known = ("talent-way_round", "talent-tamer", "talent-shakedown", "talent-open_door")
    assert {key.split("-")[1] for key in meeting(kind)(*known).offers("trick:")} == tricks


def test_several_tricks_go_under_a_menu_and_the_last_comes_out_of_it():
    stage = in_a_search("talent-decoy", "item-alarm_clock")
    assert stage.offers("trick") == ["tricks/trick:talent-decoy", "tricks/trick:item-alarm_clock"]
    do(stage, "talent-decoy")
    assert stage.offers("trick") == ["trick:item-alarm_clock"]
