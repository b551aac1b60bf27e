"""Crossing a sector and exploring it: setting off, the walk, and the arrival."""

from collections.abc import Iterator
from math import ceil

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import suffer
from zero_year.zone.checks import perks
from zero_year.zone.checks.pool import party_pools
from zero_year.zone.checks.skill_check import brings, group_check
from zero_year.zone.land import hunters, outposts, pace, scouting, threats
from zero_year.zone.schema.enums import Attribute, Cause, Skill, Stunt
from zero_year.zone.state.activities import Expedition, Gait, Journey, Walk
from zero_year.zone.state.components import Sector, Survey, Threat
from zero_year.zone.state.load import settle_load
from zero_year.zone.state.search import Search
from zero_year.zone.state.sectors import known_landmark, look_around, sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals, landmarks, scenes
from zero_year.zone.survival.forecast import price_of
from zero_year.zone.survival.meals import feed_the_needy
from zero_year.zone.travel.gather import gather, live_off_the_land
from zero_year.zone.travel.spot_search import begin_search, by_spots, search_forecast, turns_here
from zero_year.zone.travel.staged import get_through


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
    if gait is Gait.EXPLORE and by_spots(world):
        work = whole // world.house.search.turns * turns_here(world)
    elif gait is Gait.EXPLORE and survey:
        work -= survey.searched
    seconds, night_share = pace.estimate(world, gait, work)
    yield from price_of(world, [(sector, seconds)])
    threat = world.threats.get(entity)
    if gait is Gait.EXPLORE and by_spots(world):
        yield from search_forecast(world, by_night=night_share > 0)
    elif threat and threat.seen and (threat.in_the_way or gait is Gait.EXPLORE):
        yield from threats.will_meet(world, entity, threat)
    else:
        chance = threats.day_chance(world, sector, gait)
        if gait is Gait.EXPLORE or not sector.walked:
            chance = _resident_chance(world, sector, chance)
        night = min(1, threats.night_extra(world, sector, gait) * night_share * work / whole)
        yield Fact("threat", chance=1 - (1 - chance) * (1 - night), night=night > 0)
    if world.content.terrains[sector.terrain].hard and not perks.SURE_FOOTED(world, False):
        yield Fact("hard-terrain")


def _resident_chance(world: Zone, sector: Sector, chance: float) -> float:
    if sector.threat_known:
        return 0
    if sector.walked:  # a quiet crossing has ruled out the threats that lie in the way
        in_the_way = chance * world.house.threats.crossing_share
        return (chance - in_the_way) / (1 - in_the_way) if in_the_way < 1 else 0
    return chance


def cross(world: Zone, back: Entity) -> Action[None]:
    scouting.read_rot_to_cross(world)
    walk = Walk(Gait.CROSS, back, pace.work_for(world, world.here, Gait.CROSS))
    yield from _set_off(world, walk)


def explore(world: Zone, back: Entity) -> Action[None]:
    survey = world.surveys.get(world.trek.sector) or (yield from scouting.scout(world))
    yield from scouting.spend_on_search(world, survey)
    work = pace.work_for(world, world.here, Gait.EXPLORE, haste=Stunt.HASTE in survey.stunts)
    if by_spots(world):
        begin_search(world, back, work)
        yield from _take_the_ground(world)
    else:
        done = min(work - 1, survey.searched)
        yield from _set_off(world, Walk(Gait.EXPLORE, back, work, done=done))


def _set_off(world: Zone, walk: Walk) -> Action[None]:
    world.begin(walk)
    wanderers = walk.gait is Gait.CROSS and world.here.walked
    chance = threats.day_chance(world, world.here, walk.gait)
    if _resident(world, walk) or (wanderers and world.dice.chance(chance, threats.RULE)):
        left = walk.work - walk.done
        walk.meets_at = walk.done + world.dice.between(left // 4, left * 3 // 4, threats.RULE)
    yield from _take_the_ground(world)


def _take_the_ground(world: Zone) -> Action[None]:
    """What going into a sector brings at once."""
    if survey := world.surveys.get(world.trek.sector):
        survey.scout = None
    if world.terrain.hard and not perks.SURE_FOOTED.apply(world, False):
        world.emit(HardGoing(), "zone.hard_terrain")
        pools, failure = party_pools(world, Skill.ENDURE), brings("terrain")
        # A push only trades one point for another, unless that point is somebody's last.
        frail = any(world.bodies[pool.who].now[Attribute.AGILITY] <= 1 for pool in pools)
        failed = yield from group_check(
            world, pools, "zone.hard_terrain", failure=failure, saves=None if frail else 0
        )
        for who in failed:
            suffer(world, who, Attribute.AGILITY, 1, Cause.TERRAIN, "zone.hard_terrain")
    if world.hunters:
        hunters.pounce(world)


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
    if search := world.doing(Search):
        search.walked, search.slowed = search.walked + walk.walked, walk.slowed
        return None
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
    chance = threats.night_extra(world, world.here, walk.gait) * walk.share
    luck = world.dice.fraction("zone.night_threats")
    return int(walk.work * luck / chance) + 1 if luck < chance else 2 * walk.work


def _arrive(world: Zone, walk: Walk) -> Action[None] | None:
    entity, sector = world.trek.sector, world.here
    if walk.gait is Gait.RETREAT:
        world.move_to(walk.back)
        return None
    if walk.gait is Gait.EXPLORE:
        return after_exploring(world, walk.walked)
    survey, rules = world.surveys.get(entity), pace.speedups(world, sector, Gait.CROSS)
    if not (survey and survey.searched):
        world.remove(entity, Survey)
    known, sector.walked = sector.walked, True
    look_around(world)
    _expedition(world).crossed += 1
    world.emit(
        Crossed(sector_name(world, entity), walk.walked), "zone.cross", "zone.travel", *rules
    )
    get_through(world, explored=False)
    goals.attempted(world, "reach", "survey")
    outposts.open_cache(world, entity)
    chances = world.house.scenes
    scenes.chance_upon(world, chances.known_ground if known else chances.crossing, "travel")
    return None


def _expedition(world: Zone) -> Expedition:
    expedition = world.doing(Expedition)
    assert expedition is not None
    return expedition


def after_exploring(
    world: Zone, seconds: int, *, spot_by_spot: bool = False, again: bool = False
) -> Action[None]:
    """A landmark may be searched `again`, but its sector yields nothing more then."""
    entity, sector = world.trek.sector, world.here
    stunts = world.surveys[entity].stunts
    rules = pace.speedups(world, sector, Gait.EXPLORE, haste=Stunt.HASTE in stunts)
    world.remove(entity, Survey)
    sector.walked = sector.explored = True
    look_around(world)
    _expedition(world).explored += not again
    world.emit(Explored(sector_name(world, entity), seconds), "zone.explore", *rules)
    get_through(world, explored=True)
    goals.attempted(world, "reach", "survey", "explore")
    if not again and world.standing:
        yield from (live_off_the_land if spot_by_spot else gather)(world, stunts)
    feed_the_needy(world)
    if known_landmark(world, entity):
        landmarks.on_explored(world)
    else:
        scenes.chance_upon(world, world.house.scenes.exploring, "travel", "explore")
    settle_load(world)
