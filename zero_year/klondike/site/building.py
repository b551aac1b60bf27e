"""Builds a site: parts in a row, with two barriers and a barred door between each and the next.

The doors open from the inner side, so the way in is always a risk and the way out never has to be.
"""

from itertools import islice, product

import numpy as np

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At, Direction
from zero_year.expedition.items import create_item
from zero_year.expedition.paths import Paths
from zero_year.klondike.beasts import draw_creature, spawn_beast
from zero_year.klondike.components import Chart, FloorPlan, HotMetal, Sign, Spot
from zero_year.klondike.finds import draw_kind, table_of
from zero_year.klondike.site.layouts import LAYOUTS, RULE
from zero_year.klondike.site.plan import ahead, number_of
from zero_year.klondike.terms import Barrier, Tile
from zero_year.klondike.world import Klondike

WIDTH, PASSAGE = 45, 8
# A bend leaves no room for a run-up. The last of these takes no check, so it guards no vault.
BENT = "###.__.#"
GAPS = ("...____.", BENT, "...___..")
OPEN_FIELD = 0.7  # the share of fields, and of rings round an artifact, that have a clear way


class _Builder:
    def __init__(self, world: Klondike, dice: Dice) -> None:
        self.world, self.dice, self.depth = world, dice, world.here.depth
        self.kind = kind = world.content.sites[world.here.site]
        self.wide = (WIDTH - 2 - PASSAGE * (kind.parts - 1)) // kind.parts
        self.tiles = np.full((kind.height, WIDTH), Tile.WALL.value)
        self.metres: dict[At, int] = {}
        self.things: dict[At, Entity] = {}
        self.kept_clear: set[At] = set()

    def left_of(self, part: int) -> int:
        return 1 + part * (self.wide + PASSAGE)

    def build(self) -> FloorPlan:
        kind, dice, middle = self.kind, self.dice, self.kind.height // 2
        rows = [2, middle, kind.height - 3]
        for part in range(kind.parts):
            self._lay_out(part, rows)
        for part in range(1, kind.parts):
            barriers = [*dice.shuffled(kind.barriers, RULE)[:2], None]
            for y, barrier in zip(dice.shuffled(rows, RULE), barriers[::-1], strict=False):
                self._passage(self.left_of(part) - PASSAGE, y, barrier, last=part == kind.parts - 1)
        self.tiles[middle, 0] = Tile.EXIT.value
        vault = (self.left_of(kind.parts - 1) + self.wide - 1, dice.pick(rows, RULE))
        self._item(vault, "best")
        for part in range(kind.parts):
            self._furnish(part)
        return self._finished((0, middle), vault)

    def _lay_out(self, part: int, rows: list[int]) -> None:
        floor = LAYOUTS[self.kind.layout](self.dice, self.wide, self.kind.height - 2)
        left, spine = self.left_of(part), self.dice.between(2, self.wide - 3, RULE)
        # The way to each passage is dug through as little as can be, and nothing is put on it.
        centre = (spine, rows[1] - 1)
        digging = Paths(np.where(floor, 1, 6).astype(np.int32), centre)
        for mouth in product((0, self.wide - 1), (y - 1 for y in rows)):
            for x, y in (centre, *digging.to(mouth)):
                floor[y, x] = True
                self.kept_clear.add((left + x, y + 1))
        floor = Paths(floor.astype(np.int32), centre).reached
        self.tiles[1:-1, left : left + self.wide][floor] = Tile.FLOOR.value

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
                pattern = (
                    Tile.WATER * dice.between(PASSAGE - 2 * (not last), PASSAGE, RULE)
                ).rjust(PASSAGE, Tile.FLOOR)
            case Barrier.GAS:
                pattern = Tile.GAS * PASSAGE
                self._sign((left + PASSAGE // 2, y - 1), self._distortion(gas=True), revealed=True)
            case Barrier.FIELD:
                self.tiles[y - 1 : y + 2, left + 1 : left + PASSAGE - 1] = Tile.FLOOR.value
                self._field(left + 3, y)
        if pattern == BENT:
            self.tiles[y, left : left + PASSAGE] = list("...####.")
            y += 1
        self.tiles[y, left : left + PASSAGE] = list(pattern)
        metres = dice.between(*self.kind.metres, RULE)
        self.metres |= {
            (left + x, y): metres
            for x, char in enumerate(pattern)
            if char in (Tile.GAP, Tile.LEDGE)
        }

    def _field(self, left: int, y: int) -> None:
        clear, is_open = self.dice.between(-1, 1, RULE), self.dice.chance(OPEN_FIELD, RULE)
        for x in range(left, left + 2):
            for dy in (-1, 0, 1):
                walled = x == left and not is_open
                self._faint((x, y + dy), True if walled else False if dy == clear else None)
            clear = max(-1, min(1, clear + self.dice.between(-1, 1, RULE)))

    def _distortion(self, *, gas: bool = False) -> str:
        kinds = self.world.content.distortions
        near = {
            key: kind
            for key, kind in kinds.items()
            if kind.gas == gas and kind.from_depth <= self.depth
        } or kinds
        fitting = {
            key: kind for key, kind in near.items() if kind.element in self.kind.elements
        } or near
        return self.dice.weighted({key: kind.weight for key, kind in fitting.items()}, RULE)

    def _sign(self, at: At, distortion: str, *, revealed: bool = False) -> None:
        self.things[at] = self.world.spawn(Sign(distortion, revealed))

    def _faint(self, at: At, real: bool | None) -> None:
        real = self.dice.chance(self.world.house.sites.real_signs, RULE) if real is None else real
        self._sign(at, self._distortion() if real else "")

    def _item(self, at: At, what: str) -> None:
        if kind := draw_kind(self.world, self.dice, table_of(self.world, what), self.depth):
            self.things[at] = create_item(self.world, kind, self.world.march.place)

    def _is_free(self, at: At) -> bool:
        floor = self.tiles[at[::-1]] == Tile.FLOOR.value
        return bool(floor) and at not in self.things and at not in self.kept_clear

    def _furnish(self, part: int) -> None:
        world, dice, rules, left = self.world, self.dice, self.world.house.sites, self.left_of(part)
        spots = [(x, y) for x in range(left, left + self.wide) for y in range(self.kind.height)]
        shuffled = dice.shuffled([at for at in spots if self._is_free(at)], RULE)
        free = (at for at in shuffled if self._is_free(at))
        if dice.chance(rules.artifact, RULE):
            self._ring(shuffled)
        for at in islice(free, 1 + bool(part)):
            self._item(at, "gear" if dice.chance(0.15, RULE) else "salvage")
        for at in islice(free, dice.chance(rules.map / self.kind.parts, RULE)):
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
        """An artifact, with a sign on every tile from which it could be reached."""
        for at in spots:
            around = [ahead(at, direction) for direction in Direction]
            ring = [near for near in around if self.tiles[near[::-1]] != Tile.WALL.value]
            if len(ring) > 1 and all(map(self._is_free, ring)):
                self._item(at, "artifact")
                clear = self.dice.pick(ring, RULE) if self.dice.chance(OPEN_FIELD, RULE) else None
                for near in ring:
                    self._faint(near, False if near == clear else None if clear else True)
                return

    def _finished(self, way_out: At, vault: At) -> FloorPlan:
        inward = self.dice.pick((1, -1), RULE)

        def turned(at: At) -> At:
            return at if inward > 0 else (WIDTH - 1 - at[0], at[1])

        rows = ["".join(row)[::inward] for row in self.tiles.tolist()]
        plan = FloorPlan(
            rows, turned(way_out), turned(vault), inward, things=list(self.things.values())
        )
        plan.metres = {number_of(plan, turned(at)): metres for at, metres in self.metres.items()}
        for at, thing in self.things.items():
            self.world.add(thing, Spot(turned(at)))
        return plan


def build_site(world: Klondike) -> FloorPlan:
    """From a stream of its own, so that a site is the same whenever the crew comes to it."""
    dice = Dice(f"site/{world.ledger.seed}/{world.march.place}")
    return world.add(world.march.place, _Builder(world, dice).build())
