"""The Zone's side of the scene frame: when scenes come, who can try what, and the check."""

from collections.abc import Iterator
from functools import lru_cache

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.expedition.scenes import Deck, InScene, draw_scene, open_scene, play_scene
from zero_year.zone.checks import mutations, odds
from zero_year.zone.checks.effects import describe
from zero_year.zone.checks.pool import Pool, able_to_roll, best_of, modifier, pool_for
from zero_year.zone.checks.skill_check import chance_of, check
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.effects import Effect, Stock
from zero_year.zone.schema.story import ANYONE, Approach
from zero_year.zone.state.gear import can_use, item_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story.effects import apply_story_effects


def chance_upon(world: Zone, chance: float, *moments: str) -> None:
    if not world.here.distance or not world.standing:
        return
    stop = world.stops.get(world.trek.sector)
    if stop and stop.scene and "travel" in moments:
        open_scene(world, stop.scene)
        stop.scene = ""
        return
    here, light = world.here, "night" if world.is_night() else "day"
    draw_scene(world, _fitting(world.content, moments, light, here.terrain, here.distance), chance)


@lru_cache(maxsize=2048)
def _fitting(
    content: Content, moments: tuple[str, ...], light: str, terrain: str, distance: int
) -> Deck:
    scenes = {
        key: scene
        for key, scene in content.scenes.items()
        if scene.when in moments
        and scene.light in ("any", light)
        and scene.from_distance <= distance
        and (not scene.terrains or terrain in scene.terrains)
    }
    return Deck(scenes)


def _key_item(world: Zone, approach: Approach, who: Entity) -> Entity | None:
    for item in held_by(world, who) + held_by(world, world.party):
        if world.items[item].kind in approach.needs.items and can_use(world, who, item):
            return item
    return None


def _qualifies(world: Zone, approach: Approach, who: Entity) -> bool:
    needs = approach.needs
    return (
        (not needs.skill or world.bodies[who].skills.get(needs.skill, 0) > 0)
        and (not needs.origin or needs.origin == world.survivors[who].origin)
        and (not needs.mutation or _can_mutate(world, who, needs.mutation))
        and (not needs.items or _key_item(world, approach, who) is not None)
    )


def _can_mutate(world: Zone, who: Entity, key: str) -> bool:
    mutant = world.mutants.get(who)
    return bool(mutant and mutant.points and key in mutant.mutations and key not in mutant.locked)


def _pool(world: Zone, approach: Approach, who: Entity) -> Pool:
    assert approach.check is not None
    return pool_for(world, who, approach.check, modifier("difficulty", approach.modifier))


class ZoneScenes:
    def actor(self, world: Zone, approach: Approach) -> Entity | None:
        for cost in approach.price:
            if isinstance(cost, Stock) and world.supplies[cost.supply] + cost.amount < 0:
                return None
        able = able_to_roll(world, approach.check) if approach.check else world.standing
        if approach.needs is not ANYONE:
            able = [who for who in able if _qualifies(world, approach, who)]
        if not able:
            return None
        if approach.check:
            return best_of(world, able, approach.check, worst=approach.worst)
        # It may hurt, so the one who is best off goes.
        return max(able, key=lambda who: min(world.bodies[who].now.values()))

    def forecast(self, world: Zone, approach: Approach, who: Entity) -> Iterator[Fact]:
        needs, name = approach.needs, name_of(world, who)
        if needs.items and (item := _key_item(world, approach, who)):
            yield Fact("thanks-to", what=item_name(world, item))
        elif needs.origin or needs.skill:
            what = named("skill", needs.skill) if needs.skill else named("origin", needs.origin)
            yield Fact("thanks-to", what=what)
        if needs.mutation:
            yield Fact("by-mutation", who=name, mutation=named("mutation", needs.mutation))
            yield Fact("backlash", chance=odds.at_least(1, 1))
        if approach.check:
            yield chance_of(world, _pool(world, approach, who))

    def attempt(self, world: Zone, approach: Approach, who: Entity) -> Action[bool]:
        if approach.needs.mutation:
            mutations.improvise(world, who, approach.needs.mutation)
        if approach.check is None:
            return True
        return who in world.standing and (yield from check(world, _pool(world, approach, who))) > 0

    def apply(self, world: Zone, effects: tuple[Effect, ...], who: Entity) -> None:
        apply_story_effects(world, effects, who)


def play(world: Zone, here: InScene) -> Action[None] | None:
    if world.standing:
        return play_scene(world, here, world.content.scenes, ZoneScenes(), describe)
    world.finish(here)
    return None
