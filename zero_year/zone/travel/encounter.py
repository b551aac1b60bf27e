"""Meeting creatures: slipping past, an ambush, talk, a toll, or a fight."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.events import Event
from zero_year.engine.option_table import OptionTable
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.party import meet
from zero_year.zone import abilities
from zero_year.zone.checks import mutations
from zero_year.zone.checks.pool import Pool, best_of, best_pool, modifier, pool_for
from zero_year.zone.checks.skill_check import chance_of, check
from zero_year.zone.fight.opening import open_fight
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import Attribute, Skill, Trigger
from zero_year.zone.state.activities import Encounter, Timed, Walk
from zero_year.zone.state.components import Threat
from zero_year.zone.state.load import change_supply
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.travel.turning_back import turn_back


@stored("sized_up")
class SizedUp(Event):
    success: bool


def describe_creature(kind: CreatureKind, world: Zone) -> Iterator[Fact]:
    weapon = world.content.weapons[kind.carries].weapon if kind.carries else kind.attack
    assert weapon is not None
    yield Fact("foe-strength", strength=kind.attributes[Attribute.STRENGTH])
    yield Fact("foe-attack", damage=weapon.damage, attribute=weapon.harms, ranged=weapon.reach > 0)
    if kind.armor:
        yield Fact("trait-armor", amount=kind.armor)


def face(world: Zone, meeting: Encounter) -> Action[None]:
    name = named("creature", meeting.creature)
    if not world.standing:
        world.finish(meeting)
        return
    if not meeting.met:
        meeting.met = True
        meet(world, meeting.creature)
        about = named("about-creature", meeting.creature)
        rules = ["zone.night_threats"] if meeting.by_night else []
        world.emit(CreaturesMet(name, meeting.count, meeting.surprised, about), *rules)
        yield from _offer_reflexes(world, meeting)
        return
    # A party that is taken by surprise may have no choice but to fight, and is then not asked.
    if meeting.surprised:
        options = APPROACHES.listed(world, meeting)
        yield from decide("encounter", options, creature=name, count=meeting.count)
    else:
        yield from APPROACHES.decide(
            "encounter", world, meeting, creature=name, count=meeting.count
        )


def _offer_reflexes(world: Zone, meeting: Encounter) -> Action[None]:
    for who in world.standing:
        if meeting.surprised and who in world.mutants:
            stake = yield from mutations.trigger(world, who, Trigger.SURPRISED, 1, who)
            meeting.surprised = stake > 0


def _attempt(world: Zone, verb: str, pool: Pool, won: Deed, lost: Deed) -> Option[Deed]:
    def deed() -> Action[None]:
        outcome = won if (yield from check(world, pool)) else lost
        yield from outcome() or ()

    return Option(verb, deed, forecast=lambda: [chance_of(world, pool), Fact(f"stake-{verb}")])


def _fight(world: Zone, meeting: Encounter, surprise: Side | None = None) -> None:
    world.finish(meeting)
    open_fight(world, meeting, Side.FOES if meeting.surprised else surprise)


def _caught(world: Zone, meeting: Encounter) -> Action[None]:
    meeting.surprised = True
    yield from _offer_reflexes(world, meeting)
    _fight(world, meeting)


def _stealth(world: Zone, meeting: Encounter, *, worst: bool) -> Pool:
    keen = modifier("keen", -world.content.creatures[meeting.creature].keen)
    return pool_for(
        world, best_of(world, world.standing, Skill.SNEAK, worst=worst), Skill.SNEAK, keen
    )


def _sneaking(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    """Offer to sneak past. The whole party gets by only if its clumsiest member does."""
    if not meeting.surprised:
        won, lost = partial(_pass, world, meeting, "sneak"), partial(_fight, world, meeting)
        yield _attempt(world, "sneak", _stealth(world, meeting, worst=True), won, lost)


def _ambushing(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    if not meeting.surprised:
        won, lost = partial(_fight, world, meeting, Side.PARTY), partial(_caught, world, meeting)
        yield _attempt(world, "ambush", _stealth(world, meeting, worst=False), won, lost)


def _sizing_up(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    talks = world.content.creatures[meeting.creature].talks
    if talks and meeting.read is None and (reader := best_pool(world, Skill.READ_PEOPLE)):
        read = partial(_size_up, world, meeting)
        yield _attempt(world, "size_up", reader, partial(read, True), partial(read, False))


def _talking(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    if world.content.creatures[meeting.creature].talks:
        read = {None: 0, True: world.house.threats.read_bonus, False: -1}[meeting.read]
        modifiers = modifier("sized_up", read), modifier("numbers", 1 - meeting.count)
        if talker := best_pool(world, Skill.PERSUADE, *modifiers):
            won, lost = partial(_pass, world, meeting, "talk"), partial(_fight, world, meeting)
            yield _attempt(world, "talk", talker, won, lost)


def _by_ability(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    for ability, pool in abilities.in_an_encounter(world, meeting):
        won, lost = partial(_pass, world, meeting, ability.value), partial(_caught, world, meeting)
        yield _attempt(world, ability.value, pool, won, lost)


def _paying(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    toll = world.content.creatures[meeting.creature].toll
    if toll and world.supplies[supply := toll.supply] >= (amount := toll.each * meeting.count):

        def pay() -> None:
            change_supply(world, supply, -amount)
            _pass(world, meeting, "pay")

        yield Option("pay", pay, forecast=[Fact("sure")], supply=supply, amount=amount)


def _fighting(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    foes = partial(describe_creature, world.content.creatures[meeting.creature], world)
    yield Option("fight", partial(_fight, world, meeting), forecast=foes)


def _backing_off(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    walk = world.doing(Timed)
    if isinstance(walk, Walk) and not meeting.surprised:

        def back_off() -> None:
            world.finish(meeting)
            turn_back(world, walk)

        yield Option("turn_back", back_off, forecast=lambda: [Fact("takes", seconds=walk.walked)])


APPROACHES = OptionTable(
    ("sneak", _sneaking),
    ("ambush", _ambushing),
    ("size_up", _sizing_up),
    ("talk", _talking),
    (" ".join(abilities.IN_AN_ENCOUNTER), _by_ability),
    ("pay", _paying),
    ("fight", _fighting),
    ("turn_back", _backing_off),
)


def _size_up(world: Zone, meeting: Encounter, success: bool) -> None:
    """Note how Read People went. A success makes the talk easier, and a failure harder."""
    meeting.read = success
    world.emit(SizedUp(success))


def _pass(world: Zone, meeting: Encounter, how: str) -> None:
    world.finish(meeting)
    world.emit(ThreatPassed(how))
    if meeting.resident and (how == "sneak" or goals.is_quarry(world)):
        world.threats[world.trek.sector].in_the_way = False  # the party knows a way round now
    elif meeting.resident:
        world.remove(world.trek.sector, Threat)
