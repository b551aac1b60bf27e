"""A site that a game master has drawn, in an expedition file."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import mode

from attrs import frozen

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.adventure import staging_of
from zero_year.expedition.compass import steps_between
from zero_year.expedition.files.forms import Form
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
    living: bool
    rounds: int | None  # until the surge, if the file says


def read_drawing(content: Content, form: Form, *, living: bool) -> Drawing:
    rows = _read_rows(form, LIVING_LEGEND if living else LEGEND)
    kinds, beasts = content.distortions, content.creatures
    drawing = Drawing(
        rows,
        form.number("metres", 1, 100, 4),
        form.one_of("distortion", "distortion", kinds, next(iter(kinds))),
        form.one_of("creature", "creature", beasts, next(iter(beasts))),
        living,
        form.number("rounds", 0, MOST_ROUNDS) if living and form.has("rounds") else None,
    )
    if not living:
        form.ignore("needs-living", "rounds")
    for field, sign in (("creature", BEAST), ("distortion", DISTORTION)):
        if rows and form.has(field) and sign not in "".join(rows):
            form.warn("not-drawn", field, sign=sign)
    return drawing


def drawing_facts(content: Content, drawing: Drawing) -> Iterator[Fact]:
    """What its signs do not say."""
    signs = set("".join(drawing.rows))
    if DISTORTION in signs:
        kind, name = (
            content.distortions[drawing.distortion],
            named("distortion", drawing.distortion),
        )
        yield Fact("desk-distortion", what=name, element=kind.element, dice=kind.dice)
    if signs & {Tile.GAP, Tile.LEDGE, Tile.BOARDS}:
        yield Fact("desk-metres", metres=drawing.metres)


def _read_rows(form: Form, legend: str) -> list[str]:
    """They are empty if the plan cannot be played, and each fault is told with its row."""
    written, mistakes = form.value("plan"), len(form.reading.problems)
    if isinstance(written, list) and all(isinstance(row, str) for row in written):
        written = "\n".join(written)
    lines = written.strip().splitlines() if isinstance(written, str) else []
    # A plan on one line has its rows parted by spaces. In one of several, a space is a slip.
    rows = lines[0].split() if len(lines) == 1 else [line.strip() for line in lines if line.strip()]
    if len(lines) > 1 and len({len(row) for row in written.split()}) == 1:
        rows = written.split()
    if not 0 < len(rows) <= TALLEST or max(map(len, rows)) > WIDEST:
        form.refuse("not-a-grid", "plan", width=WIDEST, height=TALLEST)
        return []
    width = mode(map(len, rows))
    for y, row in enumerate(rows, 1):
        if len(row) != width:
            form.refuse("plan-row", "plan", row=y, length=len(row), width=width)
        for sign in dict.fromkeys(sign for sign in row if sign not in legend):
            topic = "plan-living" if sign in LIVING_LEGEND else "plan-sign"
            shown = sign if sign.isprintable() else "?"
            form.refuse(topic, "plan", row=y, column=row.index(sign) + 1, sign=shown, legend=legend)
    if all(len(row) == width for row in rows):
        _check_the_shape(form, rows, legend)
    return rows if len(form.reading.problems) == mistakes else []


def _check_the_shape(form: Form, rows: list[str], legend: str) -> None:
    cells, last_x, last_y = _cells(rows), len(rows[0]) - 1, len(rows) - 1
    for (x, y), sign in cells.items():
        on_the_rim = x in (0, last_x) or y in (0, last_y)
        if on_the_rim and sign in legend and sign not in (Tile.WALL, Tile.EXIT):
            form.refuse("plan-wall", "plan", row=y + 1, column=x + 1, sign=sign)
    if (exits := "".join(rows).count(Tile.EXIT)) != 1:
        form.refuse("plan-exits", "plan", count=exits)
    if FIND not in cells.values():
        form.refuse("plan-no-find", "plan")
    for x, y in _walled_off(rows) if exits else ():
        form.refuse("plan-walled-off", "plan", row=y + 1, column=x + 1)


def _cells(rows: list[str]) -> dict[tuple[int, int], str]:
    return {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}


def _walled_off(rows: list[str]) -> list[tuple[int, int]]:
    """The finds that cannot be reached from the way out."""
    unreached = {
        at: char for at, char in _cells(rows).items() if char not in (Tile.WALL, Tile.BARS)
    }
    edge = [at for at, char in unreached.items() if char == Tile.EXIT]
    while edge:
        x, y = edge.pop()
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        edge += [at for at in around if unreached.pop(at, None)]
    return [at for at, char in unreached.items() if char == FIND]


def build_drawn(
    world: Klondike, place: Entity, drawing: Drawing, placed: tuple[str, ...], seed: str
) -> None:
    """What the file puts here lies at its finds, from the farthest to the nearest."""
    salvage = [key for key in world.content.salvage if key not in placed]
    makers: dict[str, Callable[[], Entity]] = {
        DUST: lambda: world.spawn(Sign("")),
        DISTORTION: lambda: world.spawn(Sign(drawing.distortion)),
        METAL: lambda: world.spawn(HotMetal(3)),
        FIND: lambda: create_item(world, salvage[0], place),
        BEAST: lambda: spawn_beast(world, drawing.creature),
        JUNK: lambda: create_item(world, world.content.tables.junk, place),
        CHART: lambda: world.spawn(Chart()),
    }
    cells = _cells(drawing.rows)
    way_out = next(at for at, char in cells.items() if char == Tile.EXIT)
    vault, *nearer = sorted(
        (at for at, char in cells.items() if char == FIND),
        key=partial(steps_between, way_out),
        reverse=True,
    )
    # The first is laid on going in, as any site's prize is.
    asked_for = staging_of(world, place).finds
    lesser = dict(zip(nearer, asked_for[1:], strict=False))
    rows = ["".join(Tile.FLOOR if char in makers else char for char in row) for row in drawing.rows]
    plan = world.add(place, FloorPlan(rows, way_out, vault, 1 if vault[0] >= way_out[0] else -1))
    has_habit = world.content.distortions[drawing.distortion].living_habit is not Habit.STILL
    restless = []
    for at, char in cells.items():
        if char == DISTORTION and drawing.living and has_habit:
            restless.append((Restless(drawing.distortion, at, at), None))
        elif char in makers and not (at == vault and asked_for):
            made = create_item(world, lesser[at], place) if at in lesser else makers[char]()
            plan.things.append(made)
            world.add(plan.things[-1], Spot(at))
        elif char in (Tile.GAP, Tile.LEDGE, Tile.BOARDS):
            plan.metres[number_of(plan, at)] = drawing.metres
    if drawing.living:
        for beast in filter(None, map(world.beasts.get, plan.things)):
            beast.dozing = world.content.creatures[beast.kind].tactic is not Tactic.STRANGLE
        finds = [thing for thing in plan.things if cells[world.spots[thing].at] == FIND]
        dice = Dice(f"site/{seed}/{place}")
        wake(world, place, dice, restless, finds, surveyed=True, rounds=drawing.rounds)
