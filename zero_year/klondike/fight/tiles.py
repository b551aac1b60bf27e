"""A fight in a living site: cover, shoves, throws, and steps that mind the hazards."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At, heading, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.checks.check import Check, bare_chance, check_for, roll, term
from zero_year.klondike.fight.positions import is_covered, leave
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Skill
from zero_year.klondike.site.beast_steps import put_beast
from zero_year.klondike.site.dangers import danger_name, step
from zero_year.klondike.state.floor.plan import ahead, site_index, spot_of
from zero_year.klondike.state.gear import total, weapon_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.visit import obstacles
from zero_year.klondike.visit.missiles import (
    Missile,
    foresee,
    in_range,
    missiles,
    takes_bait,
    throw,
)
from zero_year.klondike.visit.ways import Ways

RULE = "klondike.tile_fights"
SHOVE_METRES, HEAVY_FOE = 2, -2


@stored("foe_shoved")
class Shoved(Boon):
    who: Name
    target: Name


def moves(world: Klondike, who: Entity, foe: Entity) -> Iterator[Option[Deed]]:
    ways, there = Ways(world, who), spot_of(world, foe)
    frame, threatened = ways.frame, ways.known.threatened
    room = frame.beside(frame.tile(ways.at)) & ways.free & ~threatened
    path = ways.path(ways.free & ~threatened, frame.beside(frame.tile(there)))
    if path:
        yield Option("advance", partial(step, world, who, path[0]))
    if weapon_of(world, foe).reach and not is_covered(world, ways.at, there):
        for at in [at for at in frame.spots(room) if is_covered(world, at, there)][:1]:
            facts = [Fact("shots-at-you", amount=world.house.living.cover)]
            yield Option("take_cover", partial(step, world, who, at), forecast=facts)
    if threatened & frame.tile(ways.at) and room:
        at = min(frame.spots(room), key=partial(steps_between, there))
        yield Option("sidestep", partial(step, world, who, at), forecast=[Fact("out-of-harm")])
    yield Menu("walk", partial(obstacles.steps, ways))


def stands_in_harm(world: Klondike, who: Entity) -> bool:
    ways = Ways(world, who)
    return ways.known.threatened & ways.frame.tile(ways.at) != 0


def _shoving(world: Klondike, who: Entity, foe: Entity) -> Check:
    heft = term("heavy_foe", HEAVY_FOE if is_heavy(world, foe) else 0)
    return check_for(world, who, Skill.MELEE, heft, term("wrecking", total(world, who, "wrecking")))


def actions(world: Klondike, who: Entity, foe: Entity) -> Iterator[Option[Deed]]:
    ways, there = Ways(world, who), spot_of(world, foe)
    if steps_between(ways.at, there) == 1 and (line := _into_harm(ways, there)):
        check = _shoving(world, who, foe)
        facts = [bare_chance(check)]
        yield Option(
            "shove",
            partial(_shove, world, check, foe, line[-1]),
            forecast=facts,
            what=danger_name(world, line[-1]),
        )
    yield Menu("throws", partial(_throws, world, who, foe))


def _into_harm(ways: Ways, there: At) -> list[At]:
    """The tiles that a shove would drive a foe over, if the last is known to be harmful."""
    terrain, known, line = ways.site.terrain, ways.known, []
    harmful = terrain.gaps | ways.distorted | known.bodies | known.threatened
    harmful |= known.hazards.life.gas | known.hazards.burning
    for metres in range(1, SHOVE_METRES + 1):
        line.append(ahead(there, heading(ways.at, there), metres))
        tile = ways.frame.tile(line[-1]) & ways.seen & ~known.beasts
        if tile & harmful & terrain.clear & ~terrain.deep:
            return line
        if not tile & terrain.firm & terrain.clear & ways.frame.inner & ~ways.site.signed:
            break
    return []


def _shove(world: Klondike, check: Check, foe: Entity, to: At) -> None:
    world.fighters[check.who].spend_action()
    if roll(world, check, RULE):
        world.emit(Shoved(name_of(world, check.who), name_of(world, foe)), RULE)
        put_beast(world, foe, to)


def _throws(world: Klondike, who: Entity, foe: Entity) -> Iterator[Option[Deed]]:
    """A flare or a find at the foe, water over oneself, or food to get away by."""
    here, there = spot_of(world, who), spot_of(world, foe)
    eats = takes_bait(world, foe)

    def hurl(missile: Missile, at: At) -> None:
        world.fighters[who].spend_action()
        throw(world, who, missile, at)
        if missile.key == "food":
            leave(world, who)

    for missile in missiles(world, who):
        at = here if missile.key == "water" else there
        useless = {"bolt": True, "water": who not in world.burning, "food": not eats}
        reaches = in_range(world, who, missile, here) & site_index(world).frame.tile(at)
        if reaches and not useless.get(missile.key):
            facts = partial(foresee, world, who, missile, here, at)
            what = named("tile", "floor") if at == here else name_of(world, foe)
            details: dict[str, Any] = {
                "missile": missile.name,
                "how": "at" if at == there else "feet",
                "what": what,
            }
            yield Option(
                "throw", partial(hurl, missile, at), missile.key, *at, forecast=facts, **details
            )
