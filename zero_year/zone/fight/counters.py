"""The answer to each intent. Most take the action, and cost the foe its turn."""

from collections.abc import Iterator
from functools import partial

from attrs import frozen

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.components import Side
from zero_year.expedition.fight import LONG, NEAR, range_between, toward
from zero_year.expedition.party import name_of
from zero_year.zone.checks.pool import pool_for
from zero_year.zone.checks.skill_check import bare_chance, check
from zero_year.zone.fight import intents, maneuvers
from zero_year.zone.fight.weapons import wielded
from zero_year.zone.schema.enums import Intent, Skill
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone

RULE = intents.RULE


@stored("stepped_in_front")
class SteppedInFront(Event):
    who: Name
    friend: Name


@stored("cut_off")
class CutOff(Event):
    who: Name


@frozen
class Counter:
    verb: str
    skill: Skill | None  # with none, it is sure
    reach: int = LONG
    all_alike: bool = True  # it answers every foe with this intent


COUNTERS = {
    Intent.MAUL: Counter("trip", Skill.FORCE, NEAR, all_alike=False),
    Intent.AIM: Counter("call_shot", Skill.NOTICE),
    Intent.DREAD: Counter("steady", Skill.HEAL),
    Intent.GUARD: Counter("feint", Skill.READ_PEOPLE, NEAR, all_alike=False),
    Intent.HOWL: Counter("drown_out", Skill.PERSUADE),
    Intent.SNATCH: Counter("guard_pack", None),
    Intent.BOLT: Counter("cut_off", Skill.MOVE, all_alike=False),
}
VERBS = " ".join([*(counter.verb for counter in COUNTERS.values()), "step_in_front"])


def counter_options(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    foes, offered = positions.enemies(world, who) if world.in_campaign else [], []
    for foe in foes:
        intent = world.stances[foe].intent
        if intent in COUNTERS and intent not in offered and _is_worth_it(world, foe, intent):
            counter = COUNTERS[intent]
            if range_between(world, who, foe) <= counter.reach:
                offered.append(intent)
                alike = [other for other in foes if world.stances[other].intent is intent]
                yield _option(world, who, intent, alike if counter.all_alike else [foe])
    yield from _shielding(world, who, foes)


def _is_worth_it(world: Zone, foe: Entity, intent: Intent) -> bool:
    """A foe that runs matters only if something goes with it."""
    carries_off = positions.battlefield(world).prize and positions.up(world, Side.FOES) == [foe]
    return intent is not Intent.BOLT or bool(world.stances[foe].stolen or carries_off)


def _option(world: Zone, who: Entity, intent: Intent, foes: list[Entity]) -> Option[Deed]:
    counter = COUNTERS[intent]
    pool = pool_for(world, who, counter.skill) if counter.skill else None

    def deed() -> Action[None]:
        world.fighters[who].spend_action()
        if pool is None or (yield from check(world, pool, RULE, failure=[Fact("stake-action")])):
            for foe in foes:
                (_cut_off if intent is Intent.BOLT else intents.foil)(world, foe)

    def forecast() -> Iterator[Fact]:
        yield (bare_chance(pool) if pool else Fact("sure"))
        yield Fact("foils", intent=intent.value, count=len(foes))

    return Option(counter.verb, deed, foes[0], forecast=forecast, target=name_of(world, foes[0]))


def _cut_off(world: Zone, foe: Entity) -> None:
    world.emit(CutOff(name_of(world, foe)), RULE)
    intents.take_back(world, foe)
    positions.leave(world, foe)


def _shielding(world: Zone, who: Entity, foes: list[Entity]) -> Iterator[Option[Deed]]:
    """Offer to take the attacks that are meant for a weaker friend, and could break them."""
    for friend in positions.up(world, Side.PARTY) if foes else ():
        hunters = [
            foe
            for foe in foes
            if world.stances[foe].mark == friend
            and world.stances[foe].intent in (Intent.MARK, Intent.GUARD, *intents.WOUND_UP)
        ]
        if hunters and friend != who and range_between(world, who, friend) <= NEAR:
            weapon = intents.wound_up(world, hunters[0], wielded(world, hunters[0])).weapon
            left, mine = (world.bodies[one].now[weapon.harms] for one in (friend, who))
            if left <= weapon.damage + 1 and mine > left:
                deed, name = (
                    partial(_step_in_front, world, who, friend, hunters),
                    name_of(world, friend),
                )
                facts = [Fact("draws-blows", count=len(hunters))]
                yield Option("step_in_front", deed, friend, forecast=facts, who=name)
                return


def _step_in_front(world: Zone, who: Entity, friend: Entity, foes: list[Entity]) -> None:
    if range_between(world, who, friend):
        maneuvers.move(world, who, toward(world, who, friend), closer=True)
    else:
        world.fighters[who].spend_maneuver()
    for foe in foes:
        world.stances[foe].mark = who
    world.emit(SteppedInFront(name_of(world, who), name_of(world, friend)), RULE)
