"""What the Zone's log sums, and what it leaves to the dice tray."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from zero_year.engine.events import Event
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.scenes import SceneEnded
from zero_year.expedition.trip_events import GotUp, Haggled, LeftForDead, Repaired
from zero_year.text.sums import (
    SHARED,
    Phrase,
    Said,
    Sum,
    added,
    alike,
    by_total,
    changed,
    everyone,
    shares,
)
from zero_year.text.tone import Tone
from zero_year.text.zone.gravity import harm_tone, tone
from zero_year.zone.ark.decline import ArkDwindled
from zero_year.zone.ark.market import Sold
from zero_year.zone.ark.shower import Showered
from zero_year.zone.body.recovery import ConditionBegan, ConditionEnded, Recovered
from zero_year.zone.body.rot import RotGained, RotProtectionRolled, RotShed, RotSickness
from zero_year.zone.body.trauma import Broke, Died, FoeFell, FoeHurt, TraumaHealed, TraumaSuffered
from zero_year.zone.checks.perks import NOISE, PerkApplied
from zero_year.zone.checks.pool import PoolPushed, Thrown
from zero_year.zone.checks.skill_check import CarriedThrough, ExtrasApplied
from zero_year.zone.fight.armor import ProtectionRolled
from zero_year.zone.fight.counters import CutOff
from zero_year.zone.fight.defend import DefenceDeclared, Parried
from zero_year.zone.fight.ground import GroundUsed
from zero_year.zone.fight.initiative import InitiativeRolled
from zero_year.zone.fight.intents import IntentFoiled
from zero_year.zone.fight.stunts import ExtrasSpent
from zero_year.zone.land.scouting import AllClear, ScoutingFailed, StuntBought, ThreatSpotted
from zero_year.zone.schema.enums import Cause, Extra, Perk, Skill, Supply
from zero_year.zone.search.danger import DrivenBack, GotAway
from zero_year.zone.search.spots import SpotWorked
from zero_year.zone.state.load import SuppliesGained, SuppliesLost
from zero_year.zone.state.positions import InitiativeShifted
from zero_year.zone.story.experience import ExperienceGained
from zero_year.zone.survival.artifacts import Baffled, Comprehended
from zero_year.zone.survival.finds import ScrapFound
from zero_year.zone.survival.forage import Foraged
from zero_year.zone.survival.haul import MedicineFound
from zero_year.zone.survival.meals import RationsUsed
from zero_year.zone.survival.repair import Botched, Built
from zero_year.zone.survival.weather import WeatherChanged
from zero_year.zone.travel.cross_and_explore import Crossed
from zero_year.zone.travel.encounter import SizedUp
from zero_year.zone.travel.gather import CacheHeld

# Each of these says how the check before it went, so the check needs no line of its own.
OUTCOMES = (
    *(AllClear, ScoutingFailed, ThreatSpotted, CreaturesMet, ThreatPassed, SizedUp, SceneEnded),
    *(Comprehended, Baffled, Built, Botched, Repaired, Haggled, CacheHeld),
    *(SpotWorked, GotAway, DrivenBack, GroundUsed, IntentFoiled, CutOff),
)
PEACEFUL = (Skill.COMPREHEND, Skill.HEAL)  # their rolls name a thing or a patient, and not a foe


def only_dice(event: Event) -> bool:
    match event:
        case InitiativeRolled() | InitiativeShifted() | DefenceDeclared(next_round=False):
            return True
        case ExtrasApplied():
            return event.extra in (Extra.STUNT, Extra.PARRY, Extra.CARRY, Extra.QUIET)
        case ProtectionRolled():
            return not event.stopped
        case PerkApplied():
            return event.perk in NOISE.changes or event.perk is Perk.DRY_FOOT
    return False


def is_attack(event: Event) -> bool:
    return isinstance(event, Thrown) and event.against is not None and event.skill not in PEACEFUL


def is_wound(event: Event) -> bool:
    struck = isinstance(event, TraumaSuffered) and event.cause is Cause.ATTACK
    return struck or isinstance(event, FoeHurt)


def is_fall(event: Event) -> bool:
    return isinstance(event, FoeFell | Broke | Died | LeftForDead)


def _joins_attack(gathered: Sequence[Any], event: Any) -> bool:
    first = gathered[0]
    if is_wound(gathered[-1]):
        return False
    if isinstance(event, PoolPushed) and event.who == first.who:
        return True
    if isinstance(event, ExtrasSpent):
        return bool(event.stunt == "damage")
    defends = isinstance(event, Thrown) and event.skill is Skill.FIGHT and not event.against
    answers = defends or is_wound(event) or isinstance(event, Parried | ProtectionRolled)
    return answers and event.who == first.against


def _attack(events: Sequence[Any]) -> Said:
    roll, last = [event for event in events if is_attack(event)][-1], events[-1]
    both = {"who": roll.who, "target": roll.against}
    if is_wound(last):
        yield Phrase("log-hit", tone(last), **both, attribute=last.attribute, amount=last.amount)
    elif isinstance(last, ProtectionRolled):
        yield Phrase("log-stopped", Tone.PLAIN, **both, by=last.by)
    elif isinstance(last, Parried) and not last.left:
        yield Phrase("log-parried", Tone.PLAIN, **both)
    else:
        yield Phrase("log-lands" if roll.successes else "log-miss", Tone.PLAIN, **both)


def _joins_checks(gathered: Sequence[Any], event: Any) -> bool:
    if isinstance(gathered[-1], OUTCOMES):
        return False
    if isinstance(event, Thrown):
        is_first = all(getattr(earlier, "who", None) != event.who for earlier in gathered)
        same = event.skill is gathered[0].skill and not is_attack(event)
        return same and (is_first or isinstance(event, PoolPushed))
    return isinstance(event, (ExtrasApplied, CarriedThrough, *OUTCOMES))


def _checks(events: Sequence[Any]) -> Said:
    rolls = {event.who: event for event in events if isinstance(event, Thrown)}
    if isinstance(events[-1], OUTCOMES):
        pass
    elif len(rolls) == 1:
        yield from rolls.values()
    else:
        failed = tuple(who for who, roll in rolls.items() if not roll.successes)
        how = "none" if len(failed) == len(rolls) else "some" if failed else "all"
        yield Phrase("log-checks", Tone.PLAIN, skill=events[0].skill, how=how, failed=failed)
    yield from (event for event in events if not isinstance(event, Thrown))


def _harm(events: Sequence[TraumaSuffered]) -> Iterator[Event | Phrase]:
    """Of one cause and one attribute."""
    latest = {event.who: event for event in events}
    for who, total in by_total((event.who, event.amount) for event in events):
        last = min((latest[name] for name in who), key=lambda event: event.left)
        if len(who) == 1:
            yield changed(last, amount=total)
        else:
            details = {"attribute": last.attribute, "cause": last.cause}
            yield Phrase("log-harm", harm_tone(total, last.left), who=who, amount=total, **details)


def _joins_healing(gathered: Sequence[Any], event: Any) -> bool:
    """More of one person's attribute, until that person gets up."""
    first = gathered[0]
    more = isinstance(event, TraumaHealed) and event.attribute == first.attribute
    fits = (more or isinstance(event, GotUp)) and event.who == first.who
    return fits and not isinstance(gathered[-1], GotUp)


def _healing(events: Sequence[Any]) -> Said:
    if not isinstance(events[-1], GotUp):
        return added("amount")(events)
    who, attribute = events[0].who, events[0].attribute
    amount = sum(event.amount for event in events[:-1])
    return [Phrase("log-got-up", Tone.GOOD, who=who, amount=amount, attribute=attribute)]


def _is_rot(event: Event) -> bool:
    sickened = isinstance(event, TraumaSuffered) and event.cause is Cause.ROT
    return sickened or isinstance(event, RotGained | RotProtectionRolled | RotSickness)


def _rot(events: Sequence[Any]) -> Said:
    """Everyone's points, then the worst of the sickness, then all the harm."""
    gains = [event for event in events if isinstance(event, RotGained)]
    harm = [event for event in events if isinstance(event, TraumaSuffered)]
    if gains:
        yield Phrase("log-rot", max(map(tone, gains)), **shares((one.who, 1) for one in gains))
    elif not harm:
        yield Phrase("log-rot-stopped", Tone.QUIET)
    worst = min(harm, key=lambda event: event.left).who if harm else None
    yield from [e for e in events if isinstance(e, RotSickness) and e.who == worst][-1:]
    yield from _harm(harm)


def _crossed(events: Sequence[Crossed]) -> Said:
    seconds = sum(event.seconds for event in events)
    return [Phrase("log-crossed", Tone.PLAIN, count=len(events), seconds=seconds)]


def _experience(events: Sequence[ExperienceGained]) -> Said:
    totals = by_total((who, event.amount) for event in events for who in event.who)
    return [ExperienceGained(who, total) for who, total in totals]


def _cleaner(events: Sequence[RotShed | Showered]) -> Said:
    shed = ((e.who, e.amount if isinstance(e, RotShed) else e.before - e.after) for e in events)
    washed = isinstance(events[0], Showered)
    return [Phrase("log-rot-shed", Tone.GOOD, washed=washed, **shares(shed))]


def _scrap(events: Sequence[ScrapFound]) -> Said:
    return [ScrapFound(tuple(piece for event in events for piece in event.scrap))]


def _foraged(events: Sequence[Foraged]) -> Said:
    totals = Counter[Supply]()
    for event in events:
        totals[event.supply] += event.amount
    if set(totals) != {Supply.FOOD, Supply.WATER}:
        return [changed(events[0], supply=supply, amount=n) for supply, n in totals.items()]
    return [Phrase("log-foraged", Tone.GOOD, food=totals[Supply.FOOD], water=totals[Supply.WATER])]


def _stunts(events: Sequence[StuntBought]) -> Said:
    stunts = tuple(dict.fromkeys(event.stunt for event in events))
    return [Phrase("log-stunts", Tone.GOOD, count=len(events), stunts=stunts)]


def _together(events: Sequence[Recovered | ConditionBegan | ConditionEnded]) -> Said:
    return [changed(events[0], who=everyone(who for event in events for who in event.who))]


def _sold(events: Sequence[Sold]) -> Said:
    bullets = sum(event.bullets for event in events)
    return [Phrase("log-sold", Tone.GOOD, count=len(events), bullets=bullets)]


SUMS = (
    Sum(opens=is_attack, joins=_joins_attack, told=_attack, unbroken=True),
    Sum(opens=lambda e: isinstance(e, Thrown), joins=_joins_checks, told=_checks, unbroken=True),
    Sum(opens=_is_rot, joins=lambda _, event: _is_rot(event), told=_rot),
    Sum(opens=is_wound, joins=lambda _, __: False, told=list),
    alike(TraumaSuffered, _harm, "cause", "attribute"),
    Sum(
        opens=lambda e: isinstance(e, TraumaHealed), joins=_joins_healing, told=_healing, late=True
    ),
    alike(Crossed, _crossed, late=True),
    alike(WeatherChanged, added(), late=True),
    alike(ArkDwindled, added(), late=True),
    alike(ExperienceGained, _experience),
    alike(Recovered, _together),
    alike(ConditionBegan, _together, "condition"),
    alike(ConditionEnded, _together, "condition"),
    alike(StuntBought, _stunts),
    alike(RotShed, _cleaner),
    alike(Showered, _cleaner),
    alike(ScrapFound, _scrap),
    alike(MedicineFound, added("amount")),
    alike(Foraged, _foraged),
    alike(Sold, _sold),
    *(
        alike(kind, added("amount"), "supply")
        for kind in (RationsUsed, SuppliesGained, SuppliesLost)
    ),
    *SHARED,
)
