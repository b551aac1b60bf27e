"""Understanding artifacts, teaching them, and using the powers that items have."""

from collections.abc import Iterable, Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event, Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import destroy_item
from zero_year.expedition.party import name_of, names_of
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.checks.foresight import describe, foresee
from zero_year.zone.checks.pool import Pool, best_first, pool_for
from zero_year.zone.checks.skill_check import brings, chance_of, check
from zero_year.zone.checks.targets import targets_of
from zero_year.zone.schema.enums import Extra, Skill
from zero_year.zone.state.components import Recharging
from zero_year.zone.state.gear import (
    artifacts_at_hand,
    can_use,
    is_artifact,
    is_known,
    item_name,
    kind_of,
    share_out,
    understands,
)
from zero_year.zone.state.world import Zone


@stored("comprehended")
class Comprehended(Boon):
    who: Name
    item: Name
    about: Name


@stored("baffled")
class Baffled(Setback):
    who: Name
    item: Name


@stored("taught")
class Taught(Boon):
    who: Name
    pupils: tuple[Name, ...]
    item: Name


@stored("item_used")
class ItemUsed(Event):
    who: Name
    item: Name


@stored("item_spent")
class ItemSpent(Event):
    item: Name


def study_options(world: Zone) -> Iterator[Option[Deed]]:
    """Offer each survivor their one try at each kind of artifact, the best chances first."""
    kinds = {world.items[item].kind: item for item in artifacts_at_hand(world)}
    for kind in sorted(kinds, key=partial(is_known, world)):
        item, students = kinds[kind], [who for who in world.standing if _may_try(world, who, kind)]
        for who in best_first(world, students, Skill.COMPREHEND):
            pool = pool_for(world, who, Skill.COMPREHEND)
            deed, forecast = (
                partial(_comprehend, world, pool, item),
                partial(_study_forecast, world, pool),
            )
            yield Option(
                "comprehend", deed, who, item, forecast=forecast, item=item_name(world, item)
            )


def _may_try(world: Zone, who: Entity, kind: str) -> bool:
    return kind not in world.survivors[who].baffled_by and not understands(world, who, kind)


def _study_forecast(world: Zone, pool: Pool) -> list[Fact]:
    return [chance_of(world, pool), Fact("one-try")]


def _comprehend(world: Zone, pool: Pool, item: Entity) -> Action[None]:
    state, name = world.items[item], name_of(world, pool.who)
    survivor, looks = world.survivors[pool.who], item_name(world, item)
    others = [who for who in world.standing if who != pool.who]
    pupils = [who for who in others if not understands(world, who, state.kind)]
    if successes := (
        yield from check(
            world,
            pool,
            "zone.comprehend",
            extra=Extra.SHOWING,
            enough=1 + len(pupils),
            against=looks,
            failure=brings("comprehend"),
        )
    ):
        survivor.understands.append(state.kind)
        grasped = Comprehended(name, item_name(world, item), named("about-item", state.kind))
        world.emit(grasped, "zone.comprehend")
        if shown := _keenest(world, pupils, item)[: successes - 1]:
            _show(world, pool.who, shown, state.kind)
        if state.holder == world.party:
            share_out(world, item)
    else:
        survivor.baffled_by.append(state.kind)
        world.emit(Baffled(name, looks), "zone.comprehend")


def teach(world: Zone) -> None:
    """In a rest, whoever understands an artifact at hand shows the others."""
    for item in artifacts_at_hand(world):
        kind, standing = world.items[item].kind, world.standing
        pupils = [who for who in standing if not understands(world, who, kind)]
        if 0 < len(pupils) < len(standing):
            _show(world, next(who for who in standing if who not in pupils), pupils, kind)
            if world.items[item].holder == world.party:
                share_out(world, item)


def _keenest(world: Zone, people: list[Entity], item: Entity) -> list[Entity]:
    """First, those who have a skill that the item is a tool for."""
    skills = kind_of(world, item).skills
    return sorted(people, key=lambda who: not any(map(world.bodies[who].skills.get, skills)))


def _show(world: Zone, teacher: Entity, pupils: list[Entity], kind: str) -> None:
    for who in pupils:
        world.survivors[who].understands.append(kind)
    taught = Taught(name_of(world, teacher), names_of(world, pupils), named("item", kind))
    world.emit(taught, "zone.teach")


def is_charged(world: Zone, item: Entity) -> bool:
    recharging = world.find(item, Recharging)
    return recharging is None or recharging.until <= world.clock.now


def one_of_each(world: Zone, items: Iterable[Entity]) -> Iterable[Entity]:
    """Leaves out repeats, since five like spears need only one line."""
    firsts: dict[object, Entity] = {}
    for item in items:
        it = world.items[item]
        state = it.kind, it.holder, it.broken, it.wear, it.uses, is_charged(world, item)
        firsts.setdefault(state, item)
    return firsts.values()


def use_options(world: Zone, who: Entity, item: Entity) -> list[Option[Deed]]:
    power = kind_of(world, item).power
    if power is None or not can_use(world, who, item) or not is_charged(world, item):
        return []
    return [
        Option(
            "use" if power.aim == "none" else "use_on",
            partial(_use, world, item, Use(who, target)),
            *(item, target),
            forecast=partial(power_forecast, world, item, Use(who, target)),
            item=item_name(world, item),
            target=name_of(world, target),
        )
        for target in targets_of(world, who, power)
    ]


def power_forecast(world: Zone, item: Entity, use: Use | None = None) -> Iterator[Fact]:
    kind = kind_of(world, item)
    if kind.power:
        effects = kind.power.effects
        yield from foresee(world, effects, use) if use else map(describe, effects)
        left = kind.charges - world.items[item].uses
        yield Fact("charges", left=left) if kind.charges else Fact("once-a-day")


def _use(world: Zone, item: Entity, use: Use) -> None:
    kind, state, name = kind_of(world, item), world.items[item], item_name(world, item)
    assert kind.power is not None
    rules = ["zone.artifact"] if is_artifact(world, item) else []
    world.emit(ItemUsed(name_of(world, use.user), name), *rules)
    apply_all(world, kind.power.effects, use)
    state.uses += 1
    if not kind.charges:
        world.add(item, Recharging(world.clock.now + DAY))
    elif state.uses >= kind.charges:
        world.emit(ItemSpent(name))
        destroy_item(world, item)
