"""What each effect in content does. Scenes, traps, creatures and distortions work through these."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, singledispatch

from attrs import asdict

from zero_year.engine.clock import HOUR
from zero_year.engine.effects import Effect
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.body.fatigue import tire
from zero_year.klondike.body.healing import heal, healing_forecast
from zero_year.klondike.body.radiation import irradiate
from zero_year.klondike.hazards.breath import catch_without_air, smother
from zero_year.klondike.hazards.distortion import deal_element, distort
from zero_year.klondike.hazards.fall import fall
from zero_year.klondike.hazards.fire import ignite
from zero_year.klondike.hazards.gas import gas_a_minute, gas_dice
from zero_year.klondike.hazards.harm import damage_gear
from zero_year.klondike.land.routes import chart
from zero_year.klondike.schema import effects as fx
from zero_year.klondike.schema.content import NAMING
from zero_year.klondike.schema.enums import Cause, Tile, Tiring
from zero_year.klondike.state.activities import Inside, Meeting
from zero_year.klondike.state.character import can_rewrite, rewrite
from zero_year.klondike.state.floor.plan import plan_here, tile_at
from zero_year.klondike.state.gear import armor_of, issue, respirator, sealed_suit
from zero_year.klondike.state.stock import change_money, change_stock
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.debt import defer
from zero_year.klondike.story.faces import shift_favour
from zero_year.klondike.story.rival import race, set_rival
from zero_year.klondike.story.rumours import can_hear, hear_rumour
from zero_year.klondike.survival.finds import draw_kind, note_find
from zero_year.klondike.survival.needs import make_up

TOPICS = {"favour": "regard"}  # the Zone has an effect of that name, with words of its own


def apply_all(
    world: Klondike, effects: Iterable[Effect], who: Entity, cause: Cause = Cause.HAZARD
) -> None:
    for effect in effects:
        people = [who]
        if isinstance(effect, fx.OnSomeone) and effect.whom != "target" and who not in world.spots:
            everyone = world.members.copy() if effect.whom == "party" else world.standing
            people = (
                everyone
                if effect.whom == "party" or not everyone
                else [world.dice.pick(everyone, "klondike.anyone")]
            )
        for one in people:
            if one in world.members or not isinstance(effect, fx.OnSomeone):
                apply(effect, world, one, cause)


@lru_cache(maxsize=1024)
def describe(effect: Effect) -> Fact:
    """An effect as a forecast states it, straight from its parameters."""
    details = asdict(effect, recurse=False)
    for kind in ("whom", *NAMING):
        if kind in details:
            details[kind] = named(kind, details[kind])
    return Fact(f"effect-{TOPICS.get(effect.do, effect.do)}", **details)


def foresee(world: Klondike, who: Entity, effects: Iterable[Effect]) -> Iterator[Fact]:
    """What effects would do to this prospector, now. Those that would do nothing are left out."""
    for effect in effects:
        if isinstance(effect, fx.OfACampaign) and not _would_work(world, who, effect):
            continue
        if not isinstance(effect, fx.Gas | fx.Heal | fx.Corrode | fx.Tear):
            yield describe(effect)
            continue
        people, whom = (
            [who] if effect.whom == "target" else world.members,
            named("whom", effect.whom),
        )
        if isinstance(effect, fx.Gas):
            if dice := max(gas_dice(world, one) for one in people):
                yield Fact("effect-gas", whom=whom, dice=dice)
        elif isinstance(effect, fx.Heal):
            yield from healing_forecast(world, people, effect.dice, whom)
        elif any(
            (respirator if isinstance(effect, fx.Corrode) else sealed_suit)(world, one)
            for one in people
        ):
            yield describe(effect)


def _would_work(world: Klondike, who: Entity, effect: fx.OfACampaign) -> bool:
    match effect:
        case fx.Rival():
            return race(world) is not None
        case fx.Rumour():
            return can_hear(world)
        case fx.Mark():
            return can_rewrite(world, who, effect.trait)
    return world.in_campaign


def enter_distortion(world: Klondike, who: Entity, key: str) -> None:
    if distort(world, who, key):
        apply_all(world, world.content.distortions[key].effects, who, Cause.DISTORTION)


@singledispatch
def apply(effect: Effect, world: Klondike, who: Entity, cause: Cause) -> None:
    raise NotImplementedError(effect)


@apply.register
def _hurt(effect: fx.Hurt, world: Klondike, who: Entity, cause: Cause) -> None:
    if effect.element:
        deal_element(world, who, effect.dice, effect.element, cause)
    else:
        armor = armor_of(world, who) if effect.armor else 0
        roll_damage(world, who, effect.dice, cause, plus=-armor)


@apply.register
def _gas(_effect: fx.Gas, world: Klondike, who: Entity, _: Cause) -> None:
    gas_a_minute(world, who)


@apply.register
def _heal(effect: fx.Heal, world: Klondike, who: Entity, _: Cause) -> None:
    heal(world, who, effect.dice)


@apply.register
def _irradiate(effect: fx.Irradiate, world: Klondike, who: Entity, _: Cause) -> None:
    irradiate(world, [who], 1, effect.times, "klondike.dose")


@apply.register
def _ignite(_effect: fx.Ignite, world: Klondike, who: Entity, _: Cause) -> None:
    ignite(world, who)


@apply.register
def _corrode(_effect: fx.Corrode, world: Klondike, who: Entity, _: Cause) -> None:
    damage_gear(world, respirator(world, who))


@apply.register
def _tear(_effect: fx.Tear, world: Klondike, who: Entity, _: Cause) -> None:
    if suit := sealed_suit(world, who):
        damage_gear(world, suit, "klondike.suit")
        spot = world.spots.get(who)
        if spot and tile_at(plan_here(world), spot.at) in (Tile.WATER, Tile.GAS):
            catch_without_air(world, who)


@apply.register
def _tumble(effect: fx.Tumble, world: Klondike, who: Entity, _: Cause) -> None:
    fall(world, who, effect.metres)


@apply.register
def _distort(effect: fx.Distort, world: Klondike, who: Entity, cause: Cause) -> None:
    if cause is not Cause.DISTORTION:  # one cannot set off another, or a pack could loop for ever
        enter_distortion(world, who, effect.distortion)


@apply.register
def _smother(effect: fx.Smother, world: Klondike, who: Entity, _: Cause) -> None:
    smother(world, who, effect.rounds)


@apply.register
def _tire(_effect: fx.Tire, world: Klondike, who: Entity, _: Cause) -> None:
    tire(world, [who], Tiring.ORDEAL)


@apply.register
def _goods(effect: fx.Goods, world: Klondike, _who: Entity, _: Cause) -> None:
    change_stock(world, effect.supply, effect.amount)
    make_up(world)


@apply.register
def _money(effect: fx.Money, world: Klondike, _who: Entity, _: Cause) -> None:
    change_money(world, effect.amount)


@apply.register
def _find(effect: fx.Find, world: Klondike, _who: Entity, _: Cause) -> None:
    for _n in range(effect.amount):
        if kind := draw_kind(world, world.dice, effect.what, world.here.depth):
            note_find(world, issue(world, kind))


@apply.register
def _gift(effect: fx.Gift, world: Klondike, _who: Entity, _: Cause) -> None:
    note_find(world, issue(world, effect.item))


@apply.register
def _sketch(effect: fx.Sketch, world: Klondike, _who: Entity, _: Cause) -> None:
    chart(world, effect.amount)


@apply.register
def _meet(effect: fx.Meet, world: Klondike, _who: Entity, _: Cause) -> None:
    if not world.fighters and not world.doing(Inside):
        world.begin(Meeting(effect.creature, effect.count, effect.surprised))


@apply.register
def _defer(effect: fx.Defer, world: Klondike, _who: Entity, _: Cause) -> None:
    defer(world, effect.amount)


@apply.register
def _favour(effect: fx.Favour, world: Klondike, _who: Entity, _: Cause) -> None:
    shift_favour(world, effect.face, effect.amount)


@apply.register
def _rival(effect: fx.Rival, world: Klondike, _who: Entity, _: Cause) -> None:
    if contract := race(world):
        set_rival(world, contract, contract.rival_at + effect.hours * HOUR - world.clock.now)


@apply.register
def _rumour(_effect: fx.Rumour, world: Klondike, _who: Entity, _: Cause) -> None:
    hear_rumour(world)


@apply.register
def _mark(effect: fx.Mark, world: Klondike, who: Entity, _: Cause) -> None:
    if who in world.members:
        rewrite(world, who, effect.trait)


@apply.register
def _experience(effect: fx.Experience, world: Klondike, who: Entity, _: Cause) -> None:
    if who in world.members and world.in_campaign:
        world.prospectors[who].experience += effect.amount
