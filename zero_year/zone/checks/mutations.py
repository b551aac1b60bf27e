"""Using a mutation, by choice or on its trigger."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, ask
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.checks import odds
from zero_year.zone.checks.backlash import roll_backlash
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.checks.foresight import describe, foresee
from zero_year.zone.checks.targets import targets_of
from zero_year.zone.schema.beings import ENHANCING, Mutation
from zero_year.zone.schema.enums import Skill, Trigger
from zero_year.zone.state.world import Zone


@stored("mutation_used")
class MutationUsed(Boon):
    who: Name
    mutation: Name
    points: int
    dice: tuple[int, ...]


def _ready(world: Zone, who: Entity, on: Trigger | None) -> list[tuple[str, Mutation, range]]:
    """A mutant's usable mutations with this trigger, and the points that can go into each."""
    mutant, ready = world.mutants.get(who), []
    if mutant and mutant.points and who not in world.broken:
        for key in mutant.mutations:
            mutation = world.content.mutations[key]
            if mutation.trigger is on and key not in mutant.locked:
                ready.append(
                    (key, mutation, range(1, min(mutant.points, mutation.most_points) + 1))
                )
    return ready


def describe_mutation(mutation: Mutation, *, locked: bool = False) -> Iterator[Fact]:
    yield Fact("mutation-sort", sort=mutation.sort, locked=locked)
    yield from (describe(effect, 1, mutation.trigger) for effect in mutation.power.effects)


def _forecast(world: Zone, mutation: Mutation, use: Use) -> Iterator[Fact]:
    yield from foresee(world, mutation.power.effects, use, mutation.trigger)
    yield Fact("backlash", chance=odds.at_least(1, use.power))


def mutation_options(world: Zone, who: Entity) -> list[Option[Deed]]:
    """Every way in which a survivor could use an active mutation now."""
    return [
        Option(
            "mutate" if target == who else "mutate_at",
            partial(use_mutation, world, key, Use(who, target, points)),
            *(who, key, target, points),
            forecast=partial(_forecast, world, mutation, Use(who, target, points)),
            who=name_of(world, who),
            mutation=named("mutation", key),
            target=name_of(world, target),
            points=points,
        )
        for key, mutation, affordable in _ready(world, who, None)
        for target in targets_of(world, who, mutation.power)
        for points in affordable
    ]


def trigger(
    world: Zone, who: Entity, on: Trigger, stake: int, other: Entity, skill: Skill | None = None
) -> Action[int]:
    """Offer the mutations that have this trigger. Returns `stake` as they leave it."""
    routine = world.orders.fighting_on and on in ENHANCING
    if routine or not (ready := _ready(world, who, on)):
        return stake
    options: list[Option[tuple[str, int] | None]] = [
        Option(
            "trigger",
            (key, points),
            *(key, points),
            forecast=partial(_forecast, world, mutation, Use(who, other, points)),
            mutation=named("mutation", key),
            points=points,
        )
        for key, mutation, affordable in ready
        if not mutation.skills or skill in mutation.skills
        for points in affordable
    ]
    if not options:
        return stake
    options.insert(0, Option("hold_back", None))
    choice = yield from ask("trigger", options, who=name_of(world, who), on=on, stake=stake)
    if choice is None:
        return stake
    key, points = choice
    use = Use(who, other, points, stake=stake)
    use_mutation(world, key, use, "zone.mutation_trigger")
    return use.stake


def use_mutation(world: Zone, key: str, use: Use, *rules: str) -> None:
    """Pay for a mutation, and apply it. Any backlash comes afterwards, and cancels nothing."""
    backlash = _pay(world, use.user, key, use.power, *rules)
    apply_all(world, world.content.mutations[key].power.effects, use)
    if backlash:
        roll_backlash(world, use.user, key, use.power)


def improvise(world: Zone, who: Entity, key: str) -> None:
    """Spend a point on a mutation in a scene, which says what comes of it."""
    if _pay(world, who, key, 1):
        roll_backlash(world, who, key, 1)


def _pay(world: Zone, who: Entity, key: str, points: int, *rules: str) -> bool:
    """Spend the points, and roll a die for each. Returns whether a backlash is due."""
    mutant = world.mutants[who]
    mutant.points = max(0, mutant.points - points)
    dice = world.dice.roll(points, "zone.backlash", who)
    used = MutationUsed(name_of(world, who), named("mutation", key), points, dice)
    world.emit(used, "zone.mutation", "zone.backlash", *rules)
    return 1 in dice
