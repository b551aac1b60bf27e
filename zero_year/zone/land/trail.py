"""Puts the landmarks on the map: a trail that leads east, and the rest off it."""

from collections.abc import Iterator
from functools import cache

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At
from zero_year.zone.body import rot
from zero_year.zone.state.components import Landmark
from zero_year.zone.state.world import Zone

RULE = "zone.map"
WANDERS = 3  # rows, from one landmark to the next
OFF_THE_TRAIL = 2  # landmarks; the others are left for another campaign


def place_landmarks(world: Zone, dice: Dice) -> None:
    """In a campaign the strides vary, and the trail forks between its first and its last."""
    kinds, home = world.content.landmarks, world.sectors[world.home]
    deck = dice.shuffled([key for key, kind in kinds.items() if not kind.last], RULE)
    strides = min(len(deck), world.house.campaign.trail_length - 1)
    far = world.house.map.width - 1 - home.x
    near, y = min(far, world.house.ark.goal_distance), home.y
    behind = home.x
    spread = world.house.arc.trail_spread if world.in_campaign else 0
    for stride in range(strides):
        out = near + round((far - near) * stride / strides)
        leeway = spread if stride else min(1, spread)
        ways = 2 if world.in_campaign and stride and len(deck) > strides - stride else 1
        side, placed = dice.pick((-1, 1), RULE), []
        for way in range(ways):
            x = max(behind + 1, home.x + out + dice.between(-leeway, leeway, RULE))
            x = min(x, home.x + far - 1)
            aside = dice.between(ways - 1, WANDERS, RULE) * (-side if way else side)
            placed.append(_place(world, Landmark(deck.pop(), hidden=True), x, y + aside))
        world.ark.trail.append(placed[0])
        if ways > 1:
            world.saga.forks[placed[0]] = placed[1]
        y = sum(world.sectors[entity].y for entity in placed) // ways
        behind = max(world.sectors[entity].x for entity in placed)
    gate = Landmark(dice.pick([key for key, kind in kinds.items() if kind.last], RULE), hidden=True)
    y += dice.between(-WANDERS, WANDERS, RULE)
    world.ark.trail.append(_place(world, gate, home.x + far, y))
    for key in deck[:OFF_THE_TRAIL]:
        x = home.x + dice.between(near // 2 + 1, far, RULE)
        _place(world, Landmark(key), x, dice.between(0, world.house.map.height - 1, RULE))


def _place(world: Zone, placed: Landmark, x: int, y: int) -> Entity:
    """Put a landmark on its own terrain near a spot, or else on the nearest fit ground."""
    terrains, every = world.content.landmarks[placed.landmark].terrains, world.content.terrains
    best = None
    for entity in _outward(world.grid[0, 0], world.size, x, y):
        sector = world.sectors[entity]
        if best and (sector.x != x or abs(sector.y - y) > 2):
            break
        fit = sector.rot < rot.FAST and every[sector.terrain].placement not in ("home", "river")
        if fit and entity not in world.landmarks:
            if sector.terrain in terrains:
                best = entity
                break
            best = best or entity
    entity = best or next(e for e in reversed(world.sectors) if e not in world.landmarks)
    world.add(entity, placed)
    return entity


def _outward(first: Entity, size: At, x: int, y: int) -> Iterator[Entity]:
    """Every sector: a spot's own column first, and in each column the nearest rows first."""
    for column in _nearest_first(x, size[0]):
        for row in _nearest_first(y, size[1]):
            yield first + row * size[0] + column


@cache
def _nearest_first(wanted: int, count: int) -> list[int]:
    return sorted(range(count), key=lambda other: abs(other - wanted))
