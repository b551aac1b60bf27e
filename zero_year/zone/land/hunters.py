"""Hunters: creatures with a name and a grudge, which follow the party over the map."""

from collections.abc import Iterator, Sequence

from zero_year.engine.clock import HOUR, MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.zone.checks import perks
from zero_year.zone.schema.enums import Tactic
from zero_year.zone.state.activities import Encounter, Helpless, Prowl
from zero_year.zone.state.components import Hunter, Sector
from zero_year.zone.state.world import Zone

RULE = "zone.hunters"
FROM_THE_ARK = 6  # sectors
BUSY = (Fight, Encounter, InScene, Helpless)  # a hunter waits for these to end


@stored("hunter_roused")
class HunterRoused(Alarm):
    hunter: Name
    creature: Name
    count: int
    grudge: str


@stored("hunter_neared")
class HunterNeared(Setback):
    hunter: Name


@stored("hunter_caught_up")
class HunterCaughtUp(Alarm):
    hunter: Name


@stored("hunter_gone")
class HunterGone(Boon):
    hunter: Name
    how: str


def hunter_name(hunter: Hunter) -> Name:
    return named("hunter", str(hunter.name))


def can_hunt(world: Zone, creature: str) -> bool:
    rooted = world.content.creatures[creature].tactic is Tactic.ROOTED
    return world.in_campaign and not rooted and len(world.hunters) < world.house.hunters.most


def grudge_chance(world: Zone, creature: str) -> float:
    if not can_hunt(world, creature):
        return 0
    return min(1, perks.GRUDGE_CHANCE(world, world.house.hunters.chance))


def may_rouse(world: Zone, creature: str, count: int, grudge: str) -> bool:
    """Let luck say whether those who were wronged come after the party."""
    chance = grudge_chance(world, creature)
    if roused := bool(chance) and world.dice.chance(chance, RULE):
        rouse(world, creature, count, grudge)
    return roused


def send(world: Zone, creature: str, count: int) -> None:
    """Set a hunter on the trail, however many there are. None can begin beside the Ark."""
    if len(world.hunters) < world.content.tables.hunter_names:
        here = world.here
        lair = world.grid.get((here.x + FROM_THE_ARK, here.y)) if here.distance < 2 else None
        rouse(world, creature, count, "sent", lair)


def rouse(world: Zone, creature: str, count: int, grudge: str, at: Entity | None = None) -> None:
    taken, names = [other.name for other in world.hunters.values()], world.content.tables
    free = [number for number in range(1, names.hunter_names + 1) if number not in taken]
    hunter = Hunter(creature, count, world.dice.pick(free, RULE), at or world.trek.sector)
    shake_off(world, world.spawn(hunter))
    name, kind = hunter_name(hunter), named("creature", creature)
    world.emit(HunterRoused(name, kind, count, grudge), RULE)
    world.remember("hunter", hunter=name, creature=kind, count=count)


def shake_off(world: Zone, who: Entity) -> None:
    """It loses the trail for a while, and until then it does not notice the party."""
    world.hunters[who].on_the_trail = False
    world.clock.cancel(Prowl(who))
    world.clock.schedule(world.house.hunters.head_start_hours * HOUR, Prowl(who))


def dismiss(world: Zone, who: Entity, how: str) -> None:
    name = hunter_name(world.hunters[who])
    world.emit(HunterGone(name, how), RULE)
    if how == "beaten":
        world.remember("hunter-beaten", hunter=name)
    world.clock.cancel(Prowl(who))
    world.despawn(who)


def _step(world: Zone, start: Entity, toward: Sector) -> Entity:
    """Its next sector. It keeps out of outposts, and clear of the Ark."""
    at = world.sectors[start]
    x, y = (
        at.x + (toward.x > at.x) - (toward.x < at.x),
        at.y + (toward.y > at.y) - (toward.y < at.y),
    )
    entity = world.grid[x, y]
    return start if entity in world.outposts or world.sectors[entity].distance < 2 else entity


def prowl(world: Zone, due: Prowl) -> None:
    hunter = world.hunters[due.who]
    if isinstance(world.activities[-1], BUSY) or world.fighters:
        world.clock.schedule(MINUTE, due)
        return
    world.clock.schedule(world.house.hunters.hours_a_sector * HOUR, due)
    if not world.trek.away:
        return
    before, hunter.on_the_trail = hunter.sector, True
    hunter.sector = _step(world, before, world.here)
    next_door = _step(world, hunter.sector, world.here) == world.trek.sector
    if not pounce(world) and hunter.sector != before and next_door:
        world.emit(HunterNeared(hunter_name(hunter)), RULE)


def pounce(world: Zone) -> bool:
    """Begin a meeting with a hunter that is in the party's sector, if there is one."""
    for who, hunter in world.hunters.items():
        if hunter.on_the_trail and hunter.sector == world.trek.sector:
            world.emit(HunterCaughtUp(hunter_name(hunter)), RULE)
            world.begin(Encounter(hunter.creature, hunter.count, False, False, hunter=who))
            return True
    return False


def foresee_hunters(world: Zone, stays: Sequence[tuple[Sector, int]]) -> Iterator[Fact]:
    """Who would catch a party that spent its time so, and when."""
    for second, due in world.clock.agenda if world.trek.away else ():
        if isinstance(due, Prowl):
            hunter = world.hunters[due.who]
            if (caught := _caught_at(world, hunter, second - world.clock.now, stays)) is not None:
                yield Fact("hunted", hunter=hunter_name(hunter), seconds=caught)


def _caught_at(
    world: Zone, hunter: Hunter, moves_at: int, stays: Sequence[tuple[Sector, int]]
) -> int | None:
    at, alert, now = hunter.sector, hunter.on_the_trail, 0
    for sector, seconds in stays:
        if alert and world.sectors[at] is sector is not world.here:  # the party walks into it
            return now
        now += seconds
        while moves_at <= now:
            at, alert = _step(world, at, sector), True
            if world.sectors[at] is sector:
                return moves_at
            moves_at += world.house.hunters.hours_a_sector * HOUR
    return None
