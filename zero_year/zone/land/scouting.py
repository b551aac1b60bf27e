"""The Scouting check, and the stunts that its extra successes buy."""

from collections.abc import Iterator
from functools import partial

from attrs import astuple

from zero_year.engine.choices import Action, Deed, Option, ask
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import staging_of, tell_of_the_others
from zero_year.expedition.party import name_of
from zero_year.zone.checks import perks
from zero_year.zone.checks.pool import PoolRolled, Roll, best_pool, can_roll, pool_for
from zero_year.zone.checks.push import push_forecast, push_roll
from zero_year.zone.checks.skill_check import brings, roll_check
from zero_year.zone.schema.enums import Extra, PushOrder, Skill, Stunt
from zero_year.zone.state.components import Survey
from zero_year.zone.state.world import Zone


@stored("no_scout")
class NoScout(Setback):
    pass


@stored("scouting_failed")
class ScoutingFailed(Event):
    known: bool = False  # what lives here, from a lead or an earlier visit


@stored("all_clear")
class AllClear(Boon):
    pass


@stored("threat_spotted")
class ThreatSpotted(Alarm):
    creature: Name
    count: int
    in_the_way: bool


@stored("rot_read")
class RotRead(Event):
    level: int


@stored("stunt_bought")
class StuntBought(Boon):
    stunt: Stunt


def scout_warning(world: Zone, people: list[Entity]) -> Iterator[Fact]:
    if not any(can_roll(world, who, Skill.SCOUTING) for who in people):
        yield Fact("no-scout")


def scout(world: Zone) -> Action[Survey]:
    survey, later = Survey(False, 0), world.orders.push is PushOrder.ASK_USEFUL
    successes, pool = 0, best_pool(world, Skill.SCOUTING)
    if pool:
        successes, thrown, _ = yield from roll_check(
            world, pool, "zone.scouting", extra=Extra.STUNT, failure=brings("scouting"), later=later
        )
        if later and thrown.dice.can_push and successes == thrown.successes:
            survey.scout, survey.faces = pool.who, astuple(thrown.dice)
    if not successes and perks.HEARS_THE_DANGER.apply(world, False):
        see_the_danger(world, perks.RULE)
    elif not successes:
        world.emit(ScoutingFailed(world.here.threat_known) if pool else NoScout(), "zone.scouting")
    _note(world, survey, successes)
    return world.add(world.trek.sector, survey)


def _note(world: Zone, survey: Survey, successes: int) -> None:
    survey.spare = max(0, successes - 1)
    if survey.success or not successes:
        return
    survey.success = True
    see_the_danger(world, "zone.scouting")


def see_the_danger(world: Zone, rule: str) -> None:
    world.here.threat_known = True
    if threat := world.threats.get(world.trek.sector):
        threat.seen = True
        spotted = ThreatSpotted(named("creature", threat.creature), threat.count, threat.in_the_way)
        world.emit(spotted, rule)
        tell_of_the_others(world, staging_of(world, world.trek.sector).others)
    else:
        world.emit(AllClear(), rule)


def push_options(world: Zone, survey: Survey) -> Iterator[Option[Deed]]:
    """The check's push, as one more option at the sector's edge, where the party sees its use."""
    if survey.scout is None or survey.scout not in world.standing:
        return
    pool, roll = pool_for(world, survey.scout, Skill.SCOUTING), Roll(*survey.faces)
    name = name_of(world, pool.who)

    def push() -> None:
        thrown = PoolRolled(name, pool.skill, pool.sources, roll, roll.successes)
        survey.scout = None
        _note(world, survey, push_roll(world, pool, thrown, ("zone.scouting",)))

    forecast = partial(push_forecast, world, pool, roll, Extra.STUNT)
    yield Option("push_scouting", push, forecast=forecast, who=name, failed=not roll.successes)


def stunts_on_offer(world: Zone, survey: Survey) -> list[Stunt]:
    if not survey.spare:
        return []
    taken = [*survey.stunts, Stunt.READ_ROT] if world.here.rot_read else survey.stunts
    return [stunt for stunt in world.content.tables.stunts[Skill.SCOUTING] if stunt not in taken]


def can_read_rot(world: Zone, survey: Survey) -> bool:
    return Stunt.READ_ROT in stunts_on_offer(world, survey)


def buy_stunt(world: Zone, survey: Survey, stunt: Stunt) -> None:
    survey.spare, survey.scout = survey.spare - 1, None
    survey.stunts.append(stunt)
    if stunt is Stunt.READ_ROT:
        world.here.rot_read = True
        world.emit(RotRead(world.here.rot), "zone.rot_reading", "zone.extra_successes")
    else:
        rule = "zone.haste" if stunt is Stunt.HASTE else "zone.forage"
        world.emit(StuntBought(stunt), rule, "zone.extra_successes")


def read_rot_to_cross(world: Zone) -> None:
    """Spend an extra success on the Rot, since no other stunt serves a crossing."""
    survey = world.surveys.get(world.trek.sector)
    if survey and can_read_rot(world, survey):
        buy_stunt(world, survey, Stunt.READ_ROT)


def stunt_forecast(stunt: Stunt) -> list[Fact]:
    return [Fact("stunt", stunt=stunt)]


def spend_on_search(world: Zone, survey: Survey) -> Action[None]:
    """Spend every extra success. With enough for all the stunts, there is nothing to ask."""
    while stunts := stunts_on_offer(world, survey):
        options = [
            Option("stunt", stunt, stunt, forecast=partial(stunt_forecast, stunt), stunt=stunt)
            for stunt in (stunts[:1] if survey.spare >= len(stunts) else stunts)
        ]
        buy_stunt(world, survey, (yield from ask("scouting_stunt", options, spare=survey.spare)))
