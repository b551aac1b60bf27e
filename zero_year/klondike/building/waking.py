"""Makes a finished floor plan live: its distortions' counts, its gas, its survey and its clock."""

from collections.abc import Iterable

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import Direction
from zero_year.klondike.building.sketch import RULE
from zero_year.klondike.life.habits import drift, track
from zero_year.klondike.life.hazards import Hazards
from zero_year.klondike.schema.enums import Habit, Tile
from zero_year.klondike.state.components import Life, Restless
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.index import SiteIndex
from zero_year.klondike.state.world import Klondike

LONGEST_HEAD_START = 12  # rounds, so that no two drifters are in step


def wake(
    world: Klondike,
    place: Entity,
    dice: Dice,
    restless: Iterable[tuple[Restless, Direction | None]],
    glints: list[Entity],
    *,
    surveyed: bool,
    rounds: int | None = None,
) -> None:
    """Without `rounds`, a visit lasts for the walk to the vault and back, and some more."""
    plan = world.plans[place]
    gas = SiteIndex(plan, world.house.sites.sight).gas
    plan.rows = [row.replace(Tile.GAS, Tile.FLOOR) for row in plan.rows]
    site, world.site_index = SiteIndex(plan, world.house.sites.sight), None
    if rounds is None:
        # With no survey, the way has to be found as well as walked.
        rounds = _walk(site) + world.house.living.spare_rounds * (1 if surveyed else 2)
    life = world.add(place, Life(rounds, gas=gas))
    life.glints, hazards = glints, Hazards(site.terrain, world.content.distortions, life)
    for one, heading in restless:
        kind = hazards.kinds[one.kind]
        one.phase = dice.between(0, kind.period - 1, RULE)
        if kind.habit is Habit.DRIFT:
            one.heading = heading or _roomiest(hazards, one)
            for _ in range(dice.between(0, LONGEST_HEAD_START, RULE)):
                drift(site.terrain, one, kind, 0)
        life.distortions.append(one)
        life.gas |= hazards.fumes(one)
    if surveyed:
        terrain, doors = site.terrain, site.swing_doors | site.doors
        inside = site.open | doors
        built = site.walls | doors | terrain.ledges | terrain.gaps | terrain.deep | terrain.cover
        plan.seen = built & site.frame.around(inside)


def _roomiest(hazards: Hazards, one: Restless) -> Direction:
    def room(heading: Direction) -> int:
        one.heading = heading
        return track(hazards.terrain, one, hazards.kinds[one.kind], 0).bit_count()

    return max((Direction.E, Direction.N), key=room)


def _walk(site: SiteIndex) -> int:
    """In by the shortest way, and out by the dry one."""
    plan, terrain = site.plan, site.terrain
    dry = terrain.firm | terrain.boards | terrain.flames
    any_way = dry | terrain.deep | terrain.gaps | terrain.crates
    there = FloodFill(site.frame, plan.exit, any_way | terrain.ledges)
    back = FloodFill(site.frame, plan.exit, any_way, any_way & ~dry, site.doors, -plan.inward, 4)
    return sum(len(flood.to(plan.vault)) for flood in (there, back) if flood.reaches(plan.vault))
