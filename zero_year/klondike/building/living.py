"""Builds a living site: a generator's sketch, with set pieces stamped into it, made into things."""

from collections.abc import Iterator

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At
from zero_year.expedition.items import create_item
from zero_year.expedition.paths import blank_paths
from zero_year.expedition.pictures import rows_of
from zero_year.klondike.building.generators import GENERATORS, PROWLER
from zero_year.klondike.building.heart import heart
from zero_year.klondike.building.sketch import RULE, Plot, Sketch, Wish
from zero_year.klondike.building.still import still_distortions
from zero_year.klondike.building.waking import wake
from zero_year.klondike.land.threats import draw_creature, spawn_beast
from zero_year.klondike.schema import set_pieces as legend
from zero_year.klondike.schema.enums import Habit, Tile
from zero_year.klondike.schema.set_pieces import SetPiece
from zero_year.klondike.state.components import Chart, FloorPlan, HotMetal, Restless, Sign, Spot
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.finds import draw_kind

AT_HOME = 3  # times likelier, for a set piece in a site that it names
DEEPEST_PIT = 6  # metres; a quarry's cliffs are higher than its holes are deep
TILES = set(Tile)


class Builder:
    def __init__(self, world: Klondike, sketch: Sketch) -> None:
        self.world, self.sketch, self.dice = world, sketch, sketch.dice
        self.kind, self.depth = world.content.sites[world.here.site], world.here.depth
        self.prizes = {at: "artifact" for at, mark in sketch.marks.items() if mark == legend.PRIZE}

    def draw_pieces(self) -> Iterator[SetPiece]:
        """Those that this campaign has not met yet come first."""
        world, met = self.world, self.world.ledger.pieces
        weights = {
            key: piece.weight
            * (AT_HOME if world.here.site in piece.sites else 1)
            / (8 if key in met else 1)
            for key, piece in world.content.set_pieces.items()
            if piece.weight and piece.from_depth <= self.depth
        }
        while weights:
            del weights[key := self.dice.weighted(weights, RULE)]
            if key not in met:
                met.append(key)
            yield world.content.set_pieces[key]

    def stamp(self, piece: SetPiece, plot: Plot) -> None:
        sketch, rows = self.sketch, rows_of(piece.plan)[:: self.dice.pick((1, -1), RULE)]
        letters = {legend.FIRST: piece.first, legend.SECOND: piece.second}
        kinds = {letter: self.dice.pick(keys, RULE) for letter, keys in letters.items() if keys}
        for y, row in enumerate(rows, plot.top):
            row = row if plot.faces_west else row[::-1]
            for x, char in enumerate(row, plot.left):
                sketch.marks.pop((x, y), None)
                # A thing stands on the same ground as what is on both sides of it.
                beside = row[max(0, x - plot.left - 1) : x - plot.left + 2 : 2]
                ground = beside[0] if len(set(beside)) == 1 and beside[0] in ',="~' else Tile.FLOOR
                sketch[x, y] = char if char in TILES else ground
                if char in kinds:
                    sketch.wishes[x, y] = Wish(kinds[char])
                elif char not in TILES:
                    sketch.marks[x, y] = char
                if char == legend.PRIZE:
                    self.prizes[x, y] = piece.prize

    def mix_in_pieces(self) -> None:
        sketch = self.sketch
        farthest, *others = sketch.plots
        chosen = [farthest, *self.dice.shuffled(others, RULE)[: self.world.house.living.pieces - 1]]
        sketch.plots = chosen
        for plot, piece in zip(chosen, self.draw_pieces(), strict=False):
            self.stamp(piece, plot)
        for plot in chosen:
            sketch[plot.doorstep] = Tile.FLOOR
        sketch.join(plot.doorstep for plot in chosen)
        sketch.scatter(legend.FIND, 2)
        sketch.scatter(legend.JUNK, 1)
        sketch.scatter(
            legend.METAL, min(2, self.kind.hot_metal), 16, 1, sketch.width - 16, sketch.height - 2
        )
        sketch.scatter(legend.CHART, int(sketch.chance(self.world.house.sites.map)))

    def _dust(self) -> set[At]:
        """The signs on one winding way to each prize. They are only dust."""
        sketch, dust = self.sketch, set[At]()
        signs = [at for at, mark in sketch.marks.items() if mark == legend.SIGN]
        if signs:
            paths = blank_paths(sketch.width, sketch.height)
            paths.cost[:] = [[0 if char in "#|v+_" else 2 for char in row] for row in sketch.rows]
            for x, y in signs:
                paths.cost[y, x] = sketch.roll(2, 9)
            for prize in self.prizes:
                dust.update(paths.between(sketch.exit, prize))
        return dust

    def _thing(self, at: At, mark: str, dust: set[At]) -> Entity | None:
        world, dice, place = self.world, self.dice, self.world.march.place
        match mark:
            case legend.SIGN:
                real = at not in dust and dice.chance(world.house.sites.real_signs, RULE)
                kinds = still_distortions(world.content, self.kind.elements, self.depth, False)
                return world.spawn(Sign(dice.weighted(kinds, RULE) if real else ""))
            case legend.METAL:
                return world.spawn(HotMetal(dice.between(1, 3, RULE)))
            case legend.CHART:
                return world.spawn(Chart())
            case legend.JUNK:
                return create_item(world, world.content.tables.junk, place)
            case legend.FIND | legend.PRIZE:
                kind = draw_kind(world, dice, self.prizes.get(at, "salvage"), self.depth)
                return create_item(world, kind, place) if kind else None
        dozing = mark != PROWLER
        if (key := draw_creature(world, dice, "sites", dozing=dozing)) is None:
            return None
        beast = spawn_beast(world, key)
        world.beasts[beast].dozing = dozing
        return beast

    def _kind_for(self, wish: Wish) -> str | None:
        kinds = self.world.content.distortions
        if not isinstance(wish.kind, Habit):
            return wish.kind
        fitting = {
            k: d for k, d in kinds.items() if d.habit is wish.kind and wish.heart != bool(d.weight)
        }
        elements = (wish.element,) if wish.element else self.kind.elements
        fitting = {key: d for key, d in fitting.items() if d.element in elements} or fitting
        weights = {key: kind.weight or 1 for key, kind in fitting.items()}
        return self.dice.weighted(weights, RULE) if weights else None

    def finish(self) -> FloorPlan:
        """Make the plan and its things, perhaps mirrored."""
        world, sketch, dice = self.world, self.sketch, self.dice
        inward, dust = dice.pick((1, -1), RULE), self._dust()

        def turned(at: At) -> At:
            return at if inward > 0 else (sketch.width - 1 - at[0], at[1])

        sketch[sketch.exit] = Tile.EXIT
        rows = ["".join(row)[::inward] for row in sketch.rows]
        plan = FloorPlan(rows, turned(sketch.exit), turned(next(iter(self.prizes))), inward)
        metres = dice.between(*self.kind.metres, RULE)
        pit = metres if self.kind.heart else min(metres, DEEPEST_PIT)
        depths = {Tile.LEDGE.value: metres, Tile.GAP.value: pit, Tile.BOARDS.value: pit}
        plan.metres = {n: depths[char] for n, char in enumerate("".join(rows)) if char in depths}
        glints = []
        for at, mark in sketch.marks.items():
            if thing := self._thing(at, mark, dust):
                world.add(thing, Spot(turned(at)))
                plan.things.append(thing)
                glints += [thing] if at in self.prizes and sketch.surveyed else []
        restless = [
            (Restless(kind, turned(at), turned(at)), wish.heading)
            for at, wish in sketch.wishes.items()
            if (kind := self._kind_for(wish))
        ]
        world.add(world.march.place, plan)
        wake(world, world.march.place, dice, restless, glints, surveyed=sketch.surveyed)
        return plan


def build_living_site(world: Klondike, rumoured: str = "") -> FloorPlan:
    """Build the site here. It has its own dice, which change with each emission."""
    dice = Dice(f"site/{world.ledger.seed}/{world.march.place}/{world.ledger.emissions}")
    kind = world.content.sites[world.here.site]
    builder = Builder(world, heart(dice) if kind.heart else GENERATORS[kind.layout](dice))
    if not kind.heart:
        builder.mix_in_pieces()
    plan = builder.finish()
    if rumoured and world.life and world.life.glints:
        # It takes the place of a prize, and its glint has a name.
        world.life.rumoured = world.life.glints[-1]
        world.items[world.life.rumoured].kind = rumoured
        world.kits.pop(world.march.place, None)
    return plan
