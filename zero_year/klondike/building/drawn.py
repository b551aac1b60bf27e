"""A site that a game master has drawn, in an expedition file."""

from collections.abc import Callable
from functools import partial
from itertools import product

from attrs import frozen

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import steps_between
from zero_year.expedition.forms import Form
from zero_year.expedition.items import create_item
from zero_year.klondike.building.waking import wake
from zero_year.klondike.land.threats import spawn_beast
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import STILL_TILES, Habit, Tactic, Tile
from zero_year.klondike.schema.set_pieces import BEAST, CHART, DISTORTION, FIND, JUNK, METAL, SIGN
from zero_year.klondike.state.components import Chart, FloorPlan, HotMetal, Restless, Sign, Spot
from zero_year.klondike.state.floor.plan import number_of
from zero_year.klondike.state.world import Klondike

WIDEST, TALLEST = 48, 20
DUST = SIGN  # a game master says which signs are real
LEGEND = "".join(STILL_TILES) + DUST + DISTORTION + METAL + FIND + BEAST + CHART
LIVING_LEGEND = LEGEND + "".join(tile for tile in Tile if tile not in STILL_TILES) + JUNK
MOST_ROUNDS = 10_000


@frozen
class Drawing:
    rows: list[str]
    metres: int
    distortion: str
    creature: str
    find: str
    living: bool
    rounds: int | None  # until the surge, if the file says


def read_drawing(content: Content, form: Form, *, living: bool) -> Drawing:
    rows = form.grid("plan", LIVING_LEGEND if living else LEGEND, WIDEST, TALLEST)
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
        living,
        form.number("rounds", 0, MOST_ROUNDS) if living and form.has("rounds") else None,
    )


def _cells(rows: list[str]) -> dict[tuple[int, int], str]:
    return {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}


def _finds_lie_open(rows: list[str]) -> bool:
    """Whether there is a find, and no wall cuts one off from the way out."""
    unreached = {
        at: char for at, char in _cells(rows).items() if char not in (Tile.WALL, Tile.BARS)
    }
    edge = [at for at, char in unreached.items() if char == Tile.EXIT]
    while edge:
        x, y = edge.pop()
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        edge += [at for at in around if unreached.pop(at, None)]
    return FIND in "".join(rows) and FIND not in unreached.values()


def build_drawn(world: Klondike, place: Entity, drawing: Drawing, seed: str) -> None:
    """Build a drawn site. The trip's prize lies with the find farthest from the way out."""
    makers: dict[str, Callable[[], Entity]] = {
        DUST: lambda: world.spawn(Sign("")),
        DISTORTION: lambda: world.spawn(Sign(drawing.distortion)),
        METAL: lambda: world.spawn(HotMetal(3)),
        FIND: lambda: create_item(world, drawing.find, place),
        BEAST: lambda: spawn_beast(world, drawing.creature),
        JUNK: lambda: create_item(world, world.content.tables.junk, place),
        CHART: lambda: world.spawn(Chart()),
    }
    cells = _cells(drawing.rows)
    way_out = next(at for at, char in cells.items() if char == Tile.EXIT)
    vault = max(
        (at for at, char in cells.items() if char == FIND), key=partial(steps_between, way_out)
    )
    rows = ["".join(Tile.FLOOR if char in makers else char for char in row) for row in drawing.rows]
    plan = world.add(place, FloorPlan(rows, way_out, vault, 1 if vault[0] >= way_out[0] else -1))
    has_habit = world.content.distortions[drawing.distortion].living_habit is not Habit.STILL
    restless = []
    for at, char in cells.items():
        if char == DISTORTION and drawing.living and has_habit:
            restless.append((Restless(drawing.distortion, at, at), None))
        elif char in makers:
            plan.things.append(makers[char]())
            world.add(plan.things[-1], Spot(at))
        elif char in (Tile.GAP, Tile.LEDGE, Tile.BOARDS):
            plan.metres[number_of(plan, at)] = drawing.metres
    if drawing.living:
        for beast in filter(None, map(world.beasts.get, plan.things)):
            beast.dozing = world.content.creatures[beast.kind].tactic is not Tactic.STRANGLE
        finds = [thing for thing in plan.things if cells[world.spots[thing].at] == FIND]
        dice = Dice(f"site/{seed}/{place}")
        wake(world, place, dice, restless, finds, surveyed=True, rounds=drawing.rounds)
