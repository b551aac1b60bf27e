"""The ways through a living site to whatever is worth going for, by what the prospector knows.

Unseen floor counts as open, so a way may turn out to be shut. Only its seen part is ever walked.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from math import inf
from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At, steps_between
from zero_year.klondike.body.radiation import protection
from zero_year.klondike.life.known_dangers import KnownDangers
from zero_year.klondike.life.rehearsal import Course, rehearse
from zero_year.klondike.schema.things import ItemKind
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.plan import people_inside
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import kind_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted

DETOUR = 3  # steps that are worth taking to stay off one uneasy tile
AT_HAND = 8  # steps within which a danger is put as a question
NO_DETOUR = 10  # steps: a safe way that is no longer than this is taken unasked
WORTH_A_RISK = 6  # steps that a dangerous way must save


class Target(NamedTuple):
    """A find, a glint, a fallen companion or, with no `thing`, the way out."""

    thing: Entity
    at: At
    goal: Tiles  # from where it is reached
    seen: bool


class Ways:
    def __init__(self, world: Klondike, who: Entity) -> None:
        self.world, self.who = world, who
        self.known = known = KnownDangers(world, who)
        self.site = site = known.site
        self.at, self.frame, terrain = known.at, site.frame, site.terrain
        self.seen, self.unseen = site.plan.seen, site.frame.inner & ~site.plan.seen
        self.hoped = self.unseen & ~known.untimed
        self.hot = site.near_hot_metal(protection(world, who)) if site.metals else 0
        ground = (terrain.firm | terrain.boards) & self.seen & ~known.beasts
        self.dangers = {
            "water": terrain.deep & self.seen,
            "gas": ground & known.gas,
            "fire": terrain.flames & self.seen,
            "distortion": ground & known.untimed & ~known.bodies,
            "creature": ground & known.overheard,
            "boards": ground & terrain.boards if known.heavy else 0,
            "signs": ground & site.signed,
        }
        self._barred = {**self.dangers, "bodies": known.bodies}
        self.ground = ground | self.dangers["water"] | self.dangers["fire"]
        self.free = self.floor_with()
        self.calm = self.free & ~known.uneasy
        self._floods: dict[Tiles, FloodFill] = {}
        self._legs: dict[tuple[At, ...], list[At]] = {}  # many ways begin alike

    def floor_with(self, *dared: str) -> Tiles:
        floor = self.ground
        for sort, tiles in self._barred.items():
            if sort not in dared:
                floor &= ~tiles
        return floor

    def flood(self, floor: Tiles) -> FloodFill:
        if floor not in self._floods:
            self._floods[floor] = self._flood_from(self.at, floor, self.site.plan.inward)
        return self._floods[floor]

    def _flood_from(self, at: At, floor: Tiles, inward: int) -> FloodFill:
        known, doors = self.known, self.site.doors & self.seen
        shunned = (known.uneasy & ~self.site.terrain.boards | self.hot) & floor & self.seen
        return FloodFill(self.frame, at, floor, shunned, doors, inward, DETOUR)

    def path(self, floor: Tiles, goal: Tiles) -> list[At] | None:
        end = (flood := self.flood(floor)).nearest(goal)
        return None if end is None else flood.to(end)

    # What there is to go for.

    def targets(self) -> list[Target]:
        """A companion first, then the contract's prize, and then the nearest."""
        world, tile = self.world, self.frame.tile
        glints = self.known.hazards.life.glints
        finds = [
            Target(thing, at, tile(at), bool(tile(at) & self.seen))
            for thing, at in self.site.finds
            if tile(at) & self.seen or thing in glints
        ]
        finds.sort(key=lambda find: (not self.is_wanted(find), steps_between(self.at, find.at)))
        fallen = (
            Target(other, at, self.frame.within(1, at), seen=True)
            for other in people_inside(world)
            if other != self.who and (at := world.spots[other].at)
        )
        return [*fallen, *finds]

    def is_wanted(self, target: Target) -> bool:
        return target.thing in self.world.items and is_wanted(self.world, target.thing)

    @cached_property
    def exit(self) -> Target:
        return Target(0, self.site.plan.exit, self.site.exit, seen=True)

    def kind_of(self, target: Target) -> ItemKind | None:
        return kind_of(self.world, target.thing) if target.thing in self.world.items else None

    # Whole walks.

    def whole(self, target: Target, floor: Tiles) -> Course | None:
        """There, a round to pick it up, and out to calm ground again."""
        if (path := self.path(floor, target.goal)) is None:
            return None
        if not target.thing:
            return rehearse(self.known, path)
        end, back = path[-1] if path else self.at, []
        if self.frame.tile(end) & self.known.uneasy:
            flood = self._flood_from(end, floor | self.frame.tile(self.at), self.site.plan.inward)
            back = flood.to(calm) if (calm := flood.nearest(self.calm)) else []
        return rehearse(self.known, [*path, end, *back], len(path), self.kind_of(target))

    def _safe_floors(self) -> Iterator[Tiles]:
        yield self.free
        if self.free & self.known.timed:
            yield self.free & ~self.known.timed

    def safely(self, target: Target) -> Course | None:
        for floor in self._safe_floors() if target.seen else ():
            course = self.whole(target, floor)
            if course and course.struck and target.thing:
                course = self._from_shelter(target, floor) or course
            if course is None or not course.trouble:
                return course
        return None

    def _from_shelter(self, target: Target, floor: Tiles) -> Course | None:
        """Too far for one beat, it may be near enough to the last shelter before it."""
        back = self._flood_from(target.at, floor, self.site.plan.inward)
        shelter = back.nearest(self.calm & self.flood(floor).reached)
        if shelter is None or shelter == target.at or target.thing not in self.world.items:
            return None
        out = back.to(shelter)
        there = [*self.flood(floor).to(shelter), *out[-2::-1], target.at]
        return rehearse(self.known, [*there, target.at, *out], len(there), self.kind_of(target))

    def to_calm(self, goal: Tiles) -> Course | None:
        """A safe walk to the nearest calm tile of these."""
        return self.safely(Target(0, self.at, goal & self.calm, seen=True))

    # Walks into the unseen, a leg at a time.

    def leg(self, path: list[At]) -> list[At]:
        """The steps of the start of a path, as far as it is seen and safe."""
        tile, doors = self.frame.tile, self.site.doors
        known = tuple(takewhile(lambda at: tile(at) & (self.free | doors), path))
        if known not in self._legs:
            course = rehearse(self.known, list(known))
            self._legs[known] = course.steps[: course.safe]
        return self._legs[known]

    def obstacle_on(self, path: list[At]) -> str:
        """The sort of the first thing that is known to stop a walk along a path, if any."""
        terrain, tile, known = self.site.terrain, self.frame.tile, self.known
        sorts = self.dangers | {"crates": terrain.crates, "gap": terrain.gaps | terrain.ledges}
        sorts["distortion"] |= known.bodies
        sorts["creature"] |= known.beasts
        for at in path:
            if tile(at) & self.seen & ~(self.free | self.site.doors):
                return next((sort for sort, tiles in sorts.items() if tiles & tile(at)), "")
        return ""

    def _any_floor(self, target: Target) -> Tiles:
        terrain, inward = self.site.terrain, self.site.plan.inward
        floor = self.ground | self.unseen | self.known.beasts | terrain.gaps | terrain.crates
        downhill = (target.at[0] - self.at[0]) * inward > 0
        return floor | (terrain.ledges if downhill else 0)

    def straight(self, target: Target) -> list[At] | None:
        """The way that there would be if nothing but walls stood in it."""
        return self.path(self._any_floor(target), target.goal)

    def round_about(self, target: Target, how: str, obstacle: At) -> list[At] | None:
        """A way round an obstacle: a safe one, or else one that has another obstacle farther on."""
        floor = self.floor_with(how) | self.hoped
        if how == "wide":  # of everything that has to be timed
            floor &= ~self.known.timed
        if path := self.path(floor, target.goal):
            return path
        # Not every gap can be jumped.
        beyond = self._beyond(target, self.frame.within(2, obstacle)) & ~self.site.terrain.gaps
        return self.path(floor | beyond, target.goal)

    def _beyond(self, target: Target, near: Tiles) -> Tiles:
        """Every tile but walls, and the whole of each obstacle that comes near."""
        terrain, beyond = self.site.terrain, self._any_floor(target)
        solid = terrain.crates, terrain.ledges, terrain.gaps, self.known.beasts
        for tiles in (*self._barred.values(), self.known.timed, *solid):
            beyond &= ~self.frame.spread(tiles & near, tiles)
        return beyond

    @property
    def is_sheltered(self) -> bool:
        """Whether one can stand here for as long as one likes."""
        return not self.frame.tile(self.at) & (self.known.timed | self.known.untimed)

    def is_clear(self, path: list[At]) -> bool:
        return not self.frame.of(path) & ~(self.free | self.hoped | self.site.doors)

    def has_shortcut(self, target: Target, safe: Course) -> bool:
        if len(safe.steps) <= steps_between(self.at, target.at) + NO_DETOUR:
            return False
        return len(self.straight(target) or safe.steps) + NO_DETOUR < len(set(safe.steps))

    def through(self, target: Target, floor: Tiles) -> list[At] | None:
        """A way over this floor or, failing that, one whose other obstacles are far off."""
        if (path := self.path(floor, target.goal)) is not None:
            return path
        far = self._beyond(target, self.frame.within(AT_HAND, self.at))
        return self.path(floor | far & ~self.site.terrain.gaps, target.goal) or self.path(
            floor | far, target.goal
        )

    def heading(self, target: Target, how: str = "") -> list[At] | None:
        """The way to something that cannot be fetched yet. It may end at an obstacle."""
        if how == "sound":
            return self.through(target, self.floor_with("signs") & ~self.distorted | self.unseen)
        straight = self.straight(target)
        if how == "straight":
            return straight
        around = self.through(target, self.free | self.hoped)
        is_short = around is not None and len(around) <= len(straight or around) + NO_DETOUR
        return around if is_short else straight

    @cached_property
    def distorted(self) -> Tiles:
        """The signs that have turned out to be distortions."""
        signs = self.site.signs.items()
        return self.frame.of(at for at, sign in signs if self.world.signs[sign].revealed)

    def frontier(self) -> list[At]:
        path = self.path(self.free, self.frame.beside(self.unseen) & self.calm & ~self.hot)
        return self.leg(path) if path else []

    def brings_nearer(self, target: Target, here: At, there: At) -> bool:
        """Whether getting from one tile to another past an obstacle would help toward a target."""
        for floor in (self.free | self.hoped, self._any_floor(target) & ~self.site.terrain.gaps):
            back = self._flood_from(
                target.at, floor | self.frame.tile(there), -self.site.plan.inward
            )
            if back.reaches(here) or back.reaches(there):
                steps = [back.length(at) if back.reaches(at) else inf for at in (here, there)]
                return steps[1] + WORTH_A_RISK < steps[0]
        return steps_between(there, target.at) < steps_between(here, target.at)

    @cached_property
    def aim(self) -> Target | None:
        """What the prospector last set out for, if it is still there."""
        inside = self.world.doing(Inside)
        aims = (t for t in (*self.targets(), self.exit) if inside and t.thing == inside.aim)
        return next(aims, None)

    # The way back.

    @cached_property
    def is_penned_in(self) -> bool:
        """Whether only a jump, a climb or a smash leads out."""
        return self.path(self.ground | self.known.beasts, self.exit.goal) is None

    def steps_out(self, at: At) -> int:
        """About how far a tile is from the way out, with no jump, swim or climb if that can be."""
        for flood in self._floods_out:
            if flood.reaches(at):
                return flood.length(at)
        return steps_between(at, self.site.plan.exit)

    @cached_property
    def _floods_out(self) -> list[FloodFill]:
        site, terrain = self.site, self.site.terrain
        dry = terrain.firm | terrain.flames | self.unseen
        dry |= 0 if self.known.heavy else terrain.boards
        wet = dry | terrain.boards | terrain.deep | terrain.gaps | terrain.crates
        # Flooded from the way out, so its barred doors open from their other side.
        return [
            FloodFill(self.frame, site.plan.exit, floor, 0, site.doors, -site.plan.inward)
            for floor in (dry, wet)
        ]
