"""Seeing to the broken and the dying, and what happens when nobody is left to do it."""

from zero_year.engine.choices import Action
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.expedition.party import name_of
from zero_year.expedition.trip_events import AllDown, PartyLost
from zero_year.zone.body import rot
from zero_year.zone.body.recovery import BLOCKS, sleep
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import kill, restore, save_life
from zero_year.zone.checks.pool import Pool, best_of, pool_for
from zero_year.zone.checks.skill_check import brings, check
from zero_year.zone.schema.enums import Cause, Condition, Extra, Shock, Skill
from zero_year.zone.state import traits
from zero_year.zone.state.activities import AtHome, Bereaved, Care, Exodus, Helpless
from zero_year.zone.state.load import settle_load
from zero_year.zone.state.world import Zone


def can_heal(world: Zone, healer: Entity, patient: Entity) -> bool:
    """Whether Heal may be rolled: once for each break, and once by each companion for a life."""
    broken, dying = world.broken.get(patient), world.dying.get(patient)
    untried = (broken and not broken.heal_tried) or (dying and healer not in dying.tried)
    return healer != patient and bool(untried)


def heal(world: Zone, pool: Pool, patient: Entity) -> Action[None]:
    broken = world.broken.get(patient)
    restores = broken is not None and not broken.heal_tried
    if broken:
        broken.heal_tried = True
    if dying := world.dying.get(patient):
        dying.tried.append(pool.who)
    name = name_of(world, patient)
    extra = Extra.POINT if restores else None
    successes = yield from check(
        world,
        pool,
        "zone.broken",
        extra=extra,
        against=name,
        failure=brings("dying" if dying else "heal"),
    )
    if successes and dying:
        save_life(world, patient)
        traits.shock(world, patient, Shock.SAVED, name_of(world, pool.who))
    if restores:
        # Each emptied attribute gets a point, and the first of them gets any that are over.
        emptied = [key for key, value in world.bodies[patient].now.items() if not value]
        mended = emptied[:successes]
        for attribute in mended:
            over = successes - len(mended) if attribute is mended[0] else 0
            restore(world, patient, attribute, 1 + over, "zone.broken")


def give_care(world: Zone, _: Care) -> Action[None]:
    """Have the best healer try Heal on the next patient. Outside a fight it costs nothing."""
    if world.fighters:
        return  # the end of the fight calls for care again
    world.clock.cancel(Care())
    needy = [who for who in world.members if who in world.dying]
    for patient in needy + world.fallen:
        if healers := [who for who in world.standing if can_heal(world, who, patient)]:
            healer = best_of(world, healers, Skill.HEAL)
            world.clock.schedule(0, Care())
            yield from heal(world, pool_for(world, healer, Skill.HEAL), patient)
            return
    if world.standing:
        settle_load(world)  # the dead carry nothing
    elif not world.doing(Helpless) and not world.doing(Bereaved):
        if world.members:
            world.emit(AllDown(), "zone.broken")
        world.begin(Helpless())


def lie_helpless(world: Zone, helpless: Helpless) -> None:
    if world.standing:
        world.finish(helpless)
        settle_load(world)
    elif world.members and world.here.rot >= rot.DEADLY:
        _lose_party(world, Cause.ROT)
    elif any(_lasting_block(world, who) is None for who in world.members):
        sleep(world, pass_time(world, HOUR))  # it is no rest: they wake by their own dice
    else:
        _lose_party(world, None)


def _lasting_block(world: Zone, who: Entity) -> Condition | None:
    """What keeps a survivor from ever waking. Sleep and cold can pass with nobody's help."""
    now, conditions = world.bodies[who].now, world.survivors[who].conditions
    for condition in (Condition.THIRST, Condition.HUNGER):
        if condition in conditions and not all(now[attribute] for attribute in BLOCKS[condition]):
            return condition
    return None


def _lose_party(world: Zone, cause: Cause | None) -> None:
    for who in world.members.copy():
        if dying := world.dying.get(who):
            kill(world, who, dying.cause, dying.by)
        else:
            kill(world, who, cause or Cause(str(_lasting_block(world, who))))
    world.emit(PartyLost(), "zone.broken")
    world.activities = [AtHome(), Bereaved(on_the_exodus=world.doing(Exodus) is not None)]
