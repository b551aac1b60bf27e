"""The Zone's side of the scene frame: when scenes come, who can try what, and the check."""

from collections.abc import Iterator

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.expedition.scenes import InScene, draw_scene, open_scene, play_scene
from zero_year.zone import mutations, odds
from zero_year.zone.checks import chance_of, check
from zero_year.zone.components import Mutant
from zero_year.zone.effects import describe
from zero_year.zone.fortunes import befall
from zero_year.zone.gear import can_use, item_name
from zero_year.zone.pool import Pool, can_roll, modifier, pool_for, strength_of
from zero_year.zone.schema.effects import Effect, Stock
from zero_year.zone.schema.story import Approach
from zero_year.zone.world import Zone


def chance_upon(world: Zone, chance: float, *moments: str) -> None:
    if not world.standing or not world.here.distance:
        return
    stop = world.stops.get(world.trek.sector)
    if stop and stop.scene and "travel" in moments:
        open_scene(world, stop.scene)
        stop.scene = ""
        return
    here, light = world.here, "night" if world.is_night() else "day"
    fitting = {
        key: scene
        for key, scene in world.content.scenes.items()
        if scene.when in moments
        and scene.light in ("any", light)
        and scene.from_distance <= here.distance
        and (not scene.terrains or here.terrain in scene.terrains)
    }
    draw_scene(world, fitting, chance)


def _key_item(world: Zone, approach: Approach, who: Entity) -> Entity | None:
    items = held_by(world, who) + held_by(world, world.party)
    fitting = (item for item in items if world.items[item].kind in approach.needs.items)
    return next((item for item in fitting if can_use(world, who, item)), None)


def _qualifies(world: Zone, approach: Approach, who: Entity) -> bool:
    needs, mutant = approach.needs, world.mutants.get(who) or Mutant([])
    ready = [key for key in mutant.mutations if mutant.points and key not in mutant.locked]
    return (
        (not needs.skill or world.bodies[who].skills.get(needs.skill, 0) > 0)
        and needs.origin in ("", world.survivors[who].origin)
        and needs.mutation in ("", *ready)
        and (not needs.items or _key_item(world, approach, who) is not None)
        and (approach.check is None or can_roll(world, who, approach.check))
    )


def _pool(world: Zone, approach: Approach, who: Entity) -> Pool:
    assert approach.check is not None
    return pool_for(world, who, approach.check, modifier("difficulty", approach.modifier))


class ZoneScenes:
    def actor(self, world: Zone, approach: Approach) -> Entity | None:
        costs = (effect for effect in approach.price if isinstance(effect, Stock))
        if any(world.supplies[cost.supply] + cost.amount < 0 for cost in costs):
            return None
        able = [who for who in world.standing if _qualifies(world, approach, who)]
        if approach.check is None:  # it may hurt, so the one who is best off goes
            return max(able, key=lambda who: min(world.bodies[who].now.values()), default=None)
        pick = min if approach.worst else max
        return pick(able, key=lambda who: strength_of(_pool(world, approach, who)), default=None)

    def forecast(self, world: Zone, approach: Approach, who: Entity) -> Iterator[Fact]:
        needs, name = approach.needs, name_of(world, who)
        if item := _key_item(world, approach, who):
            yield Fact("thanks-to", what=item_name(world, item))
        elif needs.origin or needs.skill:
            what = named("skill", needs.skill) if needs.skill else named("origin", needs.origin)
            yield Fact("thanks-to", what=what)
        if needs.mutation:
            yield Fact("by-mutation", who=name, mutation=named("mutation", needs.mutation))
            yield Fact("backlash", chance=odds.at_least(1, 1))
        if approach.check:
            yield chance_of(world, _pool(world, approach, who))

    def describe(self, world: Zone, effect: Effect) -> Fact:
        return describe(effect)

    def attempt(self, world: Zone, approach: Approach, who: Entity) -> Action[bool]:
        if approach.needs.mutation:
            mutations.improvise(world, who, approach.needs.mutation)
        if approach.check is None:
            return True
        return who in world.standing and (yield from check(world, _pool(world, approach, who))) > 0

    def apply(self, world: Zone, effects: tuple[Effect, ...], who: Entity) -> None:
        befall(world, effects, who)


def play(world: Zone, here: InScene) -> Action[None]:
    if world.standing:
        yield from play_scene(world, here, world.content.scenes, ZoneScenes())
    else:
        world.finish(here)
