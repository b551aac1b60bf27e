"""Builds a still site: parts in a row, with two barriers and a barred door between neighbours.

The doors open from the inner side, so the way in is always a risk and the way out never has to be.
"""

from functools import lru_cache
from itertools import islice, product

import numpy as np

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import STEPS, At
from zero_year.expedition.items import create_item
from zero_year.expedition.paths import blank_paths
from zero_year.klondike.building.still_layouts import LAYOUTS, RULE
from zero_year.klondike.land.threats import draw_creature, spawn_beast
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Barrier, Element, Habit, Tile
from zero_year.klondike.state.components import Chart, FloorPlan, HotMetal, Sign, Spot
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.plan import number_of
from zero_year.klondike.state.floor.tile_sets import Tiles, frame_of, from_grid, spots_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import draw_kind

WIDTH, PASSAGE = 45, 8
WALL, FLOOR = Tile.WALL.value, Tile.FLOOR.value
# A bend leaves no room for a run-up. The last of these takes no check, so it guards no vault.
BENT = "###.__.#"
GAPS = ("...____.", BENT, "...___..")
AS_TILES = str.maketrans("01", WALL + FLOOR)
DIGGING = np.int16(2), np.int16(12)  # the cost of a step over floor, and through wall
DEEP = (Tile.GAP, Tile.LEDGE)
OPEN_FIELD = 0.7  # the share of fields, and of rings round an artifact, that have a clear way


@lru_cache(maxsize=256)
def still_distortions(
    content: Content, elements: tuple[Element, ...], depth: int, gas: bool
) -> dict[str, float]:
    kinds = {key: kind for key, kind in content.distortions.items() if kind.habit is Habit.STILL}
    kinds = kinds or content.distortions
    near = {key: k for key, k in kinds.items() if k.gas == gas and k.from_depth <= depth} or kinds
    fitting = {key: kind for key, kind in near.items() if kind.element in elements} or near
    return {key: kind.weight for key, kind in fitting.items()}


class _Builder:
    def __init__(self, world: Klondike, dice: Dice) -> None:
        self.world, self.dice, self.depth = world, dice, world.here.depth
        self.kind = kind = world.content.sites[world.here.site]
        self.wide = (WIDTH - 2 - PASSAGE * (kind.parts - 1)) // kind.parts
        self.frame = frame_of(WIDTH, kind.height)
        self.floor: Tiles = 0
        self.rows: list[list[str]] = []
        self.metres: dict[At, int] = {}
        self.things: dict[At, Entity] = {}
        self.free: list[list[At]] = []  # in each part, the floor that things may be put on

    def left_of(self, part: int) -> int:
        return 1 + part * (self.wide + PASSAGE)

    def build(self) -> FloorPlan:
        kind, dice, middle = self.kind, self.dice, self.kind.height // 2
        rows = [2, middle, kind.height - 3]
        for part in range(kind.parts):
            self._lay_out(part, rows)
        chars = f"{self.floor:0{WIDTH * kind.height}b}"[::-1].translate(AS_TILES)
        self.rows = [list(chars[y * WIDTH : (y + 1) * WIDTH]) for y in range(kind.height)]
        for part in range(1, kind.parts):
            barriers = [*dice.shuffled(kind.barriers, RULE)[:2], None]
            for y, barrier in zip(dice.shuffled(rows, RULE), barriers[::-1], strict=False):
                self._passage(self.left_of(part) - PASSAGE, y, barrier, last=part == kind.parts - 1)
        self.rows[middle][0] = Tile.EXIT.value
        vault = (self.left_of(kind.parts - 1) + self.wide - 1, dice.pick(rows, RULE))
        self._item(vault, "best")
        for part in range(kind.parts):
            self._furnish(part)
        return self._finished((0, middle), vault)

    def _lay_out(self, part: int, rows: list[int]) -> None:
        floor = LAYOUTS[self.kind.layout](self.dice, self.wide, self.kind.height - 2)
        left, spine = self.left_of(part), self.dice.between(2, self.wide - 3, RULE)
        # The way to each passage is dug through as little as can be, and nothing is put on it.
        centre, digging = (spine, rows[1] - 1), blank_paths(self.wide, self.kind.height - 2)
        digging.cost[:], dug = np.where(floor, *DIGGING), {centre}
        for mouth in product((0, self.wide - 1), (y - 1 for y in rows)):
            dug.update(digging.between(centre, mouth))
        frame, whole = self.frame, np.zeros((self.kind.height, WIDTH), np.bool_)
        whole[1:-1, left : left + self.wide] = floor
        clear = sum([1 << y * WIDTH + x for x, y in dug]) << WIDTH + left
        reached = FloodFill(frame, (left + spine, rows[1]), from_grid(whole) | clear).reached
        self.floor |= reached
        self.free.append(spots_of(frame.grid(reached & ~clear)))

    def _passage(self, left: int, y: int, barrier: Barrier | None, *, last: bool) -> None:
        dice, pattern = self.dice, Tile.FLOOR * PASSAGE
        match barrier:
            case None:
                pattern = pattern[:-1] + Tile.DOOR
            case Barrier.GAP:
                pattern = dice.pick(GAPS[:-1] if last else GAPS, RULE)
            case Barrier.DROP | Barrier.FIRE:
                tile = Tile.LEDGE if barrier is Barrier.DROP else Tile.FIRE
                pattern = pattern[:3] + tile + pattern[4:]
            case Barrier.FLOOD:
                flooded = dice.between(PASSAGE if last else PASSAGE - 2, PASSAGE, RULE)
                pattern = (Tile.WATER * flooded).rjust(PASSAGE, Tile.FLOOR)
            case Barrier.GAS:
                pattern = Tile.GAS * PASSAGE
                self._sign((left + PASSAGE // 2, y - 1), self._distortion(gas=True), revealed=True)
            case Barrier.FIELD:
                for row in self.rows[y - 1 : y + 2]:
                    row[left + 1 : left + PASSAGE - 1] = FLOOR * (PASSAGE - 2)
                self._field(left + 3, y)
        if pattern == BENT:
            self.rows[y][left : left + PASSAGE] = "...####."
            y += 1
        self.rows[y][left : left + PASSAGE] = pattern
        metres = dice.between(*self.kind.metres, RULE)
        self.metres |= {(left + x, y): metres for x, char in enumerate(pattern) if char in DEEP}

    def _field(self, left: int, y: int) -> None:
        clear, is_open = self.dice.between(-1, 1, RULE), self.dice.chance(OPEN_FIELD, RULE)
        for x in range(left, left + 2):
            for dy in (-1, 0, 1):
                walled = x == left and not is_open
                self._faint((x, y + dy), True if walled else False if dy == clear else None)
            clear = max(-1, min(1, clear + self.dice.between(-1, 1, RULE)))

    def _distortion(self, *, gas: bool = False) -> str:
        weights = still_distortions(self.world.content, self.kind.elements, self.depth, gas)
        return self.dice.weighted(weights, RULE)

    def _sign(self, at: At, distortion: str, *, revealed: bool = False) -> None:
        self.things[at] = self.world.spawn(Sign(distortion, revealed))

    def _faint(self, at: At, real: bool | None) -> None:
        real = self.dice.chance(self.world.house.sites.real_signs, RULE) if real is None else real
        self._sign(at, self._distortion() if real else "")

    def _item(self, at: At, what: str) -> None:
        if kind := draw_kind(self.world, self.dice, what, self.depth):
            self.things[at] = create_item(self.world, kind, self.world.march.place)

    def _furnish(self, part: int) -> None:
        world, dice, rules = self.world, self.dice, self.world.house.sites
        if dice.chance(rules.artifact, RULE):
            self._ring(self.free[part])
        free = (at for at in dice.dealt(self.free[part], RULE) if at not in self.things)
        for at in islice(free, 2 if part else 1):
            self._item(at, "gear" if dice.chance(0.15, RULE) else "salvage")
        charts = 1 if dice.chance(rules.map / self.kind.parts, RULE) else 0
        for at in islice(free, charts):
            self.things[at] = world.spawn(Chart())
        for at in islice(free, 2):
            self._faint(at, None)
        for at in islice(free, (self.kind.hot_metal + part) // self.kind.parts):
            self.things[at] = world.spawn(HotMetal(dice.between(1, 3, RULE)))
        if (
            part
            and dice.chance(self.kind.lairs, RULE)
            and (key := draw_creature(world, dice, "sites"))
        ):
            for at in islice(free, 1):
                self.things[at] = spawn_beast(world, key)

    def _ring(self, spots: list[At]) -> None:
        """Place an artifact, with a sign on every tile from which it could be reached."""
        free = set(spots).difference(self.things)
        for at in self.dice.dealt(spots, RULE):
            around = [(at[0] + dx, at[1] + dy) for dx, dy in STEPS.values()]
            ring = [(x, y) for x, y in around if self.rows[y][x] != WALL]
            if len(ring) > 1 and free.issuperset([at, *ring]):
                self._item(at, "artifact")
                clear = self.dice.pick(ring, RULE) if self.dice.chance(OPEN_FIELD, RULE) else None
                for near in ring:
                    self._faint(near, False if near == clear else None if clear else True)
                return

    def _finished(self, way_out: At, vault: At) -> FloorPlan:
        inward = self.dice.pick((1, -1), RULE)

        def turned(at: At) -> At:
            return at if inward > 0 else (WIDTH - 1 - at[0], at[1])

        rows = ["".join(row)[::inward] for row in self.rows]
        plan = FloorPlan(
            rows, turned(way_out), turned(vault), inward, things=list(self.things.values())
        )
        plan.metres = {number_of(plan, turned(at)): metres for at, metres in self.metres.items()}
        for at, thing in self.things.items():
            self.world.add(thing, Spot(turned(at)))
        return plan


def build_still_site(world: Klondike) -> FloorPlan:
    """Build the site here. It has its own dice, so it is the same whenever the crew comes."""
    dice = Dice(f"site/{world.ledger.seed}/{world.march.place}")
    return world.add(world.march.place, _Builder(world, dice).build())
