"""What the forecasts of a living site are held to."""

from tests.calibration.judges import Bench, chance, exact, mean
from tests.calibration.klondike import holds
from zero_year.engine.clock import ROUND
from zero_year.engine.events import Alarm
from zero_year.engine.words import named
from zero_year.expedition.fight_events import FightBegan
from zero_year.expedition.trip_events import ItemFound, LeftForDead
from zero_year.klondike.body.damage import BeastFell, DamageTaken, PassedOut, Perished
from zero_year.klondike.body.radiation import Irradiated
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.hazards.distortion import DistortionEntered
from zero_year.klondike.hazards.fall import Fell
from zero_year.klondike.hazards.fire import BeastAlight, CaughtFire
from zero_year.klondike.life.noise import BeastDrawn, BeastRoused
from zero_year.klondike.life.quickening import HeartQuickened
from zero_year.klondike.life.surge import SurgeDue, SurgePassed
from zero_year.klondike.life.victims import GasFlashed
from zero_year.klondike.life.watching import BeatShown, HabitLearned, HabitNoticed
from zero_year.klondike.life.weight import FindLost, FloorGaveWay
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.site.entrance import CameOut
from zero_year.klondike.site.rounds import DangerSighted, DosimeterTicks
from zero_year.klondike.visit.missiles import BaitTaken, DistortionFed, FireDoused, Thrown
from zero_year.klondike.visit.walking import BrokeOff

bench = Bench(holds)
judge = bench.judge
DOWN = PassedOut, Perished, LeftForDead
NEWS = DangerSighted, HabitNoticed, BeastRoused, FightBegan, DosimeterTicks


def _is_undisturbed(then):
    return not then.all((Alarm, BrokeOff, SurgePassed, DamageTaken, FightBegan, *DOWN))


def _was_walked(then):
    """Whether a walk was played to its end, whatever befell it."""
    rounds = then.fact("rounds")
    return rounds is not None and then.seconds >= rounds["rounds"] * ROUND


# The clock.


@judge(exact, "rounds")
def a_walk_takes_its_rounds(shown, then):
    if _is_undisturbed(then):
        yield shown["rounds"], then.seconds // ROUND


@judge(mean(rounding=1, share=0.35), "about-rounds")
def a_way_into_the_unseen_takes_about(shown, then):
    """If nothing has to be done on the way but walking."""
    ends = then.all(ItemFound) or then.all(CameOut) or then.step.verb in ("risk", "throw")
    if (
        ends
        and _is_undisturbed(then)
        and then.next.details.get("what") != then.step.details.get("what", 0)
    ):
        yield shown["rounds"], then.seconds // ROUND


@judge(exact, "spare")
def the_way_out_leaves_its_rounds_to_spare(shown, then):
    if then.step.verb == "go_out" and then.all(CameOut) and then.next.state.rounds_left is not None:
        yield shown["rounds"], then.next.state.rounds_left


@judge(mean(rounding=2, share=0.05), "spare")
def a_find_and_the_way_out_leave_about(shown, then):
    leaves = then.next.verb == "go_out" and _is_undisturbed(then) and then.step.verb == "fetch"
    spare = next((fact.details for fact in then.next.facts if fact.topic == "spare"), None)
    if leaves and spare and shown["rounds"] > 0:
        yield shown["rounds"], spare["rounds"]


@judge(mean(rounding=0.5), "overstay")
def the_surge_gives_its_dose(shown, then):
    if then.step.verb == "go_out" and then.all(CameOut):
        doses = [event for _, event, rules in then.records if "klondike.surge" in rules]
        yield shown["dose"], sum(max(e.gains) for e in doses if isinstance(e, Irradiated))


@judge(mean(share=0.6), "may-attack")
def an_awake_creature_often_attacks(shown, then):
    yield 1, bool(then.all(FightBegan))


@judge(exact, "clock-runs")
def going_in_again_leaves(shown, then):
    if then.next.verb == "send_in":
        dues = [event for _, event, _ in then.next.records if isinstance(event, SurgeDue)]
        yield [shown["rounds"]], [due.rounds for due in dues]


@judge(exact, "quickens")
def lifting_the_lodestar_shortens_the_clock(shown, then):
    for quickened in then.all(HeartQuickened):
        yield True, quickened.rounds <= shown["rounds"]


# Harm.


def _blow(then, cause):
    """The first damage after an event, and whether it felled someone who was unhurt till then."""
    events = [event for _, event, _ in then.records]
    for n, event in enumerate(events):
        if isinstance(event, DamageTaken) and event.who == then.step.state.walker:
            if event.cause is cause:
                return event.amount, any(isinstance(e, DOWN) for e in events[n + 1 : n + 2])
            return None
    return None


@judge(exact, "will-strike")
def a_foretold_blow_falls(shown, then):
    if _was_walked(then) and not then.all(NEWS):
        yield True, bool(then.all(DistortionEntered, distortion=shown["what"]))


@judge(exact, "rounds")
def no_harm_comes_unannounced(shown, then):
    shown = {fact.topic for fact in then.step.facts}
    if shown.isdisjoint(("will-strike", "may-strike", "untested")) and not then.all(NEWS):
        yield [], then.all(DistortionEntered, who=then.step.state.walker)


def _one_distortion(shown, then):
    entered = then.first(DistortionEntered, who=then.step.state.walker)
    if entered and entered.distortion == shown.get("what", entered.distortion):
        return _blow(then, Cause.DISTORTION)
    return None


@judge(mean(), "will-strike", "may-strike")
def a_blow_does_its_harm(shown, then):
    if blow := _one_distortion(shown, then):
        yield shown["mean"], blow[0]


@judge(chance, "will-strike", "may-strike")
def a_blow_fells(shown, then):
    if blow := _one_distortion(shown, then):
        yield shown["out"], blow[1]


@judge(mean(share=0.2), "untested")
def an_untested_sign_harms_as_a_usual_one(shown, then):
    if blow := _one_distortion(shown, then):
        yield shown["mean"], blow[0]


@judge(mean(), "flash")
def a_flash_burns(shown, then):
    if then.all(GasFlashed) and (blow := _blow(then, Cause.FIRE)):
        yield shown["mean"], blow[0]


@judge(mean(), "gives-way")
def a_floor_gives_way(shown, then):
    if then.all(FloorGaveWay) and (fell := then.first(Fell)) and fell.metres == shown["metres"]:
        yield shown["mean"], (_blow(then, Cause.FALL) or (0,))[0]


@judge(mean(), "short-of-air")
def a_lack_of_air_harms(shown, then):
    hurts = then.all(DamageTaken, who=then.step.state.walker)
    of_air = all(hurt.cause in (Cause.SUFFOCATION, Cause.GAS) for hurt in hurts)
    if of_air and (_was_walked(then) or then.all(DOWN)) and not then.all(NEWS):
        yield shown["mean"], sum(hurt.amount for hurt in hurts)


@judge(exact, "airless")
def a_breath_that_is_long_enough_lasts(shown, then):
    if then.fact("short-of-air") is None and not then.all((*NEWS, DistortionEntered, Fell)):
        yield (
            [],
            [
                h
                for h in then.all(DamageTaken, who=then.step.state.walker)
                if h.cause in (Cause.SUFFOCATION, Cause.GAS)
            ],
        )


@judge(exact, "filter")
def a_filter_wears_as_shown(shown, then):
    if _was_walked(then) and not then.all((*NEWS, DamageTaken)):
        yield shown["rounds"], then.next.state.wear - then.step.state.wear


@judge(chance, "slips-past")
def a_sleeper_is_slipped_past(shown, then):
    sleepers = [fact for fact in then.step.facts if fact.topic == "slips-past"]
    rolled = then.first(CheckRolled, what=named("skill", "stealth"))
    if rolled and len(sleepers) == 1 and not then.all((DamageTaken, DangerSighted, ItemFound)):
        yield shown["chance"], rolled.success


@judge(exact, "makes-heavy")
def a_find_makes_heavy(shown, then):
    if then.step.verb == "fetch" and _is_undisturbed(then):
        yield True, then.next.state.heavy


@judge(exact, "learns")
def a_watch_teaches_the_count(shown, then):
    if _is_undisturbed(then):
        yield True, bool(then.all(HabitLearned, distortion=then.step.details["what"]))


# Throws.

RESULTS = {
    "feeds": DistortionFed,
    "douses": FireDoused,
    "baits": BaitTaken,
    "shows-beat": BeatShown,
    "lost-below": FindLost,
}


def _comes_of_a_throw(topic, result):
    def a_throw_does_as_shown(shown, then):
        if then.all(Thrown):
            yield True, bool(then.all(result))

    judge(exact, topic)(a_throw_does_as_shown)


for pair in RESULTS.items():
    _comes_of_a_throw(*pair)


@judge(chance, "throw-hits")
def a_throw_hits(shown, then):
    if then.all(Thrown) and not then.all(NEWS[:2]) and then.fact("rounds") in (None, {"rounds": 1}):
        rolled = then.first(CheckRolled, what=named("skill", "athletics"))
        yield shown["chance"], rolled is None or rolled.success


@judge(exact, "draws")
def a_noise_draws_the_creatures_that_were_named(shown, then):
    creatures = {who for who in shown["who"] if who.key.startswith("creature-")}
    if creatures and then.fact("rounds") in (None, {"rounds": 1}) and then.all(Thrown):
        yield True, creatures <= {drawn.who for drawn in then.all(BeastDrawn)}


def _soon(then, kind):
    """A fire takes its time, so the events of a few more choices count, if those are waits."""
    events = then.all(kind)
    for step in list(then.later())[1:12]:
        if step.verb != "stand_still":
            return events or None
        events += [event for _, event, _ in step.records if isinstance(event, kind)]
    return events


@judge(exact, "clears-gas")
def a_flare_burns_off_the_gas(shown, then):
    if then.all(Thrown) and (flashes := _soon(then, GasFlashed)) is not None:
        yield True, bool(flashes)


@judge(exact, "ruins")
def a_fire_ruins_what_was_named(shown, then):
    if then.all(Thrown) and (lost := _soon(then, FindLost | DistortionFed)) is not None:
        yield True, bool(lost)


@judge(exact, "scorches", "own-fire")
def a_fire_catches_whoever_stays_in_its_way(shown, then):
    burnt = _soon(then, CaughtFire | BeastAlight | BeastFell | GasFlashed | FightBegan)
    if then.all(Thrown) and burnt is not None:
        yield True, bool(burnt)
