"""A survivor's turn: all that they can do with it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.option_table import OptionTable, menu
from zero_year.engine.words import Fact, named
from zero_year.expedition.components import Fighter, Side
from zero_year.expedition.fight import ARMS_LENGTH, NEAR, has_lane, range_between, toward
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.zone.checks.mutations import mutation_options
from zero_year.zone.checks.pool import pool_for
from zero_year.zone.checks.skill_check import bare_chance
from zero_year.zone.fight import counters, maneuvers, routine
from zero_year.zone.fight.attack_options import natural_attacks, other_attacks, slung
from zero_year.zone.fight.flee import flee, flee_pool, is_doomed
from zero_year.zone.fight.ground import ground_options
from zero_year.zone.fight.weapons import is_usable, needs_loading, wielded
from zero_year.zone.schema.enums import Occasion, Skill
from zero_year.zone.state import positions
from zero_year.zone.state.gear import item_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story.tricks import trick_options
from zero_year.zone.survival import care
from zero_year.zone.survival.artifacts import one_of_each, use_options
from zero_year.zone.survival.descriptions import describe_item
from zero_year.zone.travel.orders import ORDERS


def act(world: Zone, who: Entity) -> Action[None] | None:
    fighter, name = world.fighters[who], name_of(world, who)
    if world.in_campaign and (deed := routine.unasked(world, who)):
        return deed()
    if fighter.can_act:
        return A_TURN.decide("turn", world, who, who=name, action=True, parts=fighter.parts_left)
    if _toe_to_toe(world, who) and not world.orders.ask_after_blow:
        fighter.end_turn()
        return None
    end, moves = _end(world, who), list(_maneuvers(world, who))
    options = [moves[0], *end, *moves[1:]] if needs_loading(world, who) else end + moves
    return decide("turn", options, who=name, action=False, parts=fighter.parts_left)


def _end(world: Zone, who: Entity) -> list[Option[Deed]]:
    return [Option("end_turn", world.fighters[who].end_turn)]


def _toe_to_toe(world: Zone, who: Entity) -> bool:
    arms = wielded(world, who)
    engaged = range_between(world, who, positions.enemies(world, who)[0]) == ARMS_LENGTH
    return engaged and arms.item is not None and not arms.weapon.reach


def _healing(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    for patient in world.members:
        if (patient in world.broken or patient in world.dying) and not world.fighters[patient].fled:
            near = range_between(world, who, patient) < world.fighters[who].parts_left
            if near and care.can_heal(world, who, patient):
                yield _heal_option(world, who, patient)


def _mutating(world: Zone, who: Entity) -> list[Option[Deed]]:
    return _as_action(world.fighters[who], mutation_options(world, who))


def _by_trick(world: Zone, who: Entity) -> list[Option[Deed]]:
    return trick_options(world, Occasion.FIGHT, who, before=world.fighters[who].spend_action)


def _using(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    if world.fighters[who].parts_left > 1:
        yield Menu("use_item", partial(_item_options, world, who))


def _heal_option(world: Zone, who: Entity, patient: Entity) -> Option[Deed]:
    pool = pool_for(world, who, Skill.HEAL)

    def deed() -> Action[None]:
        if range_between(world, who, patient):
            maneuvers.move(world, who, toward(world, who, patient), closer=True)
        world.fighters[who].spend_action()
        yield from care.heal(world, pool, patient)

    return Option(
        "heal",
        deed,
        patient,
        forecast=lambda: [bare_chance(pool), Fact("stake-heal", dying=patient in world.dying)],
        who=name_of(world, patient),
    )


def _as_action(
    fighter: Fighter, options: list[Option[Deed]], first: Callable[[], None] | None = None
) -> list[Option[Deed]]:
    """The same options as outside a fight, but now they take the action."""

    def spending(deed: Deed) -> Action[None] | None:
        if first:
            first()
        fighter.spend_action()
        return deed()

    for option in options:
        option.value = partial(spending, option.value)
    return options


def _item_options(world: Zone, who: Entity) -> list[Option[Deed]]:
    options = []
    for item in one_of_each(world, held_by(world, who) + held_by(world, world.party)):
        take_out = partial(maneuvers.spend, world, who, "take_item", "zone.take_item", item)
        options += _as_action(world.fighters[who], use_options(world, who, item), take_out)
    return options


def _maneuvers(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    fighter, stance = world.fighters[who], world.stances[who]

    def with_weapon(verb: str, maneuver: Callable[..., None], item: Entity) -> Option[Deed]:
        deed, forecast = partial(maneuver, world, who, item), partial(describe_item, world, item)
        return Option(verb, deed, item, forecast=forecast, item=item_name(world, item))

    arms = wielded(world, who)
    if needs_loading(world, who):
        yield Option("prepare", partial(maneuvers.prepare_shot, world, who))
    readying = [with_weapon("ready", maneuvers.ready_weapon, item) for item in slung(world, who)]
    if arms.item is None:
        yield from readying
    forward = toward(world, who, positions.enemies(world, who)[0])
    for verb, step in (("advance", forward), ("fall_back", -forward)):
        if has_lane(fighter.lane + step):
            move = partial(maneuvers.move, world, who, step, closer=step == forward)
            yield Option(verb, move, forecast=partial(_range_after, world, who, step), step=step)
    if not stance.covered and (rating := maneuvers.cover_here(world, who)):
        hide = partial(maneuvers.take_cover, world, who)
        yield Option("take_cover", hide, forecast=lambda: [Fact("cover", rating=rating)])
    if arms.item is not None:
        yield from readying
    for item in maneuvers.lying_here(world, who):
        if is_usable(world, who, item):
            yield with_weapon("pick_up", maneuvers.pick_up, item)
    for item in world.kits[world.party].weapons:
        if is_usable(world, who, item) and item not in positions.battlefield(world).lying:
            yield with_weapon("take_weapon", maneuvers.take_weapon, item)


def _range_after(world: Zone, who: Entity, step: int) -> list[Fact]:
    lane = world.fighters[who].lane + step
    gap = min(abs(world.fighters[foe].lane - lane) for foe in positions.enemies(world, who))
    return [Fact("range-after", range=named("range", str(gap)))]


def _flee_options(world: Zone, who: Entity) -> Iterator[Option[Deed]]:
    fallen = [other for other in positions.present(world, Side.PARTY) if other in world.broken]

    def forecast(carried: Entity | None) -> Iterator[Fact]:
        yield bare_chance(flee_pool(world, who))
        yield Fact("stake-action")
        left = [other for other in fallen if other != carried]
        if len(left) >= len(positions.up(world, Side.PARTY)):
            yield Fact("leaves-fallen", doomed=any(is_doomed(world, other) for other in left))

    for other in fallen:
        if range_between(world, who, other) <= NEAR:
            carry, name = partial(flee, world, who, other), name_of(world, other)
            yield Option("flee_with", carry, other, forecast=partial(forecast, other), who=name)
    yield Option("flee", partial(flee, world, who), forecast=partial(forecast, None))


A_TURN = OptionTable(
    ("heal", _healing),
    ("strike charge draw_attack aim_shoot prepare_shoot shoot", natural_attacks),
    (counters.VERBS, counters.counter_options),
    ("use_ground", ground_options),
    ("trick tricks", _by_trick),
    ("close_in fight_on", routine.routine_options),
    ("prepare ready advance fall_back take_cover pick_up take_weapon", _maneuvers),
    ("flee_with flee", _flee_options),
    ("end_turn", _end),
    menu("other_attacks", other_attacks),
    menu("mutations", _mutating),
    ("use_item", _using),
    ORDERS,
)
