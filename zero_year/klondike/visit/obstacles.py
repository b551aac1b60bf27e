"""What can be done about the obstacles that are at hand in a living site, and single steps."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Menu, Option, Rash
from zero_year.engine.words import Fact, named
from zero_year.expedition.compass import At, Direction, heading, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.land.threats import describe_beast
from zero_year.klondike.life.hazards import Hazards
from zero_year.klondike.life.noise import BANG, known_to_be_drawn
from zero_year.klondike.life.rehearsal import Course, rehearse, stay
from zero_year.klondike.life.watching import is_in_view, watch_left
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.site.dangers import danger_name, edge_options, is_open, step
from zero_year.klondike.site.jump import rounds_of
from zero_year.klondike.state.floor.plan import ahead, can_see, steps_in, stretch, tile_at
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import total, weapon_of
from zero_year.klondike.survival.needs import have
from zero_year.klondike.visit import deeds
from zero_year.klondike.visit.errands import begin
from zero_year.klondike.visit.forecast import clock, perils
from zero_year.klondike.visit.ways import AT_HAND, NO_DETOUR, Ways

STRAIGHT = Direction.E, Direction.W, Direction.N, Direction.S
LONGEST_WAIT = 30  # rounds
CLOSE = 5  # steps within which a gap, a drop or a heap of crates is asked about


def _stretches(ways: Ways, tiles: Tiles, steps: int) -> Iterator[Tiles]:
    """Each connected stretch of some tiles that comes near."""
    near = tiles & ways.seen & ways.frame.within(steps + 1, ways.at)
    while near:
        whole = ways.frame.spread(near & -near, tiles)
        near &= ~whole
        yield whole


def _leads_on(ways: Ways, edge: At, beyond: At) -> bool:
    flood, tile = ways.flood(ways.free), ways.frame.tile(beyond)
    if not tile & (ways.site.terrain.firm | ways.site.terrain.boards | ways.unseen):
        return False
    return not flood.reaches(beyond) or flood.length(beyond) > flood.length(edge) + NO_DETOUR


def leaps(ways: Ways) -> Iterator[Option[Deed]]:
    """The best jump over each gap, and the nearest way down each drop."""
    world, frame, terrain, plan = ways.world, ways.frame, ways.site.terrain, ways.site.plan
    flood = ways.flood(ways.free)
    footing = (ways.calm & frame.within(CLOSE, ways.at)) | frame.tile(ways.at)
    for tiles in (*_stretches(ways, terrain.gaps, CLOSE), *_stretches(ways, terrain.ledges, CLOSE)):
        found = []
        for edge in frame.spots(frame.beside(tiles) & footing):
            for direction in (
                STRAIGHT if flood.reaches(edge) and flood.length(edge) <= AT_HAND else ()
            ):
                if frame.tile(ahead(edge, direction)) & tiles and is_open(plan, edge, direction):
                    width = stretch(plan, edge, direction)
                    if _leads_on(ways, edge, ahead(edge, direction, width + 1)):
                        for option in edge_options(world, ways.who, edge, direction) or ():
                            risky = option.fact("sure") is None
                            found.append(((risky, flood.length(edge)), edge, direction, option))
        # One for each side, since a gap may lie between the way in and two different places.
        for side in dict.fromkeys(direction for _, _, direction, _ in found):
            _, edge, _, option = min(
                (one for one in found if one[2] is side), key=lambda one: one[0]
            )
            course = ways.to_calm(frame.tile(edge)) if edge != ways.at else Course()
            if course is not None:
                yield _leap(ways, course.steps, edge, side, option)


def _leap(
    ways: Ways, steps: list[At], edge: At, direction: Direction, leap: Option[Deed]
) -> Option[Deed]:
    beyond = ahead(edge, direction, stretch(ways.site.plan, edge, direction) + 1)

    def forecast() -> Iterator[Fact]:
        yield from leap.forecast()
        landing = ways.frame.tile(beyond)
        kinds = tuple(one.kind for one, tiles in ways.known.ranges if tiles & landing)
        yield from perils(ways, Course(chanced=kinds, signs=int(beyond in ways.site.signs)))
        rounds = len(steps) + rounds_of(ways.world, ways.who, leap)
        yield from clock(ways, rounds, beyond, about=True, aside=True)

    return Option(
        "risk",
        partial(begin, ways.world, steps, "edge", what=f"{leap.verb} {direction}"),
        *(leap.verb, *edge, direction),
        forecast=forecast,
        deed=Fact(f"deed-{leap.verb}", metres=leap.details["metres"]),
        direction=direction,
        onward=ways.aim is None or ways.brings_nearer(ways.aim, edge, beyond),
    )


def _smash(ways: Ways, steps: list[At], at: At) -> Option[Deed]:
    world, who, start = ways.world, ways.who, steps[-1] if steps else ways.at

    def bang(hazards: Hazards) -> None:
        hazards.terrain = hazards.terrain.cleared(ways.frame.tile(at))
        hazards.hear(start, BANG)

    def forecast() -> Iterator[Fact]:
        loud, rounds = not total(world, who, "wrecking"), deeds.smash_rounds(world, who)
        yield from perils(ways, stay(ways.known, steps, rounds, bang if loud else None))
        if loud:
            drawn = known_to_be_drawn(world, start, BANG)
            yield Fact("draws", who=drawn) if drawn else Fact("loud")
        yield from clock(ways, len(steps) + rounds, start, aside=True)

    deed, direction = partial(begin, world, steps, "smash", at=at), heading(ways.at, at)
    heap = ways.frame.spread(ways.frame.tile(at), ways.site.terrain.crates)
    onward = ways.aim is None or bool(heap & ways.frame.of(ways.straight(ways.aim) or ()))
    return Option("smash", deed, *at, forecast=forecast, direction=direction, onward=onward)


def smashes(ways: Ways) -> Iterator[Option[Deed]]:
    """Each heap of crates that stands between the prospector and somewhere new."""
    frame, flood, crates = ways.frame, ways.flood(ways.free), ways.site.terrain.crates
    for tiles in _stretches(ways, crates, CLOSE):
        for at in sorted(frame.spots(tiles), key=partial(steps_between, ways.at)):
            around = frame.beside(frame.tile(at))
            edge = flood.nearest(around & ways.calm)
            if edge is None or flood.length(edge) > CLOSE:
                continue
            deeper = around & crates & ~frame.beside(flood.reached)
            if deeper or any(_leads_on(ways, edge, beyond) for beyond in frame.spots(around)):
                if course := ways.to_calm(frame.tile(edge)):
                    yield _smash(ways, course.steps, at)
                break


def wedges(ways: Ways) -> Iterator[Option[Deed]]:
    """A door with gas behind it can be held open."""
    frame, gas = ways.frame, ways.known.hazards.life.gas & ways.seen
    doors = ways.site.terrain.swing_doors & frame.beside(gas) & frame.within(1, ways.at)
    for at in frame.spots(doors) if have(ways.world, "bolt") else ():
        cloud = frame.spread(frame.beside(frame.tile(at)) & gas, ways.known.hazards.life.gas)
        renewed = any(ways.known.hazards.fumes(one) & cloud for one, _ in ways.known.ranges)
        facts = [Fact("airs", renewed=renewed), *clock(ways, 1, ways.at, aside=True)]
        yield Option("wedge", partial(begin, ways.world, [], "wedge", at=at), *at, forecast=facts)


def watches(ways: Ways) -> Iterator[Option[Deed]]:
    world, who, offered = ways.world, ways.who, set()
    for one, tiles in ways.known.ranges:
        if one.learned or one.kind in offered or not tiles & ways.frame.within(CLOSE, ways.at):
            continue
        steps = []
        if not is_in_view(world, ways.at, one) or not ways.is_sheltered:
            course = ways.to_calm(ways.frame.beside(tiles))
            if course is None or not course.steps or len(course.steps) > AT_HAND:
                continue
            steps = course.steps
        start, name = steps[-1] if steps else ways.at, named("distortion", one.kind)
        if is_in_view(world, start, one):
            offered.add(one.kind)
            dangers = perils(ways, stay(ways.known, steps, rounds := watch_left(world, who, one)))
            steps = steps + [start] * rounds
            facts = [*dangers, Fact("learns"), *clock(ways, len(steps), start, aside=True)]
            yield Option(
                "watch", partial(begin, world, steps), *one.home, forecast=facts, what=name
            )


def waits(ways: Ways) -> Iterator[Option[Deed]]:
    """Sit out a fire, or the airing of a room."""
    trial, rounds = ways.known.hazards.twin(one for one, _ in ways.known.ranges), 0
    while rounds < LONGEST_WAIT and (trial.life.fire or trial.life.draught):
        trial.advance()
        rounds += 1
    if 1 < rounds < LONGEST_WAIT and not stay(ways.known, [], rounds).trouble:
        deed, facts = partial(begin, ways.world, [ways.at] * rounds), clock(ways, rounds, ways.at)
        fire = bool(ways.known.hazards.life.fire)
        yield Option("wait_out", deed, forecast=list(facts), fire=fire)


def assaults(ways: Ways) -> Iterator[Option[Deed]]:
    """Walk up to a creature that is near, and attack it. What is within reach is offered anyway."""
    world, frame, reach = ways.world, ways.frame, weapon_of(ways.world, ways.who).reach
    for foe, spot, beast in ways.site.beasts:
        near = beast.sighted and steps_between(ways.at, spot.at) <= CLOSE
        if near and not (
            can_see(world, ways.at, spot.at) and steps_in(world, ways.at, spot.at) <= reach
        ):
            path = ways.path(ways.floor_with("creature"), frame.beside(frame.tile(spot.at)))
            if path and len(path) <= AT_HAND and not beast.hunting:
                course = rehearse(ways.known, path)
                facts = [*perils(ways, course), *describe_beast(world, foe)]
                deed = partial(begin, world, course.steps, "attack", thing=foe)
                yield Option("fall_on", deed, foe, forecast=facts, target=name_of(world, foe))


def steps(ways: Ways) -> Iterator[Option[Deed]]:
    """A step each way. One into a new danger is a menu, so that its odds are seen first."""
    world, who, plan = ways.world, ways.who, ways.site.plan
    for direction in Direction:
        at = ahead(ways.at, direction)
        tile = tile_at(plan, at)
        if (
            not is_open(plan, ways.at, direction)
            or tile is Tile.BARS
            or ways.frame.tile(at) & ways.known.beasts
        ):
            continue
        if tile is Tile.CRATES:
            first = [] if who in world.fighters else [_smash(ways, [], at)]
        elif tile in (Tile.GAP, Tile.LEDGE) or at in ways.site.signs:
            first = edge_options(world, who, ways.at, direction) or []
        elif facts := _new_perils(ways, at):
            first = [Rash("step_in", partial(step, world, who, at), forecast=facts)]
        else:
            floor = named("tile", "floor")
            yield Option(
                "step", partial(step, world, who, at), direction, direction=direction, sector=floor
            )
            continue
        if first:
            name = danger_name(world, at)
            yield Menu("step", partial(list, first), direction, direction=direction, sector=name)


def _new_perils(ways: Ways, at: At) -> list[Fact]:
    """Whoever is already in the gas, or in a distortion's reach, is not asked at every step."""
    course, here = rehearse(ways.known, [at], waits=False), ways.frame.tile(ways.at)
    if here & ways.known.untimed:
        course.chanced = ()
    sure = course.struck or course.burns or course.flashed or course.falls
    choking = (course.drowning or course.gas_rolls) and ways.who not in ways.world.breaths
    return list(perils(ways, course)) if sure or choking or course.chanced or course.sneaks else []
