"""The exodus: from the open gate, through the crises, to the campaign's end."""

import pytest

from tests.zone.sagas import (
    CONTENT,
    DEEDS,
    answer_scene,
    assert_sayable,
    assert_scene_is_sayable,
    meet_conditions,
    open_the_gate,
    out,
    saga,
    scene_key,
    scout,
)
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.clock import DAY
from zero_year.expedition.scenes import SceneOpened
from zero_year.storage.recording import Recording
from zero_year.storage.saves import read_save
from zero_year.text.narrator import narrator_for
from zero_year.text.option_rows import rows_of, safe_default
from zero_year.text.tone import Tone
from zero_year.text.voice import voice_for
from zero_year.zone.ark.exodus import RULE, WagonsCame, WagonsOverrun, WagonsRanShort
from zero_year.zone.schema.enums import Cue, Supply
from zero_year.zone.state.activities import Exodus
from zero_year.zone.story.landmarks import LampLit

EVENTFUL = (Cue.LAIR, Cue.HUNTER, Cue.WOUND, Cue.NEED_MISSED, Cue.SKIPPED, Cue.FORD, Cue.KEPT)


def ready(*cues, people=50, **staging):
    """A party with a past, at home, with the gate open."""
    stage = saga(**staging)
    for cue in cues:
        DEEDS[cue](stage)
    stage.world.ark.people = people
    return open_the_gate(stage)


def on_the_road(*cues, draw=0, **staging):
    """At the first crisis. With no past, that is the open night, and the next is at the gate."""
    stage = ready(*cues, **staging)
    stage.dice.fix(RULE, draw)
    stage.play("lead_out")
    return stage


def to_the_end(stage):
    while stage.game.question:
        answer_scene(stage)
    return stage


def crises_met(stage):
    return [event.scene.key.removeprefix("scene-") for event in stage.events(SceneOpened)]


def leave_only(stage, *, spare):
    stage.world.ark.people = stage.game.view.wagons().fewest + spare
    stage.refresh()


def take_the_last_step(rules):
    stage = saga(scout(scouting=1), settings={"zone.rules": rules})
    world = stage.world
    del world.ark.trail[:-1]
    world.ark.level, gate = 9, world.landmarks[stage.gate]
    gate.hidden, gate.step = False, len(CONTENT.landmarks["gate"].steps) - 1
    world.move_to(out(stage, 11))
    stage.dice.successes(1)
    stage.play("step:e", "explore")
    if rules == "campaign":
        stage.play("spot:0")  # the heart
    answer_scene(stage)
    return stage


def test_opening_the_gate_sends_the_party_home_to_lead_the_people_out():
    stage = take_the_last_step("campaign")
    while stage.topic != "home":
        stage.play(stage.answers[0])
    assert stage.events(LampLit)
    assert stage.game.view.outlook().leaving
    assert "lead_out" in stage.answers
    assert not stage.offers("set_out") + stage.offers("goal:")


def test_table_rules_have_no_exodus():
    stage = take_the_last_step("table")
    assert (stage.game.ending, stage.events(LampLit)) == ("won", [])


def test_the_forecast_says_how_many_must_get_through_and_how_long_the_stores_last():
    stage = ready(people=33, settings={"zone.arc.wagons_hold": "200"})
    facts = [fact.details for fact in stage.game.question.find("lead_out").forecast()]
    assert facts == [
        {"people": 33, "fewest": 20},
        {"supply": Supply.FOOD, "days": 33},
        {"supply": Supply.WATER, "days": 33},
    ]
    stage.play("lead_out")
    assert stage.game.view.wagons().fewest == 20


@pytest.mark.parametrize(("draw", "count"), [(0, 5), (0.5, 6), (0.999, 7)])
def test_five_to_seven_crises_come_a_day_apart_and_the_last_is_at_the_gate(draw, count):
    stage = to_the_end(on_the_road(*EVENTFUL, draw=draw, people=200))
    crises, days = [CONTENT.crises[key] for key in crises_met(stage)], stage.times(WagonsCame)
    assert [crisis.last for crisis in crises] == [False] * (count - 1) + [True]
    assert len({crisis.cue for crisis in crises}) == count
    assert days == [days[0] + day * DAY for day in range(count)]
    assert (stage.world.trek.sector, stage.game.ending) == (stage.gate, "won")


def planned(stage):
    return [each.scene for each in stage.world.doing(Exodus).stages]


@pytest.mark.parametrize("key", CONTENT.crises)
def test_every_crisis_can_come_and_be_said(key):
    for draw in (0, 0.5, 0.999):
        stage = saga()
        subject = meet_conditions(stage, CONTENT.crises[key])
        stage.dice.fix(RULE, draw)
        open_the_gate(stage).play("lead_out")
        if key in planned(stage):
            break
    assert key in planned(stage)
    while scene_key(stage) != key:
        answer_scene(stage)
    assert stage.game.view.scene()[1].subject == subject
    assert_scene_is_sayable(stage)


@pytest.mark.parametrize(("spare", "ending"), [(3, ""), (2, "scattered")])
def test_the_wagons_scatter_when_too_few_are_left_and_it_is_foretold(spare, ending):
    stage = on_the_road()
    leave_only(stage, spare=spare)
    assert stage.forecast("approach:march").get("scatters") == ({"sure": True} if ending else None)
    stage.play("approach:march")
    assert stage.game.ending == ending


@pytest.mark.parametrize(("successes", "ending"), [(1, "won"), (0, "scattered")])
def test_a_check_at_the_gate_can_still_scatter_them(successes, ending):
    stage = on_the_road(people=20)
    stage.play("approach:march")
    leave_only(stage, spare=1)
    assert stage.forecast("approach:creep")["scatters"] == {"sure": False}
    stage.dice.successes(successes)
    stage.play("approach:creep")
    assert (stage.world.trek.sector, stage.game.ending) == (stage.gate, ending)


def in_battle():
    stage = on_the_road(Cue.LAIR)
    battle = stage.forecast("approach:fight")["battle"]
    assert (battle["creature"].key, battle["count"], battle["people"]) == ("creature-ghoul", 2, 4)
    stage.play("approach:fight")
    assert len(stage.world.creatures) == 2
    return stage


@pytest.mark.parametrize(("spare", "warning"), [(4, None), (3, {"sure": False})])
def test_a_battle_that_could_scatter_them_says_so(spare, warning):
    stage = on_the_road(Cue.LAIR)
    leave_only(stage, spare=spare)
    assert stage.forecast("approach:fight").get("scatters") == warning


def test_the_next_days_famine_is_counted_in_the_warning():
    stage = on_the_road()
    stage.world.stores[Supply.FOOD] = 0
    leave_only(stage, spare=3)
    assert stage.forecast("approach:march")["scatters"] == {"sure": True}
    stage.play("approach:march")
    assert stage.game.ending == "scattered"


def test_spending_the_food_of_the_days_ahead_is_foretold_in_lives():
    stage = on_the_road(Cue.LAIR)
    stage.world.stores[Supply.FOOD] = 20
    stage.refresh()
    (key,) = (key for key in stage.answers if "goes-short" in stage.forecast(key))
    foretold = stage.forecast(key)["goes-short"]["people"]
    stage.play(key)
    assert len(to_the_end(stage).events(WagonsRanShort)) == foretold == 2


@pytest.mark.parametrize(("efforts", "again"), [(1, False), (2, True)])
def test_works_answer_only_as_many_crises_as_the_people_have_efforts(efforts, again):
    stage = ready(Cue.LAIR, settings={"zone.arc.efforts": str(efforts)})
    stage.world.saga.works += ["ram", "kennel"]
    stage.dice.fix(RULE, 0)
    stage.play("lead_out")
    assert stage.forecast("approach:ram")["effort"]["left"] == efforts
    stage.play("approach:ram")
    assert ("approach:dogs" in stage.answers) == again


def test_the_wagons_take_only_what_they_hold():
    stage = ready(settings={"zone.arc.wagons_hold": "30"})
    stage.world.stores.update({Supply.FOOD: 90, Supply.WATER: 90, Supply.BULLETS: 90})
    stage.world.supplies.update(dict.fromkeys(Supply, 0))
    stage.refresh()
    assert stage.forecast("lead_out")["days-of"]["days"] == 10
    stage.play("lead_out")
    stores = stage.world.stores
    assert (stores[Supply.FOOD], stores[Supply.WATER], stores[Supply.BULLETS]) == (27, 27, 30)


def test_the_highlight_never_starts_on_certain_defeat():
    stage = on_the_road(people=20)
    stage.play("approach:march")
    stage.world.stores[Supply.BULLETS] = 0
    leave_only(stage, spare=1)
    options = list(stage.game.question.options)
    rows = rows_of(voice_for("en"), narrator_for("zone"), options)
    assert [option.key for option in options] == ["approach:run", "approach:creep"]
    assert safe_default(rows, from_tone=Tone.SLIGHT) == 1


def test_a_battle_that_is_won_costs_nobody():
    stage = in_battle()
    for foe in list(stage.world.creatures):
        stage.fell(foe, "strength")
    stage.refresh()
    assert (scene_key(stage), stage.game.view.wagons().people) == ("x_open_night", 50)
    assert not stage.events(WagonsOverrun)


def test_a_battle_that_is_lost_costs_the_people_that_were_foretold():
    stage = in_battle()
    for who in stage.people:
        stage.fell(who)
    stage.refresh()
    assert "fight-lost" in [entry.topic for entry in stage.game.chronicle]
    assert (scene_key(stage), stage.game.view.wagons().people) == ("x_open_night", 46)
    assert len(stage.events(WagonsOverrun)) == 1


@pytest.mark.parametrize("supply", [Supply.FOOD, Supply.WATER])
@pytest.mark.parametrize(("stored", "deaths"), [(3, 0), (2, 1)])
def test_a_day_on_which_the_stores_run_short_costs_a_life(supply, stored, deaths):
    stage = ready()
    stage.world.stores[supply], stage.world.supplies[supply] = stored, 0
    stage.play("lead_out")
    assert len(stage.events(WagonsRanShort)) == deaths
    assert (stage.game.view.wagons().people, stage.world.stores[supply]) == (50 - deaths, 0)


def test_the_exodus_is_lost_with_the_party_though_others_could_take_its_place():
    stage = on_the_road()
    stage.reserve(scout())
    stage.lose_party()
    assert (stage.game.ending, stage.game.chronicle[-1].topic) == ("scattered", "party-lost")


def test_a_save_in_the_middle_resumes_at_the_same_question(tmp_path):
    setup = make_setup("zone", "1")
    world = new_world(setup)
    world.saga.gate = world.ark.trail[-1]
    world.ark.trail.clear()
    played = Recording(setup, world)
    played.choose("lead_out")
    played.choose(played.game.question.answers()[0])
    (path := tmp_path / "save.json").write_text(played.to_json(), "utf-8")
    resumed = Recording.resume(read_save(path))
    assert (resumed.rewound, resumed.game.view.wagons().stage) == (False, 2)
    while played.game.question:
        assert resumed.game.question.answers() == played.game.question.answers()
        assert resumed.game.view.scene() == played.game.view.scene()
        for recording in (played, resumed):
            recording.choose(recording.game.question.answers()[0])
    assert resumed.digest() == played.digest()


@pytest.mark.parametrize(
    ("people", "ending", "left", "scored"), [(50, "won", 40, 40), (20, "scattered", 10, None)]
)
def test_the_chronicle_and_the_score_tell_how_many_got_through(people, ending, left, scored):
    game = to_the_end(on_the_road(people=people)).game
    entries = game.chronicle[-4:]
    assert [entry.topic for entry in entries] == ["exodus", "crisis", "crisis", f"exodus-{ending}"]
    assert entries[-1].numbers == {"people": left, "set_out": people}
    merits = {merit.what: merit.count for merit in game.view.merits()}
    assert (merits.get("person"), merits.get("spare_day")) == (scored, None)
    assert_sayable(lambda voice: map(voice.entry, entries))
