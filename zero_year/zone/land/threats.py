"""How likely the party is to meet something, and what it meets."""

from collections.abc import Iterator
from functools import lru_cache

from zero_year.engine.choices import Action
from zero_year.engine.dice import Weights
from zero_year.engine.entities import Entity
from zero_year.engine.events import Secret
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import (
    UNSTAGED,
    Group,
    Staging,
    beside_them,
    quarry_of,
    staging_of,
)
from zero_year.zone.checks.pool import best_pool
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Extra, Skill
from zero_year.zone.state.activities import Encounter, Gait
from zero_year.zone.state.components import Sector, Threat
from zero_year.zone.state.world import Zone

RULE = "zone.threat"


@stored("threat_placed")
class ThreatPlaced(Secret):
    creature: Name
    count: int


def danger(world: Zone, sector: Sector) -> float:
    """The chance that a search of this sector meets a threat by day."""
    rules = world.house.threats
    if not sector.distance or (world.outposts and world.grid[sector.x, sector.y] in world.outposts):
        return 0
    chance = rules.near_ark + rules.per_sector * (sector.distance - 1)
    return min(chance, rules.most)


def day_chance(world: Zone, sector: Sector, gait: Gait) -> float:
    rules, chance = world.house.threats, danger(world, sector)
    if gait is Gait.EXPLORE:
        return chance
    return chance * (rules.known_ground_share if sector.walked else rules.crossing_share)


def night_extra(world: Zone, sector: Sector, gait: Gait) -> float:
    """The chance of meeting prowlers, which the night adds to the day's threats."""
    return day_chance(world, sector, gait) * (world.house.threats.night_factor - 1)


@lru_cache(maxsize=1024)
def _natives(
    content: Content, terrain: str, distance: int, nocturnal: bool, but: str
) -> Weights[str]:
    """The creatures that can live in such a place, by weight. It is cached."""
    return Weights(
        {
            key: kind.weight
            for key, kind in content.creatures.items()
            if kind.from_distance <= distance <= kind.to_distance
            and (not kind.terrains or terrain in kind.terrains)
            and (kind.nocturnal or not nocturnal)
            and key != but
        }
    )


def draw_creatures(world: Zone, here: Sector, *, nocturnal: bool = False) -> tuple[str, int] | None:
    natives = _natives(world.content, here.terrain, here.distance, nocturnal, quarry_of(world))
    if not natives.things:
        return None
    key = world.dice.draw(natives, RULE)
    kind = world.content.creatures[key]
    fewest, most = kind.count
    # Packs grow with the distance beyond where they are first met. Loners stay alone.
    extra = (here.distance - kind.from_distance) // world.house.threats.sectors_per_extra_foe
    count = world.dice.between(fewest, most, RULE) + (extra if most > 1 else 0)
    if world.in_campaign and most > 1:  # there the party has ambushes, counters and the ground
        count += world.house.meetings.more_foes
    return key, min(count, most + 1)


def settle_sector(world: Zone) -> None:
    """Decide, behind the screen, what lives in a sector entered for the first time."""
    here = world.here
    stop = world.stops.get(world.trek.sector)
    if world.trek.sector in world.threats or here.threat_known or (stop and not stop.random_threat):
        return  # a goal, a lead or an expedition file has settled it
    if world.dice.chance(danger(world, here), RULE) and (drawn := draw_creatures(world, here)):
        in_the_way = world.dice.chance(world.house.threats.crossing_share, RULE)
        world.add(world.trek.sector, Threat(*drawn, in_the_way))
        world.emit(ThreatPlaced(named("creature", drawn[0]), drawn[1]))


def meet_resident(world: Zone, threat: Threat) -> None:
    staged = staging_of(world, world.trek.sector).surprise
    surprised = staged == "foes" if staged else not threat.seen
    world.begin(Encounter(threat.creature, threat.count, surprised, resident=True))
    threat.seen = world.here.threat_known = True


def meet_wanderers(world: Zone, *, nocturnal: bool = False) -> Action[None]:
    """Begin an encounter with creatures that are passing through.

    The sector's Scouting check says who sees whom first. Without one, the party rolls Notice.
    """
    drawn = draw_creatures(world, world.here, nocturnal=nocturnal)
    if drawn is None:
        return
    if survey := world.surveys.get(world.trek.sector):
        successes = int(survey.success)
    else:
        watch = best_pool(world, Skill.NOTICE)
        successes = (
            (
                yield from check(
                    world,
                    watch,
                    extra=Extra.INITIATIVE,
                    failure=brings("notice"),
                )
            )
            if watch
            else 0
        )
    edge = max(0, successes - 1)
    world.begin(Encounter(*drawn, not successes, resident=False, by_night=nocturnal, edge=edge))


def groups_in(world: Zone, meeting: Encounter) -> list[Group]:
    """Only an expedition file puts several kinds together."""
    others = staging_of(world, world.trek.sector).others if meeting.resident else []
    return [(meeting.creature, meeting.count), *others]


def kinds_in(world: Zone, meeting: Encounter) -> list[CreatureKind]:
    return [world.content.creatures[key] for key, _ in groups_in(world, meeting)]


def headcount(world: Zone, meeting: Encounter) -> int:
    return sum(count for _, count in groups_in(world, meeting))


def staging_for(world: Zone, meeting: Encounter) -> Staging:
    return staging_of(world, world.trek.sector) if meeting.resident else UNSTAGED


def will_meet(world: Zone, sector: Entity, threat: Threat) -> Iterator[Fact]:
    yield Fact("will-meet", creature=named("creature", threat.creature), count=threat.count)
    yield from beside_them(staging_of(world, sector).others)
