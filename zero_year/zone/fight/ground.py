"""The ground of a fight: a wall to drop, a door to hold, a pool, a fire."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight import NEAR
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.checks.foresight import describe
from zero_year.zone.checks.pool import Pool, modifier, pool_for
from zero_year.zone.checks.skill_check import bare_chance, check
from zero_year.zone.schema.enums import Attribute, Cause
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone

RULE = "zone.ground"
MOST = 2  # things to use on one field


@stored("ground_used")
class GroundUsed(Boon):
    outcome: Name


def lay_features(world: Zone, ours: int, theirs: int) -> None:
    """Each lies between the two sides. What helps friends lies where the party stands."""
    grounds, dice, field = world.content.grounds, world.dice, positions.battlefield(world)
    fitting = [key for key, kind in grounds.items() if world.here.terrain in kind.terrains]
    for key in dice.shuffled(fitting, RULE)[: dice.between(1, MOST, RULE)]:
        lane = ours if grounds[key].hits == "friends" else dice.between(ours, theirs, RULE)
        if lane not in field.features.values():
            field.features[key] = lane


def describe_ground(world: Zone, key: str) -> tuple[Fact, ...]:
    return tuple(map(describe, world.content.grounds[key].effects))


def _struck(world: Zone, key: str, lane: int) -> list[Entity]:
    hits = world.content.grounds[key].hits
    side = Side.PARTY if hits == "friends" else Side.FOES
    there = [who for who in positions.up(world, side) if world.fighters[who].lane == lane]
    there.sort(key=lambda who: -world.bodies[who].now[Attribute.STRENGTH])
    return there[:1] if hits == "one" else there


def ground_options(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    for key, lane in positions.battlefield(world).features.items():
        if abs(world.fighters[who].lane - lane) <= NEAR and (struck := _struck(world, key, lane)):
            kind = world.content.grounds[key]
            harder = modifier("difficulty", kind.modifier)
            pool = pool_for(world, who, kind.check, harder) if kind.check else None
            yield Option(
                "use_ground",
                partial(_use, world, who, key, pool, struck),
                key,
                forecast=partial(_forecast, world, key, pool, len(struck)),
                label=named(f"ground-{key}", "use"),
            )


def _forecast(world: Zone, key: str, pool: Pool | None, count: int) -> Iterator[Fact]:
    yield bare_chance(pool) if pool else Fact("sure")
    friends = world.content.grounds[key].hits == "friends"
    yield Fact("strikes", count=count, friends=friends)
    yield from describe_ground(world, key)


def _use(
    world: Zone, who: Entity, key: str, pool: Pool | None, struck: list[Entity]
) -> Action[None]:
    world.fighters[who].spend_action()
    if pool is None or (yield from check(world, pool, RULE, failure=[Fact("stake-action")])):
        del positions.battlefield(world).features[key]
        world.emit(GroundUsed(named(f"ground-{key}", "won")), RULE)
        for target in struck:
            apply_all(
                world, world.content.grounds[key].effects, Use(who, target, cause=Cause.HAZARD)
            )
