"""Meeting creatures: slipping past, an ambush, talk, a toll, or a fight."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.clock import MINUTE
from zero_year.engine.events import Event
from zero_year.engine.option_table import OptionTable
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, named
from zero_year.expedition.adventure import tell_of_the_others
from zero_year.expedition.components import Side
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.party import meet
from zero_year.zone import abilities
from zero_year.zone.checks import mutations
from zero_year.zone.checks.effects import Use, apply
from zero_year.zone.checks.pool import Pool, best_of, best_pool, modifier, pool_for
from zero_year.zone.checks.skill_check import brings, chance_of, check
from zero_year.zone.fight.opening import open_fight
from zero_year.zone.land import hunters
from zero_year.zone.land.pace import pace_at
from zero_year.zone.land.threats import headcount, kinds_in, staging_for
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Extra, Occasion, Skill, Supply, Temper, Trigger
from zero_year.zone.state.activities import Encounter, Exodus, Timed, Walk
from zero_year.zone.state.components import Threat
from zero_year.zone.state.load import change_supply, settle_load
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.story.tricks import trick_options
from zero_year.zone.survival.finds import find_scrap
from zero_year.zone.survival.haul import pack_find
from zero_year.zone.travel.stakes import fight_forecast, holds_of, stakes_of
from zero_year.zone.travel.turning_back import retreat_price, turn_back

SHORTCUT = 15 * MINUTE  # off the walk, for each extra success in sneaking past
GIFT = 2  # bullets, for each extra success in talking


@stored("sized_up")
class SizedUp(Event):
    success: bool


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
        tell_of_the_others(world, staging_for(world, meeting).others)
        yield from offer_reflexes(world, meeting)
        return
    if world.doing(Exodus):  # wagons cannot slip past
        begin_fight(world, meeting)
        return
    # A party that is taken by surprise may have no choice but to fight, and is then not asked.
    table = NO_WAY_PAST if staging_for(world, meeting).must_fight else APPROACHES
    if meeting.surprised:
        options = table.listed(world, meeting)
        yield from decide("encounter", options, creature=name, count=meeting.count)
    else:
        yield from table.decide("encounter", world, meeting, creature=name, count=meeting.count)


def offer_reflexes(world: Zone, meeting: Encounter) -> Action[None]:
    for who in world.standing:
        if meeting.surprised and who in world.mutants:
            stake = yield from mutations.trigger(world, who, Trigger.SURPRISED, 1, who)
            meeting.surprised = stake > 0


def attempt(
    world: Zone,
    verb: str,
    pool: Pool,
    extra: Extra | None,
    won: Callable[[int], None],
    lost: Deed,
    *gains: Fact,
    more: Callable[[], Iterable[Fact]] = tuple,
    stake: str = "",
) -> Option[Deed]:
    """An option that rolls a check. `won` is given the extra successes, and `more` is lazy.

    `stake` names another verb, if a failure brings what that one's does.
    """
    stake = stake or verb

    def deed() -> Action[None]:
        failure = brings("fight" if stake in ("sneak", "talk") else stake)
        if successes := (yield from check(world, pool, extra=extra, failure=failure)):
            won(successes - 1)
        else:
            yield from lost() or ()

    def forecast() -> Iterator[Fact]:
        yield chance_of(world, pool)
        yield from more()
        yield from (*gains, Fact(f"stake-{stake}"))

    return Option(verb, deed, forecast=forecast)


def begin_fight(world: Zone, meeting: Encounter, surprise: Side | None = None) -> None:
    world.finish(meeting)
    if staging_for(world, meeting).surprise == "party":
        surprise = Side.PARTY
    open_fight(world, meeting, Side.FOES if meeting.surprised else surprise)


def caught(world: Zone, meeting: Encounter) -> Action[None]:
    meeting.surprised = True
    yield from offer_reflexes(world, meeting)
    begin_fight(world, meeting)


def _stealth(world: Zone, meeting: Encounter, *, worst: bool) -> Pool:
    kind = max(kinds_in(world, meeting), key=lambda kind: kind.keen)
    who = best_of(world, world.standing, Skill.SNEAK, worst=worst)
    modifiers, rules = [modifier("keen", -kind.keen)], world.house.meetings
    if world.in_campaign and worst and kind.temper is Temper.BRUTE:
        modifiers.append(modifier("dull", rules.sneak_past_brutes, "zone.meetings"))
    if world.in_campaign and worst and world.is_murky():
        modifiers.append(modifier("dark", rules.sneak_in_the_dark, "zone.meetings"))
    return pool_for(world, who, Skill.SNEAK, *modifiers)


def _sneaking(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    """Offer to sneak past. The whole party gets by only if its clumsiest member does."""
    walk = world.doing(Timed)

    def slip_by(extras: int) -> None:
        _pass(world, meeting, "sneak")
        if isinstance(walk, Walk):
            saved = extras * SHORTCUT * pace_at(world, walk.gait, world.clock.now)
            walk.done = min(walk.work, walk.done + saved)

    if not meeting.surprised:
        extra = Extra.SHORTCUT if isinstance(walk, Walk) else None
        pool = _stealth(world, meeting, worst=True)
        temper = world.content.creatures[meeting.creature].temper
        pounces = world.in_campaign and temper is Temper.PREDATOR
        lost: Deed = partial(caught if pounces else begin_fight, world, meeting)
        yield attempt(world, "sneak", pool, extra, slip_by, lost, stake="ambush" if pounces else "")


def ambush_option(world: Zone, meeting: Encounter, verb: str = "ambush") -> Option[Deed]:
    def spring(extras: int) -> None:
        meeting.edge += extras
        begin_fight(world, meeting, Side.PARTY)

    def gains() -> Iterator[Fact]:
        if not world.in_campaign:
            yield Fact("trait-initiative", amount=world.house.fights.surprise)
        elif verb == "ambush":  # the fight's own row says what there is to win
            yield Fact("first-blow")
            yield from islice(stakes_of(world, meeting, ambush=True), 1)
        else:
            yield from stakes_of(world, meeting, ambush=True)

    pool, lost = _stealth(world, meeting, worst=False), partial(caught, world, meeting)
    return attempt(world, verb, pool, Extra.INITIATIVE, spring, lost, more=gains)


def _ambushing(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    if not meeting.surprised and not staging_for(world, meeting).surprise:
        yield ambush_option(world, meeting)


def _sizing_up(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    talks = any(kind.talks for kind in kinds_in(world, meeting))
    if talks and meeting.read is None and (reader := best_pool(world, Skill.READ_PEOPLE)):
        won, lost = (
            partial(_size_up, world, meeting, True),
            partial(_size_up, world, meeting, False),
        )
        yield attempt(world, "size_up", reader, Extra.INSIGHT, won, lost)


def _talking(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    def part_friends(extras: int) -> None:
        _pass(world, meeting, "talk")
        change_supply(world, Supply.BULLETS, GIFT * extras)
        settle_load(world)

    if talker := talking_pool(world, meeting):
        lost = partial(begin_fight, world, meeting)
        yield attempt(world, "talk", talker, Extra.GIFT, part_friends, lost)


def talking_pool(world: Zone, meeting: Encounter) -> Pool | None:
    """Those who can be talked to call off whatever is with them."""
    if not any(kind.talks for kind in kinds_in(world, meeting)):
        return None
    read = {None: 0, True: world.house.threats.read_bonus, False: -1}[meeting.read]
    numbers = modifier("numbers", 1 - headcount(world, meeting))
    return best_pool(world, Skill.PERSUADE, modifier("sized_up", read + meeting.insight), numbers)


def _by_ability(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    def drive_off(how: str, extras: int) -> None:
        _pass(world, meeting, how)
        find_scrap(world, extras)
        settle_load(world)
        if grudge:
            hunters.may_rouse(world, meeting.creature, meeting.count, "driven")

    stays = meeting.resident and goals.is_quarry(world)
    grudge = 0 if stays else hunters.grudge_chance(world, meeting.creature)
    risks = [Fact("grudge", chance=grudge)] if grudge else []
    for ability, pool in abilities.in_an_encounter(world, meeting):
        won, lost = partial(drive_off, ability.value), partial(caught, world, meeting)
        yield attempt(world, ability.value, pool, Extra.LEAVINGS, won, lost, *risks)


def _paying(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    toll = next(filter(None, (kind.toll for kind in kinds_in(world, meeting))), None)
    shares = world.house.meetings.toll_factor + bool(meeting.hunter) if world.in_campaign else 1
    mouths = headcount(world, meeting) * shares
    if toll and world.supplies[supply := toll.supply] >= (amount := toll.each * mouths):

        def pay() -> None:
            change_supply(world, supply, -amount)
            _pass(world, meeting, "pay")

        yield Option("pay", pay, forecast=[Fact("sure")], supply=supply, amount=amount)


def _fighting(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    foes = partial(fight_forecast, world, meeting)
    yield Option("fight", partial(begin_fight, world, meeting), forecast=foes)


def _backing_off(world: Zone, meeting: Encounter) -> Iterator[Option[Deed]]:
    walk = world.doing(Timed)
    if isinstance(walk, Walk) and not meeting.surprised and not meeting.hunter:

        def back_off() -> None:
            world.finish(meeting)
            turn_back(world, walk)

        yield Option("turn_back", back_off, forecast=partial(retreat_price, world, walk))


def _by_trick(world: Zone, meeting: Encounter) -> list[Option[Deed]]:
    if meeting.surprised or meeting.hunter:
        return []
    lost, stakes = partial(begin_fight, world, meeting), (*brings("fight"),)
    return trick_options(world, Occasion.ENCOUNTER, lost=lost, stakes=stakes)


@apply.register
def _go_in_peace(_effect: fx.Pass, world: Zone, _: Use) -> None:
    if meeting := world.doing(Encounter):
        _pass(world, meeting, "trick")


@apply.register
def _take_what_they_hold(_effect: fx.Spoils, world: Zone, _: Use) -> None:
    if (meeting := world.doing(Encounter)) and (find := holds_of(world, meeting)):
        pack_find(world, find)
        if meeting.resident and (threat := world.threats.get(world.trek.sector)):
            threat.robbed = True


APPROACHES = OptionTable(
    ("sneak", _sneaking),
    ("ambush", _ambushing),
    ("size_up", _sizing_up),
    ("talk", _talking),
    (" ".join(abilities.IN_AN_ENCOUNTER), _by_ability),
    ("pay", _paying),
    ("trick tricks", _by_trick),
    ("fight", _fighting),
    ("turn_back", _backing_off),
)
NO_WAY_PAST = OptionTable(("fight", _fighting), ("ambush", _ambushing), ("turn_back", _backing_off))


def _size_up(world: Zone, meeting: Encounter, success: bool, extras: int = 0) -> None:
    """Note how Read People went. A success makes the talk easier, and a failure harder."""
    meeting.read, meeting.insight = success, extras
    world.emit(SizedUp(success))


def _pass(world: Zone, meeting: Encounter, how: str) -> None:
    world.finish(meeting)
    world.emit(ThreatPassed(how))
    if meeting.hunter and how == "sneak":
        hunters.shake_off(world, meeting.hunter)
    elif meeting.hunter:
        hunters.dismiss(world, meeting.hunter, "settled")
    elif meeting.resident and (how in ("sneak", "trick") or goals.is_quarry(world)):
        world.threats[world.trek.sector].in_the_way = False  # the party knows a way round now
    elif meeting.resident:
        world.remove(world.trek.sector, Threat)
