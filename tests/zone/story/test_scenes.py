"""When scenes come, what opens an approach, and what follows from it."""

from tests.zone.staging import Stage, mutant, person
from zero_year.engine.clock import DAY, HOUR
from zero_year.expedition.scenes import SceneEnded, SceneOpened, open_scene
from zero_year.zone.checks.pool import PoolRolled

EVENTFUL = {f"zone.scenes.{key}": "1" for key in ("exploring", "crossing", "known_ground", "camp")}


def in_scene(key, *sheets, **stock):
    stage = Stage(*sheets)
    stage.stock(**stock)
    open_scene(stage.world, key)
    return stage


def opened(stage):
    return [event.scene.key.removeprefix("scene-") for event in stage.events(SceneOpened)]


def test_a_scene_with_one_open_approach_plays_itself():
    assert in_scene("hatch").topic == "sector"


def test_a_skill_opens_an_approach():
    assert in_scene("hatch", person(), person(notice=1)).answers == [
        "approach:leave",
        "approach:pick",
    ]


def test_an_item_opens_an_approach_unless_it_is_broken():
    stage = in_scene("hatch", person(notice=1))
    stage.pack("lever")
    assert "thanks-to" in stage.forecast("approach:prise")
    stage.state("lever").broken = True
    stage.refresh()
    assert "approach:prise" not in stage.answers


def test_a_mutation_opens_an_approach_for_a_point():
    stage = in_scene("hatch", mutant("scorch", notice=1))
    stage.mutant().points = 1
    stage.play("approach:burn")
    assert stage.mutant().points == 0
    open_scene(stage.world, "hatch")
    stage.refresh()
    assert stage.answers == ["approach:leave", "approach:pick"]


def test_a_price_must_be_at_hand_and_is_paid():
    assert "approach:pay" not in in_scene("toll", bullets=2).answers
    stage = in_scene("toll", bullets=3)
    stage.play("approach:pay")
    assert stage.world.supplies["bullets"] == 0


def test_the_best_hand_tries_and_takes_the_loss():
    stage = in_scene("toll", person(), person(force=2))
    assert "else" in stage.forecast("approach:shove")
    stage.play("approach:shove")
    assert not stage.last(SceneEnded).won
    assert [stage.now(who)[0] for who in stage.people] == [4, 2]


def test_a_success_brings_the_prize_and_not_the_loss():
    stage = in_scene("toll")
    stage.dice.successes(1)
    stage.play("approach:shove")
    assert stage.item("bauble")
    assert stage.now() == (4, 4, 4, 4)


def test_the_worst_hand_rolls_what_all_must_manage_and_a_loss_costs_the_price_too():
    stage = in_scene("toll", person(sneak=3), person())
    stage.play("approach:tiptoe")
    assert stage.last(PoolRolled).who.text == "survivor 2"
    assert stage.elapsed == 3 * HOUR


def test_a_sequel_comes_for_certain_once_it_is_due_and_only_once():
    stage = in_scene("toll", bullets=3)
    stage.play("approach:pay", "walk/step:w")
    assert opened(stage) == ["toll"]
    stage.wait(DAY)
    stage.play("walk/step:e", "approach:nod")
    stage.go_home()
    stage.set_out()
    stage.play("walk/step:e")
    assert opened(stage) == ["toll", "reckoning"]


def test_a_sequel_to_a_loss_does_not_follow_a_win():
    for successes, scenes in ((0, ["toll", "reckoning"]), (1, ["toll"])):
        stage = in_scene("toll")
        stage.dice.successes(successes)
        stage.play("approach:shove")
        stage.wait(DAY)
        stage.play("walk/step:w")
        assert opened(stage) == scenes


def test_no_scene_repeats_within_an_expedition():
    stage = Stage(settings=EVENTFUL)
    stage.play("walk/step:w", "approach:leave", "walk/step:e")
    stage.go_home()
    assert opened(stage) == ["toll"]
    stage.set_out()
    stage.play("walk/step:e")
    assert opened(stage) == ["toll", "toll"]


def test_a_scene_keeps_to_its_moment_and_its_light():
    for hour, scenes in ((8, []), (22, ["owl"])):
        stage = Stage(settings=EVENTFUL, hour=hour)
        stage.play("rest")
        assert opened(stage) == scenes
