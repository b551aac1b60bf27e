"""Who is how far from whom: by lanes on a route, and by tiles in a site."""

from functools import partial

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At, steps_between
from zero_year.expedition.components import Side
from zero_year.expedition.fight import LONG, has_lane, range_between, toward
from zero_year.expedition.fight_events import LeftFight, Maneuvered
from zero_year.expedition.party import name_of
from zero_year.klondike.site.beast_steps import beast_step
from zero_year.klondike.state.floor.plan import can_see, site_index, spot_of, steps_in
from zero_year.klondike.state.world import Klondike


def gap(world: Klondike, one: Entity, other: Entity) -> int:
    """The range step between two fighters. What is out of sight is out of range."""
    if one not in world.spots:
        return range_between(world, one, other)
    here, there = spot_of(world, one), spot_of(world, other)
    return steps_in(world, here, there) if can_see(world, here, there) else LONG + 1


def is_covered(world: Klondike, at: At, shooter: At) -> bool:
    """Whether crates or bars stand next to a tile, on the side that a shot comes from."""
    site = site_index(world)
    beside = site.terrain.cover & site.frame.beside(site.frame.tile(at)) if world.life else 0
    metres = steps_between(at, shooter)
    return metres > 1 and any(steps_between(c, shooter) < metres for c in site.frame.spots(beside))


def present(world: Klondike, side: Side) -> list[Entity]:
    fighters = world.fighters.items()
    return [who for who, f in fighters if f.side is side and not f.fled and who not in world.gone]


def up(world: Klondike, side: Side) -> list[Entity]:
    return [who for who in present(world, side) if who not in world.unconscious]


def enemies(world: Klondike, who: Entity) -> list[Entity]:
    """The standing enemies, nearest first."""
    side = world.fighters[who].side
    found = [
        other
        for other, fighter in world.fighters.items()
        if fighter.side is not side and not fighter.fled and other not in world.unconscious
    ]
    return sorted(found, key=partial(gap, world, who)) if len(found) > 1 else found


def lane_toward(world: Klondike, who: Entity, other: Entity, *, away: bool) -> int | None:
    lane = world.fighters[who].lane + toward(world, who, other) * (-1 if away else 1)
    return lane if has_lane(lane) else None


def maneuver(world: Klondike, who: Entity, what: str) -> None:
    world.fighters[who].spend_maneuver()
    world.emit(Maneuvered(name_of(world, who), what), "klondike.fight")


def move(world: Klondike, who: Entity, other: Entity, *, away: bool = False) -> bool:
    """Spend a maneuver to step toward a fighter, or away. Returns whether there was room."""
    if who in world.spots:
        moved = beast_step(world, who, spot_of(world, other), away=away)
    elif moved := (lane := lane_toward(world, who, other, away=away)) is not None:
        world.fighters[who].lane = lane or 0
    if moved:
        maneuver(world, who, "fall_back" if away else "advance")
    return moved


def leave(world: Klondike, who: Entity) -> None:
    world.fighters[who].fled = True
    world.emit(LeftFight(name_of(world, who)), "klondike.fight")
