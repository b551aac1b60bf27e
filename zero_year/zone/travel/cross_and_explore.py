"""Crossing a sector and exploring it: setting off, the walk, and the arrival."""

from collections.abc import Iterator
from math import ceil

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import suffer
from zero_year.zone.checks.pool import party_pools
from zero_year.zone.checks.skill_check import group_check
from zero_year.zone.land import pace, scouting, threats
from zero_year.zone.schema.enums import Attribute, Cause, Skill, Stunt
from zero_year.zone.state.activities import Expedition, Gait, Journey, Walk
from zero_year.zone.state.components import Sector, Survey, Threat
from zero_year.zone.state.load import settle_load
from zero_year.zone.state.sectors import known_landmark, look_around, sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, landmarks, scenes
from zero_year.zone.survival.forecast import price_of
from zero_year.zone.survival.meals import feed_the_needy
from zero_year.zone.travel.search import gather


@stored("crossed")
class Crossed(Event):
    sector: Name
    seconds: int


@stored("explored")
class Explored(Event):
    sector: Name
    seconds: int


@stored("slowed")
class Slowed(Setback):
    by: str


@stored("hard_going")
class HardGoing(Event):
    pass


def walk_forecast(world: Zone, entity: Entity, gait: Gait) -> Iterator[Fact]:
    """The time and the danger of crossing or exploring, as far as the party knows them."""
    sector, survey = world.sectors[entity], world.surveys.get(entity)
    haste = gait is Gait.EXPLORE and survey is not None and Stunt.HASTE in survey.stunts
    whole = work = pace.work_for(world, sector, gait, haste=haste)
    if gait is Gait.EXPLORE and survey:
        work -= survey.searched
    seconds, night_share = pace.estimate(world, gait, work)
    yield from price_of(world, [(sector, seconds)])
    threat = world.threats.get(entity)
    if threat and threat.seen and (threat.in_the_way or gait is Gait.EXPLORE):
        yield Fact("will-meet", creature=named("creature", threat.creature), count=threat.count)
    else:
        chance = threats.day_chance(world, sector, gait)
        if gait is Gait.EXPLORE or not sector.walked:
            chance = _resident_chance(world, sector, chance)
        night = min(1, threats.night_extra(world, sector, gait) * night_share * work / whole)
        yield Fact("threat", chance=1 - (1 - chance) * (1 - night), night=night > 0)
    if world.content.terrains[sector.terrain].hard:
        yield Fact("hard-terrain")


def _resident_chance(world: Zone, sector: Sector, chance: float) -> float:
    if sector.threat_known:
        return 0
    if sector.walked:  # a quiet crossing has ruled out the threats that lie in the way
        in_the_way = chance * world.house.threats.crossing_share
        return (chance - in_the_way) / (1 - in_the_way) if in_the_way < 1 else 0
    return chance


def cross(world: Zone, back: Entity) -> Action[None]:
    sector, survey = world.here, world.surveys.get(world.trek.sector)
    if survey and scouting.can_read_rot(world, survey):
        scouting.buy_stunt(world, survey, Stunt.READ_ROT)  # nothing else serves a crossing
    walk = Walk(Gait.CROSS, back, pace.work_for(world, sector, Gait.CROSS))
    yield from _set_off(world, walk)


def explore(world: Zone, back: Entity) -> Action[None]:
    survey = world.surveys.get(world.trek.sector) or (yield from scouting.scout(world))
    yield from scouting.spend_on_search(world, survey)
    work = pace.work_for(world, world.here, Gait.EXPLORE, haste=Stunt.HASTE in survey.stunts)
    yield from _set_off(world, Walk(Gait.EXPLORE, back, work, done=min(work - 1, survey.searched)))


def _set_off(world: Zone, walk: Walk) -> Action[None]:
    world.begin(walk)
    wanderers = walk.gait is Gait.CROSS and world.here.walked
    chance = threats.day_chance(world, world.here, walk.gait)
    if _resident(world, walk) or (wanderers and world.dice.chance(chance, threats.RULE)):
        left = walk.work - walk.done
        walk.meets_at = walk.done + world.dice.between(left // 4, left * 3 // 4, threats.RULE)
    if world.terrain.hard:
        world.emit(HardGoing(), "zone.hard_terrain")
        pools = party_pools(world, Skill.ENDURE)
        for who in (yield from group_check(world, pools, "zone.hard_terrain")):
            suffer(world, who, Attribute.AGILITY, 1, Cause.TERRAIN, "zone.hard_terrain")


def _resident(world: Zone, walk: Walk) -> Threat | None:
    threat = world.threats.get(world.trek.sector)
    return threat if threat and (threat.in_the_way or walk.gait is Gait.EXPLORE) else None


def walk_on(world: Zone, walk: Walk) -> Action[None] | None:
    if walk.meets_at is not None and walk.done >= walk.meets_at:
        walk.meets_at = None
        if threat := _resident(world, walk):
            threats.meet_resident(world, threat)
            return None
        return threats.meet_wanderers(world)
    if walk.done < walk.work:
        return threats.meet_wanderers(world, nocturnal=True) if _advance(world, walk) else None
    world.finish(walk)
    return _arrive(world, walk)


def _advance(world: Zone, walk: Walk) -> bool:
    """Walk until something changes. Returns whether a creature of the night was met."""
    slowed_by = pace.slowdowns(world, walk.gait, world.clock.now)
    if slowed_by and not walk.slowed:
        world.emit(Slowed(slowed_by[0].removeprefix("zone.")), *slowed_by)
    walk.slowed = bool(slowed_by)
    speed, night = pace.SLOW if slowed_by else pace.FULL, world.is_night()
    stop = walk.work if walk.meets_at is None else walk.meets_at
    hunted = night and walk.gait is not Gait.RETREAT
    if hunted and walk.night_left is None:
        walk.night_left = _night_until_prowlers(world, walk)
    if hunted and walk.night_left is not None:
        stop = min(stop, walk.done + walk.night_left)
    most = min(ceil((stop - walk.done) / speed), world.until_light_turns())
    seconds = pass_time(world, most, moving=True)
    walk.done += seconds * speed
    walk.walked += seconds
    if not night and world.is_night() and (journey := world.doing(Journey)) and journey.path:
        world.interrupt("dusk")
    if hunted and walk.night_left is not None:
        walk.night_left -= seconds * speed
        if walk.night_left <= 0:
            walk.night_left = 2 * walk.work  # once a walk is enough
            return True
    return False


def _night_until_prowlers(world: Zone, walk: Walk) -> int:
    """Roll how much work is done by night before prowlers come. It may exceed the walk."""
    chance = threats.night_extra(world, world.here, walk.gait)
    luck = world.dice.fraction("zone.night_threats")
    return int(walk.work * luck / chance) + 1 if luck < chance else 2 * walk.work


def _arrive(world: Zone, walk: Walk) -> Action[None]:
    entity, sector = world.trek.sector, world.here
    if walk.gait is Gait.RETREAT:
        world.move_to(walk.back)
        return
    survey = world.surveys.get(entity)
    stunts = survey.stunts if survey and walk.gait is Gait.EXPLORE else []
    rules = pace.speedups(world, sector, walk.gait, haste=Stunt.HASTE in stunts)
    if walk.gait is Gait.EXPLORE or not (survey and survey.searched):
        world.remove(entity, Survey)
    known, sector.walked = sector.walked, True
    look_around(world)
    expedition, chances = world.doing(Expedition), world.house.scenes
    assert expedition is not None
    if walk.gait is Gait.CROSS:
        expedition.crossed += 1
        crossed = Crossed(sector_name(world, entity), walk.walked)
        world.emit(crossed, "zone.cross", "zone.travel", *rules)
        goals.attempted(world, "reach", "survey")
        scenes.chance_upon(world, chances.known_ground if known else chances.crossing, "travel")
        return
    expedition.explored += 1
    sector.explored = True
    world.emit(Explored(sector_name(world, entity), walk.walked), "zone.explore", *rules)
    goals.attempted(world, "reach", "survey", "explore")
    yield from gather(world, stunts)
    feed_the_needy(world)
    if known_landmark(world, entity):
        landmarks.on_explored(world)
    else:
        scenes.chance_upon(world, chances.exploring, "travel", "explore")
    settle_load(world)
