"""The throws that are worth naming: at what is near, from the nearest safe spot in range."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.life.noise import CLATTER, is_rooted
from zero_year.klondike.life.rehearsal import stay
from zero_year.klondike.life.victims import is_proof
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Element, Habit
from zero_year.klondike.site.dangers import danger_name
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.story.contracts import is_wanted
from zero_year.klondike.visit.errands import begin
from zero_year.klondike.visit.forecast import clock, perils
from zero_year.klondike.visit.missiles import (
    A_MEAL,
    HEAVY,
    Missile,
    foresee,
    in_range,
    missiles,
    own_maw,
    rehearse_landing,
    throw_range,
)
from zero_year.klondike.visit.ways import AT_HAND, Ways

Aim = tuple[str, Name, Tiles]  # how it is thrown, at or past what, and where it may land
SPOTS_TRIED = 12


def _option(
    ways: Ways, missile: Missile, steps: list[At], at: At, how: str, what: Name
) -> Option[Deed]:
    start = steps[-1] if steps else ways.at
    drawn = (spot.at for who, spot, _ in ways.site.beasts if name_of(ways.world, who) == what)
    waits = min((steps_between(lair, at) + 1 for lair in drawn), default=0) * (
        how in ("past", "trap")
    )

    def forecast() -> Iterator[Fact]:
        if steps or waits or not ways.is_sheltered:
            landing = partial(rehearse_landing, ways.world, missile, at)
            yield from perils(ways, stay(ways.known, steps, 1 + waits, landing))
        yield from foresee(ways.world, ways.who, missile, start, at)
        yield from clock(ways, len(steps) + 1 + waits, start, about=waits > 0, aside=True)

    deed = partial(begin, ways.world, steps, "lure" if waits else "throw", at=at, what=missile.key)
    return Option(
        "throw", deed, missile.key, *at, forecast=forecast, missile=missile.name, how=how, what=what
    )


def anywhere(ways: Ways) -> Iterator[Option[Deed]]:
    """Each thing at each tile in range. The map's cursor chooses among these."""
    for missile in missiles(ways.world, ways.who):
        for at in ways.frame.spots(in_range(ways.world, ways.who, missile, ways.at)):
            if at != ways.at:
                yield _option(ways, missile, [], at, "here", named("tile", "floor"))


def suggested(ways: Ways) -> Iterator[Option[Deed]]:
    near, offered = ways.frame.within(AT_HAND, ways.at) & ways.seen, set()
    for missile in missiles(ways.world, ways.who):
        for how, what, tiles in _aims(ways, missile, near):
            if (missile.name, how, what) not in offered and (found := _stand(ways, missile, tiles)):
                steps, at = found
                if (missile.key, at) not in offered:
                    offered |= {(missile.name, how, what), (missile.key, at)}
                    yield _option(ways, missile, steps, at, how, what)


def _stand(ways: Ways, missile: Missile, tiles: Tiles) -> tuple[list[At], At] | None:
    """The steps to a spot from which one of these tiles can be hit, and the nearest such tile."""
    world, frame = ways.world, ways.frame
    burns = ways.known.hazards.doomed(tiles) if missile.key == "flare" else 0
    spots = frame.spread(tiles, frame.every, throw_range(world, ways.who, missile))
    spots &= (ways.calm | frame.tile(ways.at)) & ~burns
    flood = ways.flood(ways.free)
    for _ in range(SPOTS_TRIED):
        start = flood.nearest(spots)
        if start is None or flood.length(start) > AT_HAND:
            return None
        spots ^= frame.tile(start)
        if hit := in_range(world, ways.who, missile, start) & tiles & ~frame.tile(start):
            at = min(frame.spots(hit), key=partial(steps_between, start))
            if start == ways.at:
                return [], at
            if course := ways.to_calm(frame.tile(start)):
                return course.steps, at
    return None


def _aims(ways: Ways, missile: Missile, near: Tiles) -> Iterator[Aim]:
    world, site, hazards = ways.world, ways.site, ways.known.hazards
    tile, terrain = ways.frame.tile, site.terrain
    distortions = [
        one for one, tiles in ways.known.ranges if tiles & near and not hazards.is_quiet(one)
    ]
    beasts = [(e, spot.at) for e, spot, b in site.beasts if b.sighted and tile(spot.at) & near]
    if missile.key == "bolt":
        for one in distortions:
            name = named("distortion", one.kind)
            if hazards.kinds[one.kind].habit is Habit.FOLLOW:
                yield from _decoys(ways, name, one.at)
            elif not ways.known.is_foreseen(one):
                yield "at", name, own_maw(hazards, one)
        for who, at in beasts:
            if not world.beasts[who].hunting and not world.beasts[who].dazed:
                yield from _lures(ways, who, at)
    elif missile.key == "food":
        for who, at in beasts:
            if not world.creature_kind(who).wary and not world.beasts[who].dazed:
                yield from _lures(ways, who, at)
    elif missile.key == "water":
        yield "at", named("tile", "fire"), hazards.burning & near
    elif missile.key == "flare":
        yield "at", named("tile", "gas"), hazards.life.gas & near
        yield "at", named("tile", "crates"), terrain.crates & near
        for who, at in beasts:
            under = ways.frame.spread(tile(at) & terrain.fuel, terrain.fuel)
            if not is_proof(world, who, Element.FIRE):
                yield "at", name_of(world, who), under or tile(at)
    else:
        if missile.kg >= A_MEAL and not is_wanted(world, missile.item):
            for one in distortions:
                yield "at", named("distortion", one.kind), own_maw(hazards, one)
            for at in ways.frame.spots(ways.distorted & ways.frame.within(2, ways.at)):
                yield "at", danger_name(world, at), tile(at)
        if missile.kg >= HEAVY and terrain.boards & near and is_heavy(world, ways.who):
            stranded = ways.calm & ~ways.flood(ways.free).reached
            far_side = ways.frame.beside(terrain.boards & near) & stranded
            yield "over", named("tile", "boards"), far_side


def _lures(ways: Ways, who: Entity, at: At) -> Iterator[Aim]:
    """Draw a creature into something that will hurt it, or just out of the way."""
    world, known, terrain = ways.world, ways.known, ways.site.terrain
    name, heard = name_of(world, who), terrain.earshot(at, CLATTER)
    if is_rooted(world, who):
        return
    if not world.creature_kind(who).wary:
        harmful = ways.distorted | known.hazards.life.gas
        harmful |= terrain.boards if is_heavy(world, who) else 0
        for one, tiles in known.ranges:
            habit = known.hazards.kinds[one.kind].living_habit
            harmful |= tiles if habit in (Habit.PULSE, Habit.DRIFT, Habit.PULL) else 0
        yield "trap", name, harmful & heard & ways.seen & (terrain.firm | terrain.boards)
    yield from _decoys(ways, name, at)


def _decoys(ways: Ways, name: Name, at: At) -> Iterator[Aim]:
    """Ever smaller margins round the way to whatever a listener guards, until one can be hit."""
    frame, terrain = ways.frame, ways.site.terrain
    guarded = min([*ways.targets(), ways.exit], key=lambda target: steps_between(target.at, at))
    way = frame.of([ways.at, *(ways.straight(guarded) or ())])
    room = terrain.earshot(at, CLATTER) & terrain.clear & ways.seen & ~frame.within(1, at)
    for margin in (4, 3, 2):
        yield "past", name, room & terrain.firm & ~frame.spread(way, terrain.airy, margin)
