"""The Klondike's side of the scene frame: who can try what, and the check."""

from collections.abc import Iterator
from functools import lru_cache, partial

from zero_year.engine.choices import Action
from zero_year.engine.effects import Effect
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
    memory,
    outcomes,
)
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.checks.check import Check, chance_of, check_for, roll
from zero_year.klondike.hazards.gas import gas_dice
from zero_year.klondike.schema import effects as fx
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.places import Approach
from zero_year.klondike.state.gear import item_name, kind_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import apply_all, foresee


def chance_upon(world: Klondike, chance: float, when: str) -> None:
    deck = _fitting(world.content, when, world.here.depth, world.in_campaign)
    if when == "home":  # these are the lives of people whom the crew knows, and happen once
        deck = Deck({key: s for key, s in deck.scenes.items() if key not in memory(world).ever})
    draw_scene(world, deck, chance)


@lru_cache(maxsize=256)
def _fitting(content: Content, when: str, depth: int, own: bool) -> Deck:
    scenes = (
        (key, scene) for key, scene in content.scenes.items() if own or not scene.needs_a_campaign
    )
    return Deck({key: s for key, s in scenes if s.when == when and s.from_depth <= depth})


def _key_item(world: Klondike, approach: Approach, who: Entity) -> Entity | None:
    items = held_by(world, who) + held_by(world, world.party) if approach.needs.items else []
    for item in items:
        # A damaged respirator still does part of its job, and the gas rule says how much.
        works = not world.items[item].broken or kind_of(world, item).respirator
        if works and world.items[item].kind in approach.needs.items:
            return item
    return None


def _qualifies(world: Klondike, approach: Approach, who: Entity) -> bool:
    needs, prospector = approach.needs, world.prospectors[who]
    return (
        (not needs.skill or needs.skill in prospector.skills)
        and (not needs.background or prospector.background == named("background", needs.background))
        and (not needs.trait or prospector.trait == needs.trait)
        and (not needs.knack or needs.knack in prospector.knacks)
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
            gassed = gas_dice(world, who) if fx.Gas() in approach.price else 0
            return check.chance if check else until_unconscious(world.vitals[who]) - 100 * gassed

        if not all(_can_pay(world, effect) for effect in approach.price):
            return None
        able = [who for who in world.standing if _qualifies(world, approach, who)]
        return (min if approach.worst else max)(able, key=promise, default=None)

    def forecast(self, world: Klondike, approach: Approach, who: Entity) -> Iterator[Fact]:
        if item := _key_item(world, approach, who):
            yield Fact("thanks-to", what=item_name(world, item))
        elif approach.needs.background:
            yield Fact("thanks-to", what=named("background", approach.needs.background))
        elif key := approach.needs.trait or approach.needs.knack:
            what = named("trait" if approach.needs.trait else "knack", key)
            yield Fact("thanks-to-one", who=name_of(world, who), what=what)
        if check := _check(world, approach, who):
            yield chance_of(world, check)

        yield from outcomes(approach, partial(foresee, world, who))


def play(world: Klondike, here: InScene) -> Action[None]:
    if not world.standing:
        world.finish(here)
        return
    scene = world.content.scenes[here.scene]
    key, who = yield from choose_approach(world, here, scene, KlondikeScenes())
    approach = scene.approaches[key]
    # The roll comes before the price, so that its chance is the one that was shown.
    check = _check(world, approach, who)
    won = check is None or roll(world, check)
    apply_all(world, approach.price, who)
    end_scene(world, here, world.content.scenes, key, won=won)
    apply_all(world, approach.win if won else approach.lose, who)
