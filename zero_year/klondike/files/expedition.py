"""A trip as a game master writes it down: routes in a row, leading away from the camp."""

from typing import Any

from attrs import frozen

from zero_year.engine.words import Mistake
from zero_year.expedition.forms import Form
from zero_year.klondike.building.drawn import Drawing, build_drawn, read_drawing
from zero_year.klondike.camp.home import set_out
from zero_year.klondike.camp.shop import kit_lacking
from zero_year.klondike.land.routes import learn
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.components import Contract, Place, Planned, Route
from zero_year.klondike.state.world import Klondike

MOST_ROUTES, MOST_DICE, MOST_FOES, MOST_SUPPLIES = 20, 6, 12, 1000
WAYS_BACK = ("same", "none")


@frozen
class Stage:
    place: Place
    dice: int
    ground: Ground
    planned: Planned | None
    drawing: Drawing | None


@frozen
class Written:
    stages: list[Stage]
    hour: int
    way_back: str
    supplies: dict[str, int]
    warnings: list[Mistake]


def _read(content: Content, raw: dict[str, Any]) -> Written:
    form = Form(raw)
    form.for_rulebook("klondike")
    routes, packed = list(form.tables("routes", MOST_ROUTES)), form.table("supplies")
    written = Written(
        [_read_route(content, one, depth, len(routes)) for depth, one in enumerate(routes, 1)],
        form.number("start_hour", 0, 23, content.house.camp.start_hour),
        form.one_of("way_back", WAYS_BACK, "same"),
        {key: packed.number(key, 0, MOST_SUPPLIES) for key in content.supplies if packed.has(key)},
        form.warnings,
    )
    packed.done()
    form.done()
    return written


def _read_route(content: Content, form: Form, depth: int, deepest: int) -> Stage:
    dice = form.number("dice", 1, MOST_DICE)
    ground = Ground(form.one_of("ground", Ground, "clean"))
    there = Ground(form.one_of("end_ground", Ground, "clean"))
    site, title = form.one_of("site", content.sites, ""), form.text("name", "")
    threat = form.one_of("threat", ["random", "none", *content.creatures], "random")
    count = form.number("count", 1, MOST_FOES, 1)
    if form.has("count") and threat not in content.creatures:
        form.warn("no-threat", "count")
    scene, trap = form.one_of("scene", content.scenes, ""), form.one_of("trap", content.traps, "")
    living = form.flag("living", False)
    drawing = read_drawing(content, form, living=living) if form.has("plan") else None
    if (drawing or living) and not site:
        raise form.complaint("missing", "site")
    form.done()
    x, y = 100 * depth // deepest, 30 + 40 * (depth % 2)
    place = Place(x, y, depth, depth, there, site, title=title, living=living)
    planned = Planned(threat if threat in content.creatures else "", count, scene, trap)
    by_chance = threat == "random" and not scene and not trap
    return Stage(place, dice, ground, None if by_chance else planned, drawing)


def check_expedition(content: Content, raw: dict[str, Any]) -> list[Mistake]:
    return _read(content, raw).warnings


def lay_out(world: Klondike, raw: dict[str, Any], seed: str) -> Written:
    written = _read(world.content, raw)
    last = world.spawn(Place(0, 50, 0, 0, Ground.CLEAN))
    for stage in written.stages:
        place = world.spawn(stage.place)
        route = Route((last, place), stage.dice, stage.ground)
        learn(world, world.spawn(route, *filter(None, [stage.planned])), read=True)
        if stage.drawing:
            build_drawn(world, place, stage.drawing, seed)
        last = place
    return written


def depart(world: Klondike, written: Written) -> None:
    """The trip begins outside the camp, with what the file says is in the pack."""
    end, place = list(world.places.items())[-1]
    task = "fetch" if place.site else "reach"
    kind = next(key for key, kind in world.content.contracts.items() if kind.task == task)
    world.add(world.party, Contract(kind, end, 0))
    rules = world.house.camp
    # A setting that gives the days of food or water outranks the file, so that it can be swept.
    kit_days = {"food": rules.kit_food_days, "water": rules.kit_water_days}
    swept = [use for use, days in kit_days.items() if days >= 0]
    given = {
        key: n
        for key, n in written.supplies.items()
        if world.content.supplies[key].use not in swept
    }
    uses = {world.content.supplies[key].use for key in given}
    kit = {
        key: n
        for key, n in kit_lacking(world).items()
        if world.content.supplies[key].use not in uses
    }
    world.stock.update(kit | given)
    set_out(world)
