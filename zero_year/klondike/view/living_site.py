"""What the crew knows of a living site: its gas and fire, its glints, and what moves next."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.compass import heading
from zero_year.klondike.hazards.gas import filter_left
from zero_year.klondike.life.habits import until_beat
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.schema.enums import Habit, Tile
from zero_year.klondike.state.components import Beast, Restless
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.survival.needs import have
from zero_year.klondike.view import values
from zero_year.klondike.visit.going import glint_name
from zero_year.klondike.visit.ways import Ways


def overlaid(world: Klondike) -> list[str]:
    """The plan's rows, with the gas and the fire written over them."""
    site, hazards = site_index(world), hazards_here(world)
    rows = [list(row) for row in site.plan.rows]
    gas = hazards.life.gas & (site.terrain.firm | site.terrain.boards)
    for tiles, tile in ((gas, Tile.GAS), (hazards.burning, Tile.FIRE)):
        for x, y in site.frame.spots(tiles):
            rows[y][x] = tile.value
    return ["".join(row) for row in rows]


def visit(ways: Ways) -> values.Visit:
    known, world = ways.known, ways.world
    ground = ways.seen & (ways.site.terrain.clear | ways.site.swing_doors)
    reach = 0
    for one, tiles in known.ranges:
        reach |= 0 if known.hazards.kinds[one.kind].gas else tiles
    sets = (
        frozenset(ways.frame.spots(t & ground)) for t in (reach, known.overheard, known.threatened)
    )
    in_reach, earshot, threatened = sets
    return values.Visit(
        rounds_left=rounds_left(world),
        steps_out=len(out.steps) if (out := ways.safely(ways.exit)) else ways.steps_out(ways.at),
        reach=in_reach,
        earshot=earshot,
        threatened=threatened,
        heavy=known.heavy,
        flares=have(world, "flare"),
        filter=filter_left(world, ways.who),
    )


def marks(ways: Ways) -> Iterator[values.Mark]:
    world, hazards = ways.world, ways.known.hazards
    for target in ways.targets():
        if not target.seen:
            name = glint_name(world, ways.who, target.thing)
            sort = "prize" if ways.is_wanted(target) else "glint"
            yield values.Mark(target.at, sort, name, id=target.thing)
    for one, _ in ways.known.ranges:
        kind, doing = hazards.kinds[one.kind], _next_move(ways, one)
        sort = "restless" if doing.topic == "doing-unknown" else kind.living_habit.value
        sort = "resting" if hazards.is_quiet(one) else sort
        name = named("distortion", one.kind)
        for at in ways.frame.spots(hazards.body_of(one) & ways.seen | ways.frame.tile(one.at)):
            yield values.Mark(at, sort, name, doing=doing)


def _next_move(ways: Ways, one: Restless) -> Fact:
    hazards = ways.known.hazards
    kind, round = hazards.kinds[one.kind], hazards.life.round
    if hazards.is_quiet(one):
        return Fact("doing-rests", rounds=one.quiet_until - round)
    if not ways.known.is_foreseen(one):
        return Fact("doing-unknown", habit=kind.habit)
    if kind.habit in (Habit.DRIFT, Habit.FOLLOW):
        trial = hazards.twin([one])
        trial.advance()
        if (to := trial.life.distortions[0].at) != one.at:
            return Fact("doing-moves", direction=heading(one.at, to))
        return Fact("doing-listens" if kind.habit is Habit.FOLLOW else "doing-turns")
    if kind.gas or (kind.habit is Habit.GROW and hazards.body_of(one) == hazards.range_of(one)):
        return Fact("doing-stays", gas=kind.gas)
    return Fact("doing-beats", habit=kind.habit, rounds=until_beat(one, kind, round))


def beast_doing(world: Klondike, who: Entity, beast: Beast) -> Fact:
    if beast.hunting or who in world.fighters:
        return Fact("doing-beast", state="hunts")
    state = (
        "busy"
        if beast.dazed
        else "drawn"
        if beast.called_to
        else "dozes"
        if beast.dozing
        else "awake"
    )
    return Fact("doing-beast", state=state)
