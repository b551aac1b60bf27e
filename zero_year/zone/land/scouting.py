"""The Scouting check, and the stunts that its extra successes buy."""

from collections.abc import Iterator
from functools import partial

from attrs import astuple

from zero_year.engine.choices import Action, Deed, Option, ask
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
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
    pass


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
    successes, open_roll = 0, None
    if pool := best_pool(world, Skill.SCOUTING):
        failure = brings("scouting")
        successes, thrown, pushed = yield from roll_check(
            world, pool, "zone.scouting", extra=Extra.STUNT, failure=failure
        )
        unasked = world.orders.push is PushOrder.ASK_USEFUL and not pushed
        open_roll = thrown.dice if unasked and thrown.successes and thrown.dice.can_push else None
    threat = world.threats.get(world.trek.sector)
    world.here.threat_known |= successes > 0
    if not successes:
        world.emit(ScoutingFailed() if pool else NoScout(), "zone.scouting")
    elif threat:
        threat.seen = True
        spotted = ThreatSpotted(named("creature", threat.creature), threat.count, threat.in_the_way)
        world.emit(spotted, "zone.scouting")
    else:
        world.emit(AllClear(), "zone.scouting")
    survey = Survey(successes > 0, max(0, successes - 1))
    if pool and open_roll:
        survey.scout, survey.faces = pool.who, astuple(open_roll)
    return world.add(world.trek.sector, survey)


def push_options(world: Zone, survey: Survey) -> Iterator[Option[Deed]]:
    """A success was not worth a question, so its push is one more option of the next."""
    if survey.scout is None or survey.scout not in world.standing:
        return
    pool, roll = pool_for(world, survey.scout, Skill.SCOUTING), Roll(*survey.faces)
    name = name_of(world, pool.who)

    def push() -> None:
        thrown = PoolRolled(name, pool.skill, pool.sources, roll, roll.successes)
        survey.scout = None
        survey.spare = max(0, push_roll(world, pool, thrown, ("zone.scouting",)) - 1)

    forecast = partial(push_forecast, world, pool, roll, Extra.STUNT)
    yield Option("push_scouting", push, forecast=forecast, who=name)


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
