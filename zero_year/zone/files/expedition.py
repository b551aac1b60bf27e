"""A trip as a game master writes it down: sectors in a row, leading away from the Ark."""

from typing import Any

from attrs import frozen

from zero_year.engine.words import Mistake
from zero_year.expedition.forms import Form
from zero_year.zone.ark.home import set_out
from zero_year.zone.ark.outfit import pack_kit
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state.activities import WeatherTurns
from zero_year.zone.state.components import Goal, Sector, Stop, Threat
from zero_year.zone.state.gear import issue
from zero_year.zone.state.world import Zone

MOST_SECTORS, MOST_FOES, MOST_SUPPLIES = 40, 12, 1000
MOST_SPOTS = 6
WAYS_BACK = ("same", "none")


@frozen
class Planned:
    stops: list[tuple[Sector, Stop, Threat | None]]
    hour: int
    weather: str  # empty if it changes as usual
    vehicle: str  # an item, or empty on foot
    way_back: str
    supplies: dict[Supply, int]
    warnings: list[Mistake]


def _read(content: Content, raw: dict[str, Any]) -> Planned:
    form = Form(raw)
    form.for_rulebook("zone")
    sectors, packed = form.tables("sectors", MOST_SECTORS), form.table("supplies")
    planned = Planned(
        [_read_sector(content, one, x) for x, one in enumerate(sectors, 1)],
        form.number("start_hour", 0, 23, content.house.ark.start_hour),
        form.one_of("weather", content.weather, ""),
        _vehicle(content, form) if form.flag("vehicle") else "",
        form.one_of("way_back", WAYS_BACK, "same"),
        {key: packed.number(key, 0, MOST_SUPPLIES) for key in Supply if packed.has(key)},
        form.warnings,
    )
    packed.done()
    form.done()
    return planned


def _read_sector(content: Content, form: Form, x: int) -> tuple[Sector, Stop, Threat | None]:
    terrains = [key for key, terrain in content.terrains.items() if terrain.placement != "home"]
    terrain, rot = form.one_of("terrain", terrains), form.number("rot", 0, 3, 1)
    threat = form.one_of("threat", ["random", "none", *content.creatures], "random")
    count = form.number("count", 1, MOST_FOES, 1)
    if form.has("count") and threat not in content.creatures:
        form.warn("no-threat", "count")
    stop = Stop(
        form.text("name", ""),
        form.one_of("action", ("cross", "explore"), "cross") == "explore",
        threat == "random",
        form.one_of("scene", content.scenes, ""),
        _spots(content, form),
    )
    form.done()
    fixed = Threat(threat, count, in_the_way=True) if threat in content.creatures else None
    return Sector(x, 0, terrain, rot, x, x, seen=True), stop, fixed


def _spots(content: Content, form: Form) -> tuple[str, ...] | None:
    """The game's own spots come into a trip only where the file asks: by id, or `[]` for any."""
    if not form.has("spots"):
        return None
    ordinary = [key for key, kind in content.spots.items() if kind.weight and not kind.shut]
    spots, _ = form.some_of("spots", ordinary)
    if len(spots) + sum(bool(content.spots[key].opens) for key in spots) > MOST_SPOTS:
        raise form.complaint("too-many", "spots", limit=MOST_SPOTS)
    return tuple(dict.fromkeys(spots))


def _vehicle(content: Content, form: Form) -> str:
    for key, kind in content.tools.items():
        if kind.vehicle:
            return key
    raise form.complaint("no-vehicle", "vehicle")


def check_expedition(content: Content, raw: dict[str, Any]) -> list[Mistake]:
    return _read(content, raw).warnings


def lay_out(world: Zone, raw: dict[str, Any]) -> Planned:
    planned = _read(world.content, raw)
    home = next(
        key for key, terrain in world.content.terrains.items() if terrain.placement == "home"
    )
    world.spawn(Sector(0, 0, home, 0, 0, 0))
    for components in planned.stops:
        world.spawn(*filter(None, components))
    return planned


def depart(world: Zone, planned: Planned) -> None:
    """The trip begins at the gate, with what the file says is in the pack."""
    last, stop, _ = planned.stops[-1]
    world.ark.way_back = planned.way_back
    world.add(
        world.party,
        Goal(world.grid[last.x, 0], "planned_search" if stop.explore else "planned_crossing"),
    )
    if planned.weather:
        world.sky.weather = planned.weather
        world.clock.cancel(WeatherTurns())
    if planned.vehicle:
        issue(world, planned.vehicle)
    pack_kit(world)
    asked_for = world.house.ark.kit_food_days, world.house.ark.kit_water_days
    swept = [
        supply
        for supply, days in zip((Supply.FOOD, Supply.WATER), asked_for, strict=True)
        if days >= 0
    ]
    world.supplies.update(
        {key: amount for key, amount in planned.supplies.items() if key not in swept}
    )
    set_out(world)
