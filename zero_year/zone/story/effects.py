"""What the story effects do: those that no power has, nor anything in a fight."""

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.items import destroy_item
from zero_year.zone.body.time import day_length, pass_time
from zero_year.zone.checks.effects import Use, apply, apply_all
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Cause, Supply
from zero_year.zone.state.activities import Delay, Encounter
from zero_year.zone.state.gear import item_name
from zero_year.zone.state.load import settle_load
from zero_year.zone.state.survivors import spawn_stranger, welcome
from zero_year.zone.state.world import Zone
from zero_year.zone.story import development
from zero_year.zone.story.experience import gain_experience
from zero_year.zone.story.prices import spendable
from zero_year.zone.survival import finds


@stored("delayed")
class Delayed(Event):
    seconds: int


@stored("people_changed")
class PeopleChanged(Event):
    amount: int
    people: int


@stored("stores_changed")
class StoresChanged(Event):
    supply: Supply
    amount: int
    daily: bool


@stored("respite_won")
class RespiteWon(Event):
    days: int


@stored("used_up")
class UsedUp(Event):
    things: tuple[Name, ...]


def apply_story_effects(
    world: Zone, effects: tuple[fx.Effect, ...], who: Entity | None = None
) -> None:
    if effects and world.members:
        who = who or world.members[0]
        apply_all(world, effects, Use(who, who, cause=Cause.HAZARD))
        settle_load(world)


def begin_delay(world: Zone, seconds: int) -> None:
    world.emit(Delayed(seconds))
    world.begin(Delay(seconds))


def linger(world: Zone, delay: Delay) -> None:
    if delay.left:
        delay.left -= pass_time(world, delay.left, moving=True)
    else:
        world.finish(delay)


@apply.register
def _delay(effect: fx.Delay, world: Zone, _: Use) -> None:
    begin_delay(world, effect.hours * HOUR)


@apply.register
def _meet(effect: fx.Meet, world: Zone, _: Use) -> None:
    world.begin(Encounter(effect.creature, effect.count, effect.surprised, resident=False))


@apply.register
def _find(effect: fx.Find, world: Zone, _: Use) -> None:
    if effect.what == "scrap":
        finds.find_scrap(world, effect.amount)
        return
    for _n in range(effect.amount):
        (finds.find_artifact if effect.what == "artifact" else finds.find_gear)(world)


@apply.register
def _gift(effect: fx.Gift, world: Zone, _: Use) -> None:
    finds.find_item(world, effect.item)


@apply.register
def _spend(effect: fx.Spend, world: Zone, _: Use) -> None:
    if items := spendable(world, effect.loot)[: effect.amount]:
        world.emit(UsedUp(tuple(item_name(world, item) for item in items)))
    for item in items:
        destroy_item(world, item)


@apply.register
def _learn(effect: fx.Learn, world: Zone, use: Use) -> None:
    gain_experience(world, [use.target], effect.amount)


@apply.register
def _people(effect: fx.People, world: Zone, _: Use) -> None:
    world.ark.people = max(0, world.ark.people + effect.amount)
    world.emit(PeopleChanged(effect.amount, world.ark.people))


@apply.register
def _recruit(_effect: fx.Recruit, world: Zone, _: Use) -> None:
    welcome(world, spawn_stranger(world, world.dice))


@apply.register
def _store(effect: fx.Store, world: Zone, _: Use) -> None:
    if amount := max(effect.amount, -world.stores[effect.supply]):
        world.stores[effect.supply] += amount
        world.emit(StoresChanged(effect.supply, amount, daily=False))


@apply.register
def _produce(effect: fx.Produce, world: Zone, _: Use) -> None:
    world.ark.yields[effect.supply] = world.ark.yields.get(effect.supply, 0) + effect.amount
    world.emit(StoresChanged(effect.supply, effect.amount, daily=True))


@apply.register
def _respite(effect: fx.Respite, world: Zone, _: Use) -> None:
    world.ark.respite += effect.amount
    world.emit(RespiteWon(effect.amount * day_length(world) // DAY))


@apply.register
def _develop(_effect: fx.Develop, world: Zone, _: Use) -> None:
    development.raise_level(world)
