"""What the forecasts of the Zone's own campaigns are held to: spots, hunters and fights."""

from itertools import takewhile

from tests.calibration.judges import Bench, chance, exact, mean
from tests.calibration.zone import RESTS, UPSETS, holds
from zero_year.expedition.fight_events import (
    CreaturesMet,
    FightBegan,
    FightLost,
    FightWon,
    ThreatPassed,
)
from zero_year.expedition.trip_events import AllDown, CameHome, PartyLost
from zero_year.zone.body.trauma import TraumaSuffered
from zero_year.zone.checks.mutations import MutationUsed
from zero_year.zone.checks.pool import PoolPushed, PoolRolled
from zero_year.zone.fight.counters import CutOff
from zero_year.zone.fight.intents import IntentFoiled
from zero_year.zone.land.hunters import HunterCaughtUp, HunterRoused
from zero_year.zone.land.leads import LeadWentStale
from zero_year.zone.schema.enums import Cause
from zero_year.zone.search.danger import DrivenBack
from zero_year.zone.search.effects import DangerLured
from zero_year.zone.search.noise import NoiseRolled
from zero_year.zone.search.spots import SpotWorked
from zero_year.zone.survival.haul import HaulLost
from zero_year.zone.survival.weather import ColdBites

bench = Bench(holds)
judge = bench.judge


def _until_the_noise(then):
    """The events of a spot's turn, or none if something else broke in before its noise."""
    events = [event for _, event, _ in then.records]
    if (noise := then.first(NoiseRolled)) is None:
        return []
    before = events[: events.index(noise) + 1]
    return [] if any(isinstance(event, (*UPSETS, ColdBites)) for event in before) else before


def _check(then):
    """The successes that a spot's or a counter's check ended with, and whether it was pushed."""
    skill = then.fact("chance")
    rolled = skill and then.first(PoolRolled, skill=skill["skill"])
    if not rolled:
        return 1, False
    events = [event for _, event, _ in then.records]
    after = takewhile(lambda e: type(e) is not PoolRolled, events[events.index(rolled) + 1 :])
    pushed = next((event for event in after if type(event) is PoolPushed), None)
    return (pushed or rolled).successes, pushed is not None


@judge(chance, "comes")
def the_danger_comes(shown, then):
    """It is shown for a party that does not push."""
    unpushed = then.step.state.never_pushes or not then.fact("chance")
    if unpushed and (events := _until_the_noise(then)):
        yield shown["chance"], events[-1].steps == 0


@judge(exact, "noise")
def a_spot_rolls_its_noise(shown, then):
    if events := _until_the_noise(then):
        successes, pushed = _check(then)
        yield max(1, shown["dice"] + pushed + 1 - successes), len(events[-1].dice)


@judge(exact, "yields")
def a_spot_yields(shown, then):
    if (worked := then.first(SpotWorked)) and not then.all(UPSETS):
        yield (shown["loot"], shown["amount"]), (worked.loot, worked.amount)


@judge(exact, "no-loot")
def a_failed_spot_yields_nothing(shown, then):
    if not then.all(MutationUsed):  # which the player may yet choose, to turn the failure
        yield None, then.first(SpotWorked).loot


@judge(exact, "turns")
def a_slow_spot_takes_its_turns(shown, then):
    if then.next.topic == "search":
        yield shown["turns"], then.next.state.turn - then.step.state.turn


@judge(exact, "effect-lure")
def a_lure_moves_the_danger(shown, then):
    if _until_the_noise(then):
        yield [shown["amount"]], [lured.steps for lured in then.all(DangerLured)]


@judge(exact, "back-off")
def the_danger_is_driven_back(shown, then):
    if driven := then.first(DrivenBack):
        yield shown["steps"], driven.steps


@judge(exact, "haul-lost")
def a_failed_run_loses_the_haul(shown, then):
    yield True, bool(then.all(HaulLost))


@judge(exact, "mauled")
def a_failed_run_brings_a_wound(shown, then):
    if not then.all(MutationUsed) and (hurt := then.first(TraumaSuffered, cause=Cause.ATTACK)):
        yield True, hurt.amount == shown["amount"] or not hurt.left


@judge(exact, "run-down")
def a_failed_run_brings_a_fight(shown, then):
    yield True, bool(then.all(FightBegan))


@judge(chance, "grudge")
def the_driven_off_bear_a_grudge(shown, then):
    if then.all(ThreatPassed):
        yield shown["chance"], bool(then.all(HunterRoused))


@judge(exact, "hunted")
def a_hunter_catches_up(shown, then):
    """Only where the party stays put, for over new ground the time is a guess."""
    caught = then.timed(HunterCaughtUp, hunter=shown["hunter"])
    others = len(then.all(CreaturesMet)) > len(caught) or then.all(AllDown)
    if then.step.verb in (*RESTS, "spot") and then.seconds >= shown["seconds"] and not others:
        yield [shown["seconds"]], [at for at, _ in caught[:1]]


@judge(exact, "goes-stale")
def a_lead_goes_stale(shown, then):
    for second, event, _ in (record for step in then.later() for record in step.records):
        if isinstance(event, CameHome | PartyLost):
            return
        if isinstance(event, LeadWentStale) and event.sector == then.step.details["sector"]:
            yield shown["seconds"], second - then.step.now


@judge(exact, "foils")
def a_counter_foils(shown, then):
    if _check(then)[0] and not then.all(MutationUsed):
        foiled = then.all(CutOff) + then.all(IntentFoiled, intent=shown["intent"])
        yield True, len(foiled) >= shown["count"]


@judge(mean(rounding=0.5, share=0.25), "fight-harm")
def a_fight_harms_about(shown, then):
    """The figure is for a fight that is seen through, and for an ambush that is sprung."""
    sprung = then.step.verb == "fight" or then.all(FightBegan, surprise="party")
    if not (then.all(FightBegan) and sprung):
        return
    harm = 0
    for step in then.later():
        if step.verb == "flee":
            return
        for _, event, _ in step.records:
            if isinstance(event, TraumaSuffered) and event.cause == Cause.ATTACK:
                harm += event.amount
            if isinstance(event, FightWon | FightLost):
                yield shown["harm"], harm
                return
