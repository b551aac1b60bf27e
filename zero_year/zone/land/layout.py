"""Lays out the spots of a sector, and says which of them the party can see."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Literal, TypeAlias

from zero_year.engine.dice import Weights
from zero_year.zone.checks import perks
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Loot, Timing
from zero_year.zone.state.components import Threat
from zero_year.zone.state.search import Access, Layout, Spot
from zero_year.zone.state.world import Zone

RULE = "zone.spots"
SINGLE = (Loot.RELIC, Loot.GEAR)  # a richer spot has no more of these
BESIDE_A_LANDMARK = 3  # ordinary spots
Wanted: TypeAlias = Loot | Literal["common", "locked"]


def artifact_chance(world: Zone) -> float:
    by_distance = world.house.finds.artifact_per_sector * world.here.distance
    return min(1, world.terrain.artifact + by_distance)


def new_spot(world: Zone, key: str) -> Spot:
    kind = world.content.spots[key]
    return Spot(key, kind.loot, kind.amount, Access.SHUT if kind.shut else Access.OPEN)


def _with_partner(world: Zone, key: str) -> list[Spot]:
    opens = world.content.spots[key].opens
    return [new_spot(world, each) for each in (key, opens) if each]


@lru_cache(maxsize=256)
def _deck(content: Content, terrain: str, wanted: Wanted) -> Weights[str]:
    """The spots of a terrain that are of a sort, by weight. It is cached."""
    weights = {}
    for key, kind in content.spots.items():
        prize = content.spots[kind.opens].loot if kind.opens else kind.loot
        sort = "rare" if prize in SINGLE else "locked" if kind.opens else "common"
        fits = wanted in (prize, sort)
        if fits and kind.weight and not kind.shut and terrain in (kind.terrains or [terrain]):
            weights[key] = kind.weight
    return Weights(weights)


def _draw(world: Zone, wanted: Wanted) -> list[Spot]:
    deck = _deck(world.content, world.here.terrain, wanted)
    return _with_partner(world, world.dice.draw(deck, RULE)) if deck.things else []


def _fill(world: Zone, spots: list[Spot], count: int) -> None:
    for _ in range(count * 4):  # a repeat is drawn again, and a small deck may run out
        if len(spots) >= count:
            return
        drawn = _draw(world, "common")
        if drawn and all(spot.kind != drawn[0].kind for spot in spots):
            spots += drawn


def _prizes(world: Zone) -> Iterator[Spot]:
    if lead := world.leads.get(world.trek.sector):
        drawn = _draw(world, lead.loot)
        if drawn and lead.loot not in SINGLE:
            steady = world.content.spots[drawn[-1].kind].timing is not Timing.RIPENS
            richer = perks.LEAD_RICHNESS(world, world.house.leads.richer)
            drawn[-1].amount = ceil(drawn[-1].amount * (richer if steady else 1))
        yield from drawn
        return
    finds = world.house.finds
    relic = perks.RELIC_CHANCE(world, artifact_chance(world) * world.house.search.relic_share)
    chances: dict[Wanted, float] = {Loot.RELIC: relic, Loot.GEAR: finds.gear, "locked": finds.cache}
    for wanted, chance in chances.items():
        if world.dice.chance(chance, RULE):
            yield from _draw(world, wanted)


def _lair(world: Zone) -> Spot:
    tables = world.content.tables
    if world.dice.chance(world.house.search.lair_relic, RULE):
        return Spot(tables.lair, Loot.RELIC, 1)
    loot = world.dice.pick(list(tables.lair_loot), RULE)
    return Spot(tables.lair, loot, tables.lair_loot[loot])


def lay_out_sector(world: Zone) -> Layout:
    rules, dice, here = world.house.search, world.dice, world.trek.sector
    threat, stop = world.threats.get(here), world.stops.get(here)
    if stop and stop.spots:
        spots = [spot for key in stop.spots for spot in _with_partner(world, key)]
    else:
        spots = list(_prizes(world))
        count = dice.between(rules.fewest_spots, max(rules.fewest_spots, rules.most_spots), RULE)
        _fill(world, spots, count - (threat is not None))
        spots = dice.shuffled(spots, RULE)
    if threat:
        spots.append(_lair(world))
    steps = dice.between(rules.nearest, max(rules.nearest, rules.farthest), RULE)
    if threat and threat.in_the_way:
        steps = max(rules.nearest, steps - 1)
    return world.add(here, Layout(spots, max(1, perks.DANGER_STEPS(world, steps))))


def lay_out_landmark(world: Zone, key: str) -> Layout:
    """Its ways in, its heart and a few ordinary spots. The keeper puts out any other creature."""
    kind, here = world.content.landmarks[key], world.trek.sector
    ordinary: list[Spot] = []
    _fill(world, ordinary, 0 if world.here.explored else BESIDE_A_LANDMARK)
    own = [new_spot(world, each) for each in (world.content.tables.heart, *kind.ways)]
    if kind.keeper:
        world.add(here, Threat(kind.keeper, kind.keepers, in_the_way=False, seen=True))
        world.here.threat_known = True
    return world.add(here, Layout(own + ordinary, steps_to_a_keeper(world), landmark=True))


def steps_to_a_keeper(world: Zone) -> int:
    """How far off a landmark's danger starts, if it has not been roused of late."""
    return max(1, perks.DANGER_STEPS(world, world.house.search.farthest))


def spots_in_sight(world: Zone, layout: Layout) -> Iterator[tuple[int, Spot]]:
    """Each with its number. A lair would betray a creature that the party has not seen."""
    threat = world.threats.get(world.trek.sector)
    for number, spot in enumerate(layout.spots):
        if not (threat and not threat.seen and spot.kind == world.content.tables.lair):
            yield number, spot
