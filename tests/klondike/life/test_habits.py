"""Each habit of a distortion, and how it is learned."""

from tests.klondike.staging import Stage, giant, person
from zero_year.klondike.hazards.distortion import DistortionEntered
from zero_year.klondike.life.known_dangers import KnownDangers
from zero_year.klondike.life.rehearsal import rehearse
from zero_year.klondike.life.victims import PulledIn
from zero_year.klondike.life.watching import BeatShown, HabitLearned, HabitNoticed


def blows(stage):
    """The rounds in which somebody was struck."""
    return [seconds // 6 for seconds in stage.times(DistortionEntered)]


def test_a_pulse_strikes_on_its_count_and_then_rests():
    stage = Stage(giant())
    stage.living("<..@A.", distortion="ticker")
    stage.wait(29)
    assert blows(stage) == [4, 28]
    assert stage.now() == (24, 24, 6)


def test_the_tiles_that_are_struck_next_are_marked_only_for_a_known_count():
    for known in (True, False):
        stage = Stage()
        stage.living("<@...A.", distortion="ticker", known=known)
        marked = []
        for _ in range(4):
            marked.append(stage.game.view.site().visit.threatened)
            stage.wait(1)
        assert marked == ([{(6, 1)}] * 3 + [{(5, 1), (6, 1), (7, 1)}] if known else [set()] * 4)


def test_a_pillar_is_shelter_from_a_beat():
    stage = Stage()
    stage.living("<.....", ".@#A..", "......", distortion="drain")
    stage.wait(5)
    assert blows(stage) == []


def test_a_drifter_goes_to_and_fro_and_takes_a_round_to_turn():
    stage = Stage()
    (one,) = stage.living("<@.......", "....A....", distortion="pacer").distortions
    xs = []
    for _ in range(12):
        stage.wait(1)
        xs.append(one.at[0])
    assert xs == [6, 7, 8, 8, 7, 6, 5, 4, 3, 2, 2, 3]


def test_a_pull_drags_in_the_light_and_leaves_the_heavy():
    light, heavy = Stage(giant()), Stage(giant("boiler_plate"))
    heavy.pack("anvil", heavy.hero)
    for stage in (light, heavy):
        stage.living("<..@.A..", distortion="drain")
        stage.wait(2)
    assert light.at == (6, 1) and light.events(PulledIn) and blows(light) == [2]
    assert heavy.at == (4, 1) and blows(heavy) == []


def test_a_follower_goes_to_a_thrown_bolt_and_later_goes_home():
    stage = Stage()
    stage.stock(bolt=1)
    (one,) = stage.living("<@.........A", distortion="snoop").distortions
    stage.play("throw_at/throw:bolt:8:1")
    stage.wait(4)
    assert one.at == (8, 1)
    stage.wait(10)
    assert one.at == (12, 1) and blows(stage) == []


def test_a_follower_comes_for_footsteps():
    stage = Stage(giant())
    stage.living("<@..A", distortion="snoop")
    stage.play(stage.offers("walk/step:e")[0])
    stage.wait(2)
    assert len(blows(stage)) == 1


def test_a_grower_gains_a_metre_on_each_count_up_to_its_reach():
    near, far = Stage(giant()), Stage(giant())
    near.living("<..@.A", distortion="bloom")
    far.living("<.@..A", distortion="bloom")
    for stage in (near, far):
        stage.wait(25)
    assert (blows(near), blows(far)) == ([10], [])


def corridor(*people):
    stage = Stage(*people)
    stage.stock(bolt=3)
    stage.living("<.@.....$", "#####A###", distortion="ticker", known=False)
    return stage


def test_watching_teaches_the_count_and_the_walk_is_then_timed():
    stage = corridor()
    assert stage.events(HabitNoticed) and not stage.offers("fetch")
    rounds = stage.forecast("watch")["rounds"]["rounds"]
    stage.play("watch")
    assert stage.elapsed == rounds * 6 == 7 * 6 and stage.last(HabitLearned).period == 4
    stage.play("fetch", "go_out")
    assert stage.topic == "place" and blows(stage) == [] and stage.thing("brick")


def test_science_shortens_the_watch():
    assert corridor(person(science=3)).forecast("watch")["rounds"]["rounds"] == 4


def test_a_bolt_shows_one_beat_and_no_more():
    stage = corridor()
    stage.play("throws/throw:bolt")
    beat, shown = stage.last(BeatShown).rounds, []
    for _ in range(beat + 1):
        shown.append(len(stage.game.view.site().visit.threatened))
        stage.wait(1)
    assert shown == [0] * (beat - 1) + [3, 0]


def test_a_step_into_a_coming_blow_is_asked_about_first():
    stage = Stage()
    stage.living("<@.A.", distortion="ticker")
    stage.wait(3)
    assert stage.offers("walk/step:e") == ["walk/step:e/step_in"]
    assert stage.forecast("step_in")["will-strike"]["mean"] == 10.5


def test_a_walk_foresees_the_follower_that_a_ringing_find_will_call():
    stage = Stage(giant())
    stage.living("<@.......A", distortion="snoop")
    known, kinds = KnownDangers(stage.world, stage.hero), stage.world.content.items
    path = [(3, 1), (3, 1), *[(4, 1)] * 9]
    assert rehearse(known, path, 1, kinds["brick"]).struck == ()
    assert rehearse(known, path, 1, kinds["lodestar"]).struck == ("snoop",)
