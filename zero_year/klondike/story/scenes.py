"""The Klondike's side of the scene frame: who can try what, and the check."""

from collections.abc import Iterator
from functools import lru_cache

from zero_year.engine.choices import Action
from zero_year.engine.effects import Effect
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.items import held_by
from zero_year.expedition.scenes import Deck, InScene, draw_scene, play_scene
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.checks.check import Check, chance_of, check_for, roll
from zero_year.klondike.schema import effects as fx
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.places import Approach
from zero_year.klondike.state.gear import item_name
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import apply_all, describe


def chance_upon(world: Klondike, chance: float, when: str) -> None:
    draw_scene(world, _fitting(world.content, when, world.here.depth), chance)


@lru_cache(maxsize=256)
def _fitting(content: Content, when: str, depth: int) -> Deck:
    scenes = content.scenes.items()
    return Deck({key: s for key, s in scenes if s.when == when and s.from_depth <= depth})


def _key_item(world: Klondike, approach: Approach, who: Entity) -> Entity | None:
    items = held_by(world, who) + held_by(world, world.party) if approach.needs.items else []
    return next((item for item in items if world.items[item].kind in approach.needs.items), None)


def _qualifies(world: Klondike, approach: Approach, who: Entity) -> bool:
    needs, prospector = approach.needs, world.prospectors[who]
    return (
        (not needs.skill or needs.skill in prospector.skills)
        and (not needs.background or prospector.background == named("background", needs.background))
        and (not needs.items or _key_item(world, approach, who) is not None)
    )


def _check(world: Klondike, approach: Approach, who: Entity) -> Check | None:
    test = approach.check or approach.stat
    return check_for(world, who, test, target=approach.target) if test else None


def _can_pay(world: Klondike, effect: Effect) -> bool:
    if isinstance(effect, fx.Goods):
        return world.stock.get(effect.supply, 0) + effect.amount >= 0
    return not isinstance(effect, fx.Money) or world.ledger.money + effect.amount >= 0


class KlondikeScenes:
    def actor(self, world: Klondike, approach: Approach) -> Entity | None:
        def promise(who: Entity) -> float:
            check = _check(world, approach, who)
            return check.chance if check else until_unconscious(world.vitals[who])

        if not all(_can_pay(world, effect) for effect in approach.price):
            return None
        able = [who for who in world.standing if _qualifies(world, approach, who)]
        return (min if approach.worst else max)(able, key=promise, default=None)

    def forecast(self, world: Klondike, approach: Approach, who: Entity) -> Iterator[Fact]:
        if item := _key_item(world, approach, who):
            yield Fact("thanks-to", what=item_name(world, item))
        elif approach.needs.background:
            yield Fact("thanks-to", what=named("background", approach.needs.background))
        if check := _check(world, approach, who):
            yield chance_of(world, check)

    def attempt(self, world: Klondike, approach: Approach, who: Entity) -> Action[bool]:
        yield from ()  # a 2d6 check asks nothing midway
        check = _check(world, approach, who)
        return check is None or (who in world.standing and roll(world, check))

    def apply(self, world: Klondike, effects: tuple[Effect, ...], who: Entity) -> None:
        apply_all(world, effects, who)


def play(world: Klondike, here: InScene) -> Action[None]:
    if world.standing:
        yield from play_scene(world, here, world.content.scenes, KlondikeScenes(), describe)
    else:
        world.finish(here)
