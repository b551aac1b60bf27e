"""Meeting creatures: slipping past, an ambush, talk, a toll, or a fight."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.party import meet
from zero_year.zone import goals, legs, mutations
from zero_year.zone.activities import Encounter, Leg, Timed
from zero_year.zone.checks import chance_of, check
from zero_year.zone.components import Threat
from zero_year.zone.fight.opening import open_fight
from zero_year.zone.load import change_supply
from zero_year.zone.pool import Pool, best_pool, modifier, party_pools, strength_of
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.terms import Attribute, Skill, Trigger
from zero_year.zone.world import Zone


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
    options = list(_approaches(world, meeting))
    yield from decide("encounter", options, creature=name, count=meeting.count)


def _offer_reflexes(world: Zone, meeting: Encounter) -> Action[None]:
    for who in world.standing:
        if meeting.surprised:
            stake = yield from mutations.trigger(world, who, Trigger.SURPRISED, 1, who)
            meeting.surprised = stake > 0


def _approaches(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    kind = world.content.creatures[meeting.creature]

    def attempt(verb: str, pool: Pool, won: Deed, lost: Deed) -> Option[Deed]:
        def deed() -> Action[None]:
            outcome = won if (yield from check(world, pool)) else lost
            yield from outcome() or ()

        return Option(verb, deed, forecast=lambda: [chance_of(world, pool), Fact(f"stake-{verb}")])

    def fight(surprise: Side | None) -> None:
        world.finish(meeting)
        open_fight(world, meeting, surprise)

    def even() -> None:
        fight(Side.FOES if meeting.surprised else None)

    def caught() -> Action[None]:
        meeting.surprised = True
        yield from _offer_reflexes(world, meeting)
        even()

    done = partial(_pass, world, meeting)
    sneaks = party_pools(world, Skill.SNEAK, modifier("keen", -kind.keen))
    if sneaks and not meeting.surprised:
        # The whole party gets past only if its clumsiest member does.
        yield attempt("sneak", min(sneaks, key=strength_of), partial(done, "sneak"), even)
        yield attempt("ambush", max(sneaks, key=strength_of), partial(fight, Side.PARTY), caught)
    if kind.talks and (reader := best_pool(world, Skill.READ_PEOPLE)):
        read = {None: 0, True: world.house.threats.read_bonus, False: -1}[meeting.read]
        insight = modifier("sized_up", read)
        talker = best_pool(world, Skill.PERSUADE, insight, modifier("numbers", 1 - meeting.count))
        assert talker is not None
        if meeting.read is None:
            sized_up = partial(_size_up, world, meeting)
            yield attempt("size_up", reader, partial(sized_up, True), partial(sized_up, False))
        yield attempt("talk", talker, partial(done, "talk"), even)
    daunting = modifier("their_size", 1 - meeting.count - kind.attributes[Attribute.STRENGTH] // 3)
    if not (kind.fearless or meeting.surprised) and (
        bully := best_pool(world, Skill.MENACE, daunting)
    ):
        yield attempt("menace", bully, partial(done, "menace"), caught)
    if kind.toll and world.supplies[kind.toll.supply] >= (toll := kind.toll.each * meeting.count):
        supply = kind.toll.supply

        def pay() -> None:
            change_supply(world, supply, -toll)
            done("pay")

        yield Option("pay", pay, forecast=lambda: [Fact("sure")], supply=supply, amount=toll)
    yield Option("fight", even, forecast=partial(describe_creature, kind, world))
    leg = world.doing(Timed)
    if isinstance(leg, Leg) and not meeting.surprised:

        def back_off() -> None:
            world.finish(meeting)
            legs.turn_back(world, leg)

        yield Option("turn_back", back_off, forecast=lambda: [Fact("takes", seconds=leg.walked)])


def _size_up(world: Zone, meeting: Encounter, success: bool) -> None:
    """Staring at people has its price: a misreading makes the talk harder."""
    meeting.read = success
    world.emit(SizedUp(success))


def _pass(world: Zone, meeting: Encounter, how: str) -> None:
    world.finish(meeting)
    world.emit(ThreatPassed(how))
    if meeting.resident and (how == "sneak" or goals.is_quarry(world)):
        world.threats[world.trek.sector].in_the_way = False  # the party knows a way round now
    elif meeting.resident:
        world.remove(world.trek.sector, Threat)
