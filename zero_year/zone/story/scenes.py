"""The Zone's side of the scene frame: when scenes come, who can try what, and the check."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from zero_year.engine.choices import Action
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.expedition.scenes import (
    Deck,
    InScene,
    choose_approach,
    draw_scene,
    end_scene,
    open_scene,
    outcomes,
)
from zero_year.zone.checks import mutations, odds
from zero_year.zone.checks.effects import Use
from zero_year.zone.checks.foresight import foresee
from zero_year.zone.checks.pool import Pool, able_to_roll, best_of, modifier, pool_for
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.effects import Effect
from zero_year.zone.schema.story import ANYONE, Approach
from zero_year.zone.state.activities import Delving, Exodus
from zero_year.zone.state.gear import can_use, item_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story.campaign_effects import feeling_of, foresee_feelings
from zero_year.zone.story.effects import apply_story_effects, begin_delay
from zero_year.zone.story.extras import extra_in, shortened, winnings
from zero_year.zone.story.prices import can_pay
from zero_year.zone.story.wagons import foresee_crisis, takes_an_effort
from zero_year.zone.survival.forecast import toll_of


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
    needs, survivor = approach.needs, world.survivors[who]
    return (
        (not needs.skill or world.bodies[who].skills.get(needs.skill, 0) > 0)
        and needs.origin in ("", survivor.origin)
        and needs.trait in ("", survivor.trait)
        and needs.talent in ("", *survivor.talents)
        and needs.work in ("", *world.saga.works)
        and (not needs.friend or feeling_of(world, needs.friend) == "friend")
        and (not needs.mutation or _can_mutate(world, who, needs.mutation))
        and (not needs.items or _key_item(world, approach, who) is not None)
    )


def _can_mutate(world: Zone, who: Entity, key: str) -> bool:
    mutant = world.mutants.get(who)
    return bool(mutant and mutant.points and key in mutant.mutations and key not in mutant.locked)


def _pool(world: Zone, approach: Approach, who: Entity) -> Pool:
    assert approach.check is not None
    crowd = world.ark.people // world.house.arc.people_a_die if world.doing(Exodus) else 0
    modifiers = modifier("difficulty", approach.modifier), modifier("crowd", -crowd, "zone.exodus")
    return pool_for(world, who, approach.check, *modifiers)


class ZoneScenes:
    def actor(self, world: Zone, approach: Approach) -> Entity | None:
        exodus = world.doing(Exodus)
        is_spent = exodus and takes_an_effort(approach) and not exodus.efforts
        if is_spent or not can_pay(world, approach.price):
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
        elif needs.trait or needs.talent:
            what = named("trait", needs.trait) if needs.trait else named("talent", needs.talent)
            yield Fact("thanks-to-one", who=name, what=what)
        else:
            keys = {
                "skill": needs.skill,
                "origin": needs.origin,
                "work": needs.work,
                "person": needs.friend,
            }
            yield from (Fact("thanks-to", what=named(k, v)) for k, v in keys.items() if v)
        if needs.mutation:
            yield Fact("by-mutation", who=name, mutation=named("mutation", needs.mutation))
            yield Fact("backlash", chance=odds.at_least(1, 1))
        if approach.check:
            yield _chance(world, approach, who)
        yield from outcomes(approach, lambda effects: foresee(world, effects, Use(who, who)))
        if world.in_campaign:
            yield from foresee_feelings(world, approach.price + approach.win)
        if exodus := world.doing(Exodus):
            yield from foresee_crisis(world, exodus, approach)
        if seconds := _seconds(approach.price + approach.win):
            yield from toll_of(world, [(world.here, seconds)])


def _paid_first(effect: Effect) -> bool:
    """Whether part of a price comes before the roll. The rest is left to luck, so it follows."""
    return isinstance(effect, fx.Harm) and effect.whom in ("target", "user", "party")


def _chance(world: Zone, approach: Approach, who: Entity) -> Fact:
    """The chance of the check, for one who has paid the price of trying."""
    pool, left = _pool(world, approach, who), world.bodies[who].now.copy()
    for effect in approach.price:
        if isinstance(effect, fx.Harm) and _paid_first(effect):
            left[effect.attribute] -= effect.amount
    size = pool.size._replace(attribute=left[pool.attribute])
    chance = odds.success(size) if min(left.values()) > 0 else 0
    return Fact("check", who=name_of(world, who), skill=pool.skill, chance=chance)


def _seconds(effects: tuple[Effect, ...]) -> int:
    return HOUR * sum(effect.hours for effect in effects if isinstance(effect, fx.Delay))


def _but_delays(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if not isinstance(effect, fx.Delay))


def play(world: Zone, here: InScene) -> Action[None] | None:
    if not world.standing:
        give_up(world)
    elif here.approach:
        _win(world, here)
    else:
        return _try(world, here)
    return None


def give_up(world: Zone) -> None:
    """Leave a scene with no outcome. A landmark's step stays to be taken."""
    if here := world.doing(InScene):
        world.finish(here)
        if delving := world.doing(Delving):
            world.finish(delving)


def _try(world: Zone, here: InScene) -> Action[None]:
    scene = world.content.every_scene[here.scene]
    key, who = yield from choose_approach(world, here, scene, ZoneScenes())
    approach, successes = scene.approaches[key], 1
    if takes_an_effort(approach) and (exodus := world.doing(Exodus)):
        exodus.efforts -= 1
    apply_story_effects(world, tuple(filter(_paid_first, approach.price)), who)
    if approach.check:
        successes = 0
        if who in world.standing:
            pool = _pool(world, approach, who)
            losses = [*foresee(world, approach.lose, Use(who, who))] or brings("nothing")
            successes = yield from check(world, pool, extra=extra_in(approach), failure=losses)
    if approach.needs.mutation:
        mutations.improvise(world, who, approach.needs.mutation)
    rest = tuple(effect for effect in approach.price if not _paid_first(effect))
    if not successes:
        _end(world, here, key, won=False)
        apply_story_effects(world, rest + approach.lose, who)
        return
    here.approach, here.who, here.extras = key, who, successes - 1
    apply_story_effects(world, _but_delays(rest), who)
    # What takes time pays off at its end, so that it can be broken off.
    if seconds := _seconds(approach.price + approach.win):
        begin_delay(world, shortened(approach, seconds, here.extras))
    else:
        _win(world, here)


def _end(world: Zone, here: InScene, key: str, *, won: bool) -> None:
    outcome = end_scene(world, here, world.content.every_scene, key, won=won)
    if won and (made := f"{here.scene}.{key}") not in world.saga.choices:
        world.saga.choices.append(made)
    if here.scene not in world.content.scenes:
        topic = "crisis" if world.trek.away else "homecoming"
        scene, choice = named("scene", here.scene), named(f"scene-{here.scene}", key)
        world.remember(topic, scene=scene, choice=choice, outcome=outcome)


def _win(world: Zone, here: InScene) -> None:
    approach = world.content.every_scene[here.scene].approaches[here.approach]
    _end(world, here, here.approach, won=True)
    who = here.who if here.who in world.members else None
    apply_story_effects(world, _but_delays(winnings(approach, here.extras)), who)
