"""What the Zone's forecasts are held to."""

from itertools import islice, takewhile
from typing import NamedTuple

from tests.calibration.judges import Bench, chance, exact, mean
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.events import Alarm
from zero_year.expedition.fight_events import CreaturesMet
from zero_year.expedition.party import name_of
from zero_year.expedition.scenes import SceneEnded, SceneOpened
from zero_year.expedition.trip_events import (
    AllDown,
    CameHome,
    Joined,
    LeftForDead,
    PartyLost,
    SetOut,
)
from zero_year.zone.ark.shower import Showered
from zero_year.zone.body.recovery import ConditionBegan, any_suffering
from zero_year.zone.body.rot import RotGained, RotProtectionRolled, RotShed
from zero_year.zone.body.trauma import (
    BeganDying,
    Broke,
    Died,
    FoeHurt,
    GotUp,
    Saved,
    TraumaHealed,
    TraumaSuffered,
)
from zero_year.zone.checks.backlash import BacklashStruck
from zero_year.zone.checks.effects import RationsChanged
from zero_year.zone.checks.mutations import MutationUsed
from zero_year.zone.checks.pool import PoolPushed, PoolRolled
from zero_year.zone.checks.push import GearBroke, GearWorn
from zero_year.zone.checks.skill_check import ExtrasApplied
from zero_year.zone.fight.armor import ProtectionRolled
from zero_year.zone.fight.defend import DefenceDeclared
from zero_year.zone.fight.ground import GroundUsed
from zero_year.zone.land.hunters import HunterCaughtUp
from zero_year.zone.land.scouting import StuntBought
from zero_year.zone.schema.enums import Cause, PushOrder, Stunt
from zero_year.zone.search.danger import GotAway
from zero_year.zone.search.spots import SpotWorked
from zero_year.zone.state.load import SuppliesGained, SuppliesLost
from zero_year.zone.state.search import Search
from zero_year.zone.story.effects import Delayed
from zero_year.zone.story.goals import GoalLost, GoalMissed, GoalReached
from zero_year.zone.survival.meals import RanShort, RationsUsed, TaintedTaken
from zero_year.zone.survival.weather import ColdBites, WeatherChanged
from zero_year.zone.travel.cross_and_explore import Crossed, Explored, HardGoing

ASIDES = {"push", "group_push", "trigger", "tainted", "scouting_stunt", "stunt", "defend"}
JOURNEYS = {"to", "to_goal", "go_home", "follow_trail", "quick_way", "known_way", "by_lead"}
RESTS = {"rest", "sleep", "rest_up"}
# After these the party no longer does what was forecast, or is no longer the same party.
UPSETS = (
    LeftForDead,
    CreaturesMet,
    SceneOpened,
    Broke,
    Died,
    WeatherChanged,
    MutationUsed,
    TaintedTaken,
)
# These change what a forecast of needs and recovery starts from.
SURPRISES = (*UPSETS, HardGoing, SuppliesGained, SuppliesLost, ColdBites, GotUp, TraumaHealed)
WHATEVER_COMES = ("check", "chance", "backlash", "noise", "comes", "turns", "hunted")
LACKS = {Cause.HUNGER, Cause.THIRST, Cause.SLEEP}


class State(NamedTuple):
    rot: dict  # points, by name
    levels: dict  # of attributes, by person and attribute
    suffering: bool
    night: bool
    staged: bool  # an expedition file has fixed this sector's threat, which no party knows
    turn: int  # of a search
    never_pushes: bool


def state_of(world):
    rot = {name_of(world, who): world.rots[who].points for who in world.members}
    levels = {(who, a): n for who in world.members for a, n in world.bodies[who].now.items()}
    stop = world.stops.get(world.trek.sector)
    staged = stop is not None and not stop.random_threat
    turn = search.turn if (search := world.doing(Search)) else 0
    never = world.orders.push is PushOrder.NEVER
    return State(rot, levels, any_suffering(world), world.is_night(), staged, turn, never)


def carries_on(first, step):
    if step.topic in ASIDES:
        return True
    takes = [fact.details["seconds"] for fact in first.facts if fact.topic == "takes"]
    if step.answer == "halt/go_on":
        return bool(takes) and step.now < first.now + takes[0]
    return first.verb in (*JOURNEYS, "go_on") and step.verb == "cross"


def holds(fact, failed, then):
    """The outcomes of a scene, a spot, a run or the ground are promised on a condition."""
    verb = then.step.verb
    if verb == "run" and failed:
        return not then.all(GotAway)
    if verb == "use_ground" and fact.topic.startswith("effect-"):
        return bool(then.all(GroundUsed))
    if verb not in ("approach", "spot") or fact.topic in WHATEVER_COMES:
        return not failed
    ended = then.first(SceneEnded if verb == "approach" else SpotWorked)
    return ended is not None and ended.won != failed


bench = Bench(holds)
judge = bench.judge


def undisturbed(then, events=UPSETS):
    """Whether the time went by to its end, as it was planned."""
    dusk = then.next.state.night and then.next.topic == "sector"
    halted = then.step.verb in (*JOURNEYS, "go_on") and (dusk or then.all((Alarm, ConditionBegan)))
    hastened = then.all(StuntBought, stunt=Stunt.HASTE)
    ended = then.next.topic in ("sector", "home", "shower")
    return ended and not (halted or hastened or then.all(events))


def as_planned(then):
    """And nothing but the time itself has touched the party."""
    takes = then.fact("takes")
    harms = {hurt.cause for hurt in then.all(TraumaSuffered)}
    return (
        takes is not None
        and takes["seconds"] == then.seconds
        and undisturbed(then, (*SURPRISES, CameHome))
        and harms <= LACKS
    )


# Rolls.


@judge(chance, "check", "chance")
def a_roll_succeeds(shown, then):
    who = {"who": shown["who"]} if "who" in shown else {}
    if rolled := then.first(PoolRolled, skill=shown["skill"], **who):
        yield shown["chance"], rolled.successes > 0


@judge(chance, "hit")
def an_attack_hits(shown, then):
    """Before any push, and after the defence if one was foretold."""
    rolls = then.all(PoolRolled)
    if not rolls:
        return
    attack, parried = rolls[0], 0
    if then.fact("will-defend") is not None or then.step.verb == "defend":
        defences = [roll for roll in rolls if roll.who == attack.against]
        parried = defences[0].successes if defences and attack.successes else 0
    yield shown["chance"], attack.successes > parried


@judge(exact, "hit")
def a_foe_defends_only_when_that_is_foretold(shown, then):
    attack = then.first(PoolRolled)
    if then.step.topic == "turn" and attack and attack.successes:
        before = [event for _, event, _ in then.step.records]
        declared = [e.who for e in before[: before.index(attack)] if type(e) is DefenceDeclared]
        yield then.fact("will-defend") is not None, attack.against in declared


@judge(exact, "deals")
def a_bare_hit_deals(shown, then):
    events = [event for _, event, _ in then.step.records]
    rolled = then.first(PoolRolled)
    if rolled in events[:-1] and rolled.successes == 1:
        hurt = events[events.index(rolled) + 1]
        if isinstance(hurt, FoeHurt | TraumaSuffered) and hurt.left:
            yield (shown["attribute"], shown["amount"]), (hurt.attribute, hurt.amount)


@judge(exact, "protected")
def armor_rolls_its_rating(shown, then):
    attack = then.first(PoolRolled)
    events = [event for _, event, _ in then.step.records]
    if attack in events[:-1]:
        rolled = events[events.index(attack) + 1]
        if isinstance(rolled, ProtectionRolled) and rolled.by == shown["by"]:
            yield shown["rating"], len(rolled.dice)


def _push(then):
    """The push, and what came of it before anybody rolled again."""
    events = [event for _, event, _ in then.records]
    start = events.index(pushed := then.first(PoolPushed))
    after = takewhile(lambda event: not isinstance(event, PoolRolled), events[start + 1 :])
    return pushed, list(after)


def _trauma_of_a_push(then, who):
    pushed = then.first(PoolPushed, who=who)
    hurt = then.first(TraumaSuffered, who=who, cause=Cause.PUSH)
    events = [event for _, event, _ in then.records]
    again = [e for e in events[events.index(pushed) + 1 :] if type(e) is PoolPushed]
    later = [events.index(e) for e in again if e.who == who]
    return hurt if hurt and (not later or events.index(hurt) < later[0]) else None


@judge(chance, "push-success")
def a_push_succeeds(shown, then):
    yield shown["chance"], _push(then)[0].successes > 0


@judge(chance, "push-undone")
def a_push_loses_a_success(shown, then):
    yield shown["chance"], _push(then)[0].successes == 0


@judge(chance, "push-better")
def a_push_adds_a_success(shown, then):
    pushed = _push(then)[0]
    for step in reversed(then.steps[: then.index]):
        for _, event, _ in reversed(step.records):
            if type(event) is PoolRolled and event.who == pushed.who:
                yield shown["chance"], pushed.successes > event.successes
                return


@judge(chance, "push-trauma")
def a_push_hurts(shown, then):
    if not then.all(MutationUsed):
        yield shown["chance"], _trauma_of_a_push(then, _push(then)[0].who) is not None


@judge(exact, "push-certain")
def a_push_hurts_for_certain(shown, then):
    if not then.all(MutationUsed):
        hurt = _trauma_of_a_push(then, _push(then)[0].who)
        yield True, hurt.amount >= shown["amount"] or not hurt.left


@judge(chance, "push-broken")
def a_push_breaks(shown, then):
    if not then.all(MutationUsed):
        hurt = _trauma_of_a_push(then, _push(then)[0].who)
        yield shown["chance"], hurt is not None and not hurt.left


@judge(chance, "push-gear")
def a_push_harms_the_gear(shown, then):
    harmed = [event.item for event in _push(then)[1] if isinstance(event, GearBroke | GearWorn)]
    yield shown["chance"], shown["item"] in harmed


@judge(chance, "push-brief")
def a_push_in_a_group_succeeds_and_hurts(shown, then):
    if not then.all(MutationUsed):
        yield shown["chance"], then.first(PoolPushed, who=shown["who"]).successes > 0
        yield shown["harm"], _trauma_of_a_push(then, shown["who"]) is not None


@judge(chance, "backlash")
def a_mutation_strikes_back(shown, then):
    if len(then.all(MutationUsed)) == 1:
        yield shown["chance"], then.first(BacklashStruck) is not None


# Meetings.


def _met(then):
    """Whether something was met, or None if the walk or the rest was given up before that."""
    if ended := then.timed((CreaturesMet, Crossed, Explored, SceneOpened)):
        at, event = ended[0]
        in_time = then.step.verb not in RESTS or at <= then.fact("takes")["seconds"]
        return in_time and isinstance(event, CreaturesMet)
    return (
        False if then.step.verb in RESTS and then.seconds >= then.fact("takes")["seconds"] else None
    )


@judge(chance, "threat")
def a_threat_is_met(shown, then):
    """Where Rot or a death is foreseen, too many quiet rests are given up for a fair count."""
    hastened = then.all(StuntBought, stunt=Stunt.HASTE)
    benighted = not shown["chance"] and then.all((Broke, HardGoing, WeatherChanged))
    staged = then.step.state.staged and then.step.verb not in RESTS  # a visitor still may come
    hunted = then.all(HunterCaughtUp) or then.fact("hunted")  # which is foretold by itself
    if hastened or benighted or staged or hunted or then.fact("rot") or then.fact("dies"):
        return
    if (met := _met(then)) is not None:
        yield shown["chance"], met


@judge(exact, "will-meet")
def a_known_threat_is_met(shown, then):
    if then.step.topic == "threshold" and then.all((Crossed, Explored)):
        yield shown["creature"], getattr(then.first(CreaturesMet), "creature", None)
    elif then.step.topic == "threshold" and not then.next.state.night:  # which brings prowlers
        for met in then.all(CreaturesMet, creature=shown["creature"]):
            yield shown["count"], met.count


# Time.


@judge(exact, "takes")
def a_stay_or_a_walk_takes(shown, then):
    if not then.fact("new-sectors") and undisturbed(then, (*SURPRISES, TraumaSuffered)):
        # A journey that was under way goes on after a sector has been crossed.
        took = then.timed(Crossed)[0][0] if then.step.verb == "cross" else then.seconds
        yield round(shown["seconds"] / 60), round(took / 60)


@judge(mean(share=0.15), "takes")
def a_journey_over_new_ground_takes_about(shown, then):
    if then.fact("new-sectors") and undisturbed(then):
        yield shown["seconds"] / HOUR, then.seconds / HOUR


@judge(exact, "no-time")
def withdrawing_takes_no_time(shown, then):
    yield 0, then.seconds


@judge(exact, "effect-delay")
def a_scene_delays(shown, then):
    if not then.all(ExtrasApplied) and then.step.verb == "approach":
        yield True, any(d.seconds >= shown["hours"] * HOUR for d in then.all(Delayed))


@judge(mean(rounding=0.5, share=0.25), "trip-days")
def a_trip_takes_about(shown, then):
    records = (record for step in then.later() for record in step.records)
    home = next((event for _, event, _ in records if isinstance(event, CameHome)), None)
    if home and home.achieved:
        yield shown["days"], home.seconds / DAY


@judge(exact, "days-of")
def rations_last(shown, then):
    """The last meal is on the last day, unless some is lost or another mouth joins."""
    for step in then.later():
        if step.verb in ("dump", "dump_heap"):
            return
        for second, event, _ in step.records:
            if isinstance(event, CameHome | PartyLost | SuppliesLost | RationsChanged | Joined):
                return
            if (
                isinstance(event, RationsUsed)
                and event.supply == shown["supply"]
                and not event.left
            ):
                yield True, second - then.step.now >= (shown["days"] - 1) * DAY
                return


@judge(exact, "deadline")
def a_deadline_holds(shown, then):
    set_out = None
    for step in islice(then.later(), 1, None):
        if step.verb == "goal":
            return
        for second, event, _ in step.records:
            set_out = second if isinstance(event, SetOut) else set_out
            if isinstance(event, GoalReached | GoalMissed):
                yield second - set_out < shown["days"] * DAY, isinstance(event, GoalReached)
            if isinstance(event, GoalReached | GoalMissed | GoalLost | CameHome | PartyLost):
                return


@judge(exact, "dies")
def the_dying_die(shown, then):
    who = shown["who"]
    touched = then.all((Saved, TraumaSuffered, TraumaHealed), who=who) or then.all(CameHome)
    if then.seconds > shown["seconds"] and not touched and not then.all(AllDown):
        yield [shown["seconds"]], [at for at, _ in then.timed((Died, LeftForDead), who=who)]


@judge(exact, "takes")
def nobody_dies_unannounced(shown, then):
    foretold = [fact.details["who"] for fact in then.step.facts if fact.topic == "dies"]
    for at, died in then.timed(Died):
        fresh = then.all(BeganDying, who=died.who) or died.cause == Cause.ABANDONED
        if at <= shown["seconds"] and not fresh and not then.all((TraumaSuffered, AllDown)):
            yield True, died.who in foretold


# Needs and recovery.


@judge(exact, "lack-begins")
def a_lack_begins(shown, then):
    if then.seconds > shown["seconds"] and not then.all(SURPRISES):
        began = then.timed(ConditionBegan, condition=shown["lack"])
        yield shown["seconds"], began[0][0] if began else None


@judge(exact, "lack-harms")
def a_lack_harms(shown, then):
    if then.seconds >= shown["seconds"] and not then.all((SuppliesGained, TaintedTaken)):
        harms = then.timed(TraumaSuffered, cause=shown["lack"])
        yield shown["seconds"], harms[0][0] if harms else None


@judge(exact, "lack-breaks", "lack-kills")
def a_lack_fells(shown, then):
    takes = then.fact("takes")
    if takes and then.seconds >= takes["seconds"] and not then.all((SuppliesGained, TaintedTaken)):
        felled = then.all(BeganDying if then.fact("lack-kills") else Broke)
        yield True, set(shown["who"]) <= {event.who for event in felled}


@judge(exact, "takes")
def no_lack_comes_unannounced(shown, then):
    if as_planned(then):
        foretold = {
            f.details["lack"]
            for f in then.step.facts
            if f.topic.startswith("lack-") and "lack" in f.details
        }
        came = {event.condition for event in then.all(ConditionBegan)}
        yield foretold, came | {hurt.cause for hurt in then.all(TraumaSuffered)}


@judge(exact, "meals")
def meals_are_eaten(shown, then):
    if as_planned(then):
        eaten = [sum(e.amount for e in then.all(RationsUsed, supply=s)) for s in ("food", "water")]
        yield [shown["food"], shown["water"]], eaten


@judge(exact, "runs-short")
def a_meal_runs_short(shown, then):
    if as_planned(then):
        yield True, bool(then.all(RanShort, supply=shown["supply"]))


@judge(exact, "too-short")
def a_short_sleep_heals_nothing(shown, then):
    if as_planned(then):
        yield 0, _regained(then)


def _regained(then):
    before, after = then.step.state.levels, then.next.state.levels
    return sum(max(0, after[key] - before[key]) for key in before)


@judge(exact, "recovers")
def a_rest_heals(shown, then):
    if as_planned(then):
        yield shown["points"], _regained(then)


@judge(exact, "blocked")
def a_blocked_rest_does_not_heal_all(shown, then):
    if as_planned(then):
        promised = then.fact("recovers") or {"points": 0, "lost": 1}
        yield promised["points"], _regained(then)


@judge(exact, "cold")
def the_cold_is_checked(shown, then):
    takes = then.fact("takes")
    if takes and takes["seconds"] == then.seconds and undisturbed(then):
        yield shown["checks"], len(then.all(ColdBites))


@judge(exact, "fire")
def a_fire_keeps_the_cold_off(shown, then):
    if undisturbed(then):
        yield [], then.all(ColdBites)


# Rot.


def _points(then, who):
    stopped = sum(event.stopped for event in then.all(RotProtectionRolled, who=who))
    return stopped + len(then.all(RotGained, who=who))


@judge(exact, "rot")
def rot_comes_as_fast_as_shown(shown, then):
    """A part of a point is shown as a whole one."""
    takes = then.fact("takes")
    if takes and takes["seconds"] == then.seconds and not then.all((*UPSETS, AllDown)):
        points = _points(then, next(iter(then.step.state.rot)))
        yield True, points >= shown["points"] - 1
        if shown["sure"] and then.step.verb not in (*JOURNEYS, "go_on", "turn_back"):
            yield True, points <= shown["points"]


@judge(mean(), "rot")
def rot_harms_the_worst_off(shown, then):
    worst = max(then.step.state.rot, key=then.step.state.rot.get)
    gains = then.all(RotGained, who=worst)
    if len(gains) >= shown["points"] and not then.all(RotProtectionRolled):
        yield shown["damage"], sum(gain.damage for gain in gains[: shown["points"]])


@judge(chance, "rot-damage")
def a_tainted_ration_harms(shown, then):
    if gained := then.first(RotGained, who=shown["who"]):
        yield shown["chance"], gained.damage > 0


@judge(exact, "rot-after")
def a_shower_washes(shown, then):
    washed = then.first(Showered, who=shown["who"])
    yield (shown["before"], shown["after"]), (washed.before, washed.after)


# The effects of scenes, artifacts and mutations. A backlash or an extra success may change them.


def _plain(then):
    used = then.step.verb in (
        "approach",
        "use",
        "use_on",
        "mutate",
        "mutate_at",
        "spot",
        "run",
        "use_ground",
    )
    return (
        used and not then.all((BacklashStruck, ExtrasApplied)) and len(then.all(MutationUsed)) < 2
    )


@judge(exact, "effect-harm")
def an_effect_harms(shown, then):
    hurts = then.all((FoeHurt, TraumaSuffered), attribute=shown["attribute"])
    if _plain(then) and not then.all(ProtectionRolled):
        yield True, any(hurt.amount == shown["amount"] or not hurt.left for hurt in hurts)


@judge(exact, "breaks")
def an_effect_breaks(shown, then):
    if _plain(then) and not then.all((MutationUsed, TraumaHealed)):
        yield True, set(shown["who"]) <= {event.who for event in then.all(Broke)}


@judge(exact, "effect-restore")
def an_effect_heals(shown, then):
    if _plain(then) and not then.all(TraumaSuffered):
        healed = then.all(TraumaHealed, attribute=shown["attribute"])
        yield True, any(event.amount == shown["amount"] for event in healed)


@judge(exact, "effect-tend")
def an_effect_saves(shown, then):
    if _plain(then) and then.step.verb != "approach":
        yield True, bool(then.all(Saved))


@judge(exact, "effect-afflict")
def an_effect_afflicts(shown, then):
    if _plain(then) and not then.step.state.suffering:
        yield True, bool(then.all(ConditionBegan, condition=shown["condition"]))


@judge(exact, "effect-taint")
def an_effect_taints(shown, then):
    if _plain(then):
        yield True, any(_points(then, who) >= shown["amount"] for who in then.step.state.rot)


@judge(exact, "effect-cleanse")
def an_effect_cleanses(shown, then):
    shedders = [event.who for event in then.all(RotShed)]
    faded_first = len(set(shedders)) < len(shedders)  # in the hours that the cure took
    if _plain(then) and not then.all(RotGained) and not faded_first:
        held = max(then.step.state.rot.values())
        yield min(shown["amount"], held), max((e.amount for e in then.all(RotShed)), default=0)
