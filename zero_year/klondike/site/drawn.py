"""A site that a game master has drawn, in an expedition file."""

from collections.abc import Callable
from functools import partial
from itertools import product

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import steps_between
from zero_year.expedition.forms import Form
from zero_year.expedition.items import create_item
from zero_year.klondike.land.threats import spawn_beast
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.components import Chart, FloorPlan, HotMetal, Sign, Spot
from zero_year.klondike.state.floor.plan import number_of
from zero_year.klondike.state.world import Klondike

WIDEST, TALLEST = 48, 20
DUST, DISTORTION, METAL, FIND, BEAST, CHART = ":O&$c?"
LEGEND = "".join(Tile) + DUST + DISTORTION + METAL + FIND + BEAST + CHART


@frozen
class Drawing:
    rows: list[str]
    metres: int
    distortion: str
    creature: str
    find: str


def read_drawing(content: Content, form: Form) -> Drawing:
    rows = form.grid("plan", LEGEND, WIDEST, TALLEST)
    rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    walled = set(rim) <= {Tile.WALL, Tile.EXIT} and "".join(rows).count(Tile.EXIT) == 1
    if not walled or not _finds_lie_open(rows):
        raise form.complaint("bad-plan", "plan")
    return Drawing(
        rows,
        form.number("metres", 1, 100, 4),
        form.one_of("distortion", content.distortions, next(iter(content.distortions))),
        form.one_of("creature", content.creatures, next(iter(content.creatures))),
        form.one_of("find", content.items, next(iter(content.salvage))),
    )


def _cells(rows: list[str]) -> dict[tuple[int, int], str]:
    return {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}


def _finds_lie_open(rows: list[str]) -> bool:
    """Whether there is a find, and no wall cuts one off from the way out."""
    unreached = {at: char for at, char in _cells(rows).items() if char != Tile.WALL}
    edge = [at for at, char in unreached.items() if char == Tile.EXIT]
    while edge:
        x, y = edge.pop()
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        edge += [at for at in around if unreached.pop(at, None)]
    return FIND in "".join(rows) and FIND not in unreached.values()


def build_drawn(world: Klondike, place: Entity, drawing: Drawing) -> None:
    """Build a drawn site. The trip's prize lies with the find farthest from the way out."""
    makers: dict[str, Callable[[], Entity]] = {
        DUST: lambda: world.spawn(Sign("")),
        DISTORTION: lambda: world.spawn(Sign(drawing.distortion)),
        METAL: lambda: world.spawn(HotMetal(3)),
        FIND: lambda: create_item(world, drawing.find, place),
        BEAST: lambda: spawn_beast(world, drawing.creature),
        CHART: lambda: world.spawn(Chart()),
    }
    cells = _cells(drawing.rows)
    way_out = next(at for at, char in cells.items() if char == Tile.EXIT)
    vault = max(
        (at for at, char in cells.items() if char == FIND), key=partial(steps_between, way_out)
    )
    rows = ["".join(Tile.FLOOR if char in makers else char for char in row) for row in drawing.rows]
    plan = world.add(place, FloorPlan(rows, way_out, vault, 1 if vault[0] >= way_out[0] else -1))
    for at, char in cells.items():
        if char in makers:
            plan.things.append(makers[char]())
            world.add(plan.things[-1], Spot(at))
        elif char in (Tile.GAP, Tile.LEDGE):
            plan.metres[number_of(plan, at)] = drawing.metres
