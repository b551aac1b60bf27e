"""What the Klondike's forecasts are held to."""

from collections import Counter
from itertools import chain, takewhile
from typing import NamedTuple

from tests.calibration.judges import Bench, chance, exact, mean
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.events import Alarm
from zero_year.engine.words import named
from zero_year.expedition.fight_events import CreaturesMet, FightBegan
from zero_year.expedition.party import name_of
from zero_year.expedition.scenes import SceneEnded, SceneOpened
from zero_year.expedition.trip_events import (
    CameHome,
    ItemFound,
    ItemGiven,
    ItemLeft,
    ItemTaken,
    Joined,
    LeftForDead,
    PartyLost,
    RestBegan,
)
from zero_year.klondike.body.damage import BeastFell, DamageTaken, PassedOut, Perished
from zero_year.klondike.body.fatigue import Fatigued
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.body.radiation import (
    GRAVE,
    ArtifactGlows,
    BandEntered,
    Irradiated,
    RadiationStopped,
)
from zero_year.klondike.camp.clinic import Treated
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.hazards.breath import BreathHeld
from zero_year.klondike.hazards.distortion import DistortionEntered
from zero_year.klondike.hazards.fall import Fell
from zero_year.klondike.hazards.fire import CaughtFire
from zero_year.klondike.land.routes import RoutesCharted
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.site.entrance import CameOut
from zero_year.klondike.site.jump import Jumped
from zero_year.klondike.site.rounds import DangerSighted, DosimeterTicks, SignRead
from zero_year.klondike.state.floor.plan import people_inside
from zero_year.klondike.state.stock import GoodsChanged, MoneyChanged
from zero_year.klondike.story.debt import DebtCalledIn, DebtDeferred, DebtPaid, PaymentMissed
from zero_year.klondike.survival.needs import SuppliesUsed, WentWithout
from zero_year.klondike.travel.journeys import Arrived, RouteRolled
from zero_year.klondike.travel.traps import TrapMet

STAYS = {"make_camp", "nap", "vigil", "rest_day", "wait", "treat"}
JOURNEYS = {"route", "to_goal", "to_second", "other_way", "go_home"}
# After these the crew no longer does what was forecast, or is no longer the same crew.
UPSETS = (CreaturesMet, SceneOpened, TrapMet, PassedOut, Perished, DebtCalledIn, LeftForDead)


class State(NamedTuple):
    doses: dict  # by name
    tired: set
    away: bool
    # The rest is about a living site.
    rounds_left: int | None
    walker: object  # the name of whoever is inside
    heavy: bool
    wear: int  # of all the filters


def state_of(world):
    people = {name_of(world, who): world.prospectors[who] for who in world.members}
    doses = {name: one.dose for name, one in people.items()}
    tired = {name for name, one in people.items() if one.fatigue}
    inside = [who for who in people_inside(world) if world.life and who in world.standing]
    return State(
        *(doses, tired, world.march.away, rounds_left(world)),
        walker=name_of(world, inside[0]) if inside else None,
        heavy=any(is_heavy(world, who) for who in inside),
        wear=sum(item.wear for item in world.items.values()),
    )


def carries_on(first, step):
    """A journey goes on through its nights."""
    return first.verb in JOURNEYS and step.answer in ("midway/make_camp", "midway/go_on")


def holds(fact, failed, then):
    """What a scene or a jump brings is promised on a condition."""
    if then.step.verb == "approach" and fact.topic != "check":
        ended = then.first(SceneEnded)
        return ended is not None and ended.won != failed
    return not failed or any(not rolled.success for rolled in then.all(CheckRolled)[:1])


bench = Bench(holds)
judge = bench.judge


def as_planned(then):
    """Whether a stay or a stretch of walking went by to its end, and no more."""
    takes = then.fact("takes")
    return takes is not None and takes["seconds"] == then.seconds and not then.all(UPSETS)


# Rolls.


@judge(chance, "check", "chance")
def a_roll_succeeds(shown, then):
    who = {"who": shown["who"]} if "who" in shown else {}
    if then.step.verb != "pick" and (rolled := then.first(CheckRolled, what=shown["skill"], **who)):
        yield shown["chance"], rolled.success


@judge(chance, "hit")
def an_attack_hits(shown, then):
    yield shown["chance"], then.first(CheckRolled).success


@judge(chance, "burns")
def fire_is_put_out(shown, then):
    if then.all(CaughtFire):
        for step in then.later():
            rolls = [event for _, event, _ in step.records if type(event) is CheckRolled]
            if step.verb == "roll_about" or step.topic != "site":
                return
            if rolls:
                yield shown["chance"], rolls[0].success
                return


@judge(chance, "long-jump")
def the_longest_jump_is_made(shown, then):
    """By one who has neither picked anything up nor been hurt since going in."""
    if then.step.verb == "send_in":
        steps = takewhile(
            lambda step: step.verb not in ("fetch", "take", "drag", "flee"), then.later()
        )
        events = (event for step in steps for _, event, _ in step.records)
        for event in events:
            if isinstance(event, CameOut | DamageTaken | ItemTaken | ItemFound | Fatigued):
                return
            if isinstance(event, CheckRolled) and event.what == named("skill", "athletics"):
                yield shown["chance"], event.success
                return


# Harm.


def _harm(then):
    """The damage that an attack or a danger did, and whether it felled. None after a miss."""
    events = [event for _, event, _ in then.records]
    if then.fact("hit"):
        dealt = events[events.index(rolled := then.first(CheckRolled)) + 1 :][:2]
        return (dealt[0].amount, BeastFell in map(type, dealt)) if rolled.success else None
    if then.fact("maybe-distortion") is not None and not then.all(DistortionEntered):
        return None
    if then.all((FightBegan, DangerSighted)) or len(then.all(DistortionEntered)) > 1:
        return None
    if then.step.verb == "risk" and not then.all((DistortionEntered, Fell, Jumped, BreathHeld)):
        return None  # something stopped the walk to the edge
    walker = then.first((DistortionEntered, Fell, Jumped, BreathHeld)) or then.first(DamageTaken)
    taken = then.all(DamageTaken, who=walker.who) if walker else []
    if taken and then.all(DistortionEntered):
        taken = taken[:1]  # what else it does is forecast apart
    elif any(hurt.cause in (Cause.FIRE, Cause.RADIATION) for hurt in taken):
        return None
    after = [events[events.index(hurt) + 1 :][:1] for hurt in taken]
    felled = any(isinstance(e, PassedOut | Perished | LeftForDead) for e in chain(*after))
    return sum(hurt.amount for hurt in taken), felled


@judge(mean(), "harm")
def harm_is_done(shown, then):
    if (harm := _harm(then)) and then.fact("in-and-out") is None:
        yield shown["mean"], harm[0]


@judge(chance, "harm")
def harm_fells(shown, then):
    """Of a distortion that nobody has seen, the figures are those of a usual one."""
    guess = then.fact("maybe-distortion") is not None and not 0 < shown["out"] < 1
    if (harm := _harm(then)) and then.fact("in-and-out") is None and not guess:
        yield shown["out"], harm[1]


@judge(mean(share=0.1), "in-and-out")
def the_way_into_a_ring_is_half_its_harm(shown, then):
    if harm := _harm(then):
        yield then.fact("harm")["mean"] / 2, harm[0]


@judge(exact, "falls", "plunges")
def a_fall_is_as_deep(shown, then):
    if then.all(Jumped) or then.all(Fell):
        yield shown["metres"], then.first(Fell).metres


@judge(exact, "breath")
def a_breath_lasts(shown, then):
    held = then.first(BreathHeld)
    if held and shown["rounds"] and not then.all((FightBegan, DangerSighted, Perished)):
        metres = then.step.details.get("metres") or then.step.details["deed"].details["metres"]
        yield metres > shown["rounds"], bool(then.all(DamageTaken, who=held.who))


@judge(exact, "effect-hurt", "effect-gas")
def an_effect_rolls_its_dice(shown, then):
    if then.step.verb == "approach":
        yield True, any(len(hurt.dice) == shown["dice"] for hurt in then.all(DamageTaken))


@judge(exact, "effect-ignite")
def an_effect_sets_alight(shown, then):
    hurt = then.all(DistortionEntered) and (blow := then.first(DamageTaken)) and blow.amount
    if hurt and not then.all((PassedOut, Perished, LeftForDead)):
        yield True, bool(then.all(CaughtFire))


@judge(exact, "effect-distort")
def an_effect_is_a_distortion(shown, then):
    yield shown["distortion"], then.first(DistortionEntered).distortion


@judge(exact, "effect-smother")
def an_effect_stops_the_breath(shown, then):
    hurts = then.all(DamageTaken, cause=Cause.SUFFOCATION)
    yield True, max(Counter(hurt.who for hurt in hurts).values(), default=0) <= shown["rounds"]


@judge(exact, "effect-tire")
def an_effect_tires(shown, then):
    if then.step.verb == "approach":
        yield True, bool(then.next.state.tired or then.all(Fatigued))


@judge(exact, "effect-tumble")
def an_effect_throws_down(shown, then):
    if then.step.verb == "approach":
        yield shown["metres"], then.first(Fell).metres


# Radiation.


def _dose(then):
    """The most that anybody has gained."""
    before, after = then.step.state.doses, then.next.state.doses
    return max(after[who] - before[who] for who in before if who in after)


def _only_the_ground(then):
    return not then.all((*UPSETS, ArtifactGlows, Treated, CameHome))


@judge(mean(rounding=0.5), "ground")
def the_ground_gives_its_dose(shown, then):
    walked = then.fact("route-dice") and len(then.all(Arrived)) == 1 and not then.answers
    planned = (then.fact("takes") or {"seconds": 0})["seconds"]
    # High rolls halt the party, and leaving those stretches out would make the mean too low.
    halted = then.all(BandEntered) and then.seconds < planned
    if (as_planned(then) or walked or halted) and _only_the_ground(then):
        yield shown["dose"] * (then.seconds / planned if halted else 1), _dose(then)


@judge(mean(rounding=1), "dose-on-way")
def a_path_gives_its_dose(shown, then):
    if _only_the_ground(then) and not then.all((DangerSighted, SignRead, DosimeterTicks)):
        yield shown["dose"], _dose(then)


@judge(exact, "hot-metal")
def hot_metal_rolls_its_dice(shown, then):
    if then.step.topic == "site":  # in a fight the dose comes at the end of the round
        yield shown["dice"], len(then.first((Irradiated, RadiationStopped)).dice)


@judge(exact, "effect-irradiate")
def an_effect_irradiates(shown, then):
    if then.step.verb == "approach":
        yield True, bool(then.all((Irradiated, RadiationStopped), times=shown["times"]))


@judge(exact, "takes")
def no_grave_dose_comes_unannounced(shown, then):
    if then.step.state.away and not then.answers and len(then.all(Arrived)) < 2:
        before, after = then.step.state.doses, then.next.state.doses
        reached = any(before[who] < GRAVE <= after.get(who, 0) for who in before)
        if reached and _only_the_ground(then):
            yield True, then.fact("grave-dose") is not None


@judge(mean(share=0.5), "sickens")
def sickness_is_often_checked(shown, then):
    """A failed check halts the party, so a stretch that one has cut short counts too."""
    endurance = named("stat", "endurance")
    checked = [bool(then.all(CheckRolled, who=who, what=endurance)) for who in shown["who"]]
    if as_planned(then) or any(checked):
        yield from ((1, happened) for happened in checked)


@judge(mean(share=0.25), "takes")
def a_new_band_is_mostly_announced(shown, then):
    if then.seconds <= shown["seconds"] and not then.all(UPSETS[:3]):
        for entered in then.all(BandEntered):
            yield 1, entered.who in (then.fact("sickens") or {"who": ()})["who"]


# Time.


@judge(exact, "takes")
def a_stay_or_a_stretch_takes(shown, then):
    halted = then.all((*UPSETS, Alarm, DamageTaken, Fatigued, WentWithout))
    if (
        not halted
        and then.step.verb not in ("enter_site", "rescue", *JOURNEYS)
        and not then.fact("about-hours")
        and then.fact("past-twelve") is None
    ):
        # A journey goes on by itself, after a camp or to its next route.
        rests = [rest.seconds for rest in then.all(RestBegan) if rest.seconds <= then.seconds]
        ends = [at for at, _ in then.timed(Arrived)]
        if then.step.answer != "midway/vigil":
            yield shown["seconds"], [*rests, *ends, then.seconds][0]


@judge(exact, "stops-short", "not-today")
def a_march_stops_short(shown, then):
    if not then.all(UPSETS):
        yield [], then.all(Arrived)


@judge(mean(rounding=0.5), "route-dice")
def a_route_takes_about(shown, then):
    if rolled := then.first(RouteRolled):
        yield shown["hours"], rolled.hours


@judge(mean(rounding=0.5), "about-hours")
def several_routes_take_about(shown, then):
    """Each route is followed to its roll, so that long ones, which meet more, are not left out."""
    hours, routes = [], then.fact("routes")["count"]
    for step in then.later():
        resumed = step.verb == then.step.verb != "route" or step is then.step
        if (step.verb in JOURNEYS and not resumed) or step.verb in ("turn_back", "anyway", "pick"):
            return
        for _, event, _ in step.records:
            if isinstance(event, PassedOut | Perished | CameHome | RoutesCharted):
                return
            if isinstance(event, Arrived):
                hours.append(event.seconds / HOUR)
            if len(hours) == routes:
                yield shown["hours"], sum(hours)
                return


@judge(exact, "vigil")
def nobody_visits_a_vigil(shown, then):
    yield [], [at for at, _ in then.timed(CreaturesMet) if at < then.fact("takes")["seconds"]]


@judge(exact, "days-of")
def supplies_last(shown, then):
    lack = {"water": "thirst", "food": "hunger"}[shown["supply"].key.removeprefix("supply-")]
    for step in then.later():
        if step.verb in ("dump", "dump_heap", "leave", "throw"):
            return
        for second, event, _ in step.records:
            if isinstance(
                event, CameHome | PartyLost | ItemGiven | Joined | ItemLeft | GoodsChanged
            ):
                return
            if isinstance(event, WentWithout) and event.lack == lack:
                yield True, second - then.step.now >= shown["days"] * DAY
                return


@judge(exact, "payment")
def a_payment_falls_due(shown, then):
    if as_planned(then) and len(paid := then.all((DebtPaid, PaymentMissed))) < 2:
        yield [shown["short"] > 0], [type(event) is PaymentMissed for event in paid[-1:]]


@judge(exact, "ruin")
def the_game_is_lost(shown, then):
    if then.seconds >= shown["seconds"] and not then.all((MoneyChanged, DebtDeferred, CameHome)):
        yield [shown["seconds"]], [at for at, _ in then.timed(DebtCalledIn)]


@judge(exact, "takes")
def no_payment_comes_unannounced(shown, then):
    if then.seconds <= shown["seconds"] and then.all((DebtPaid, PaymentMissed, DebtCalledIn)):
        yield True, bool(then.fact("payment") or then.fact("ruin"))


# Needs and healing.


@judge(exact, "eats")
def supplies_are_used(shown, then):
    if as_planned(then):
        used = then.all(SuppliesUsed)
        eaten = [sum(event.portions for event in used), sum(event.litres for event in used)]
        yield [shown["food"], shown["litres"]], eaten


@judge(exact, "runs-out")
def supplies_run_out(shown, then):
    if as_planned(then):
        yield True, bool(then.all(WentWithout, lack=shown["lack"]))


@judge(exact, "tires")
def a_lack_tires(shown, then):
    if then.fact("takes") and then.seconds >= shown["seconds"] and not then.all(UPSETS):
        yield [shown["seconds"]], [at for at, _ in then.timed(Fatigued, cause=shown["cause"])][:1]


@judge(exact, "lack-harms")
def a_lack_harms(shown, then):
    if then.seconds >= shown["seconds"] and not then.all(
        (GoodsChanged, CameHome, PartyLost, DebtCalledIn)
    ):
        yield [shown["seconds"]], [at for at, _ in then.timed(DamageTaken, cause=shown["lack"])][:1]


@judge(exact, "takes")
def no_lack_comes_unannounced(shown, then):
    if as_planned(then):
        for hurt in then.all(DamageTaken):
            if hurt.cause in (Cause.THIRST, Cause.HUNGER):
                facts = [fact for fact in then.step.facts if fact.topic == "lack-harms"]
                yield True, any(fact.details["lack"] == hurt.cause for fact in facts)


@judge(exact, "refreshes")
def sleep_ends_fatigue(shown, then):
    if as_planned(then):
        yield shown["all"], then.step.state.tired.isdisjoint(then.next.state.tired)


@judge(exact, "forced")
def a_forced_march_tires(shown, then):
    if as_planned(then):
        yield set(then.next.state.doses), then.next.state.tired


@judge(exact, "effect-heal")
def healing_comes(shown, then):
    if (as_planned(then) or then.step.verb == "approach") and not then.all(DamageTaken):
        healed = then.all(Healed)
        dice = max(Counter(event.who for event in healed for _ in event.dice).values(), default=0)
        yield True, dice == shown["dice"] or (0 < dice < shown["dice"] and then.seconds > DAY)
        if shown["most"]:
            yield True, all(event.amount <= shown["most"] for event in healed)


@judge(exact, "clears-dose")
def a_treatment_clears_the_dose(shown, then):
    for treated in then.all(Treated):
        yield 0, then.next.state.doses.get(treated.who, 0)


@judge(exact, "heals-later")
def healing_waits(shown, then):
    if as_planned(then):
        yield [], then.all(Healed)
