"""What the Klondike's log sums, and what it leaves to the dice tray."""

from collections.abc import Sequence
from typing import Any

from zero_year.engine.events import Event
from zero_year.engine.words import Name, named
from zero_year.expedition.fight_events import CreaturesMet, LeftFight, ThreatPassed
from zero_year.expedition.scenes import SceneEnded
from zero_year.expedition.trip_events import Haggled, LeftForDead
from zero_year.klondike.body.damage import BeastFell, DamageDealt, DamageTaken, PassedOut, Perished
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.body.radiation import ArtifactGlows, Irradiated, RadiationStopped
from zero_year.klondike.camp.shop import CashedIn
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.fight.chokehold import BrokeFree, Seized
from zero_year.klondike.fight.opening import OrderRolled
from zero_year.klondike.fight.tiles import Shoved
from zero_year.klondike.hazards.breath import BreathGone, BreathHeld
from zero_year.klondike.hazards.fall import Fell
from zero_year.klondike.hazards.fire import FireOut
from zero_year.klondike.hazards.gas import GasStopped
from zero_year.klondike.life.noise import BeastRoused, SlippedPast
from zero_year.klondike.schema.enums import Cause, Skill
from zero_year.klondike.site.dangers import BoltThrown
from zero_year.klondike.site.jump import Jumped
from zero_year.klondike.site.rounds import DosimeterTicks, SignRead
from zero_year.klondike.state.stock import GoodsChanged, MoneyChanged
from zero_year.klondike.survival.needs import SuppliesUsed
from zero_year.klondike.travel.journeys import Arrived, RouteRolled
from zero_year.klondike.travel.traps import TrapMet
from zero_year.klondike.visit.deeds import HauledUp
from zero_year.text.klondike.gravity import dose_tone, tone
from zero_year.text.sums import SHARED, Phrase, Said, Sum, added, alike, changed, shares
from zero_year.text.tone import Tone

# Each of these says how the check before it went, so the check needs no line of its own.
OUTCOMES = (
    *(CreaturesMet, ThreatPassed, SceneEnded, TrapMet, SignRead, Haggled, LeftFight),
    *(Jumped, Fell, BreathHeld, BreathGone, BrokeFree, FireOut),
    *(SlippedPast, BeastRoused, HauledUp, Shoved),
)
NAVIGATION = named("skill", Skill.NAVIGATION)


def only_dice(event: Event) -> bool:
    return isinstance(event, RadiationStopped | OrderRolled)


def is_attack(event: Event) -> bool:
    return isinstance(event, CheckRolled) and event.against is not None


def is_wound(event: Event) -> bool:
    struck = isinstance(event, DamageTaken) and event.cause is Cause.ATTACK
    return struck or isinstance(event, DamageDealt)


def is_fall(event: Event) -> bool:
    return isinstance(event, BeastFell | PassedOut | Perished | LeftForDead)


def _joins_attack(gathered: Sequence[Any], event: Any) -> bool:
    lands = len(gathered) == 1 and gathered[0].success
    return lands and (is_wound(event) or isinstance(event, Seized))


def _attack(events: Sequence[Any]) -> Said:
    roll, last = events[0], events[-1]
    both = {"who": roll.who, "target": roll.against}
    if isinstance(last, Seized):
        yield last
    elif not is_wound(last):
        yield Phrase("log-lands" if roll.success else "log-miss", Tone.PLAIN, **both)
    elif last.amount:
        yield Phrase("log-wound", tone(last), **both, amount=last.amount)
    else:
        yield Phrase("log-stopped", Tone.PLAIN, **both, by="armor")


def _joins_check(gathered: Sequence[Any], event: Any) -> bool:
    return len(gathered) == 1 and isinstance(event, OUTCOMES)


def _is_travel(event: Event) -> bool:
    finds_way = isinstance(event, CheckRolled) and event.what == NAVIGATION
    return finds_way or isinstance(event, RouteRolled | Arrived)


def _travel(events: Sequence[Any]) -> Said:
    """The places reached, and then the route that is still under way."""
    arrivals = [event for event in events if isinstance(event, Arrived)]
    if len(arrivals) == 1:
        yield arrivals[0]
    elif arrivals:
        *passed, place = (event.place for event in arrivals)
        seconds = sum(event.seconds for event in arrivals)
        yield Phrase("log-arrived", Tone.PLAIN, place=place, by=tuple(passed), seconds=seconds)
    if not isinstance(events[-1], Arrived):
        yield events[-1]


def _radiation(events: Sequence[Irradiated | ArtifactGlows]) -> Said:
    gains: list[tuple[Name, int]] = []
    for event in events:
        if isinstance(event, Irradiated):
            gains += zip(event.who, event.gains, strict=True)
        else:
            gains.append((event.who, event.gain))
    totals = shares(gains)
    return [Phrase("log-radiation", dose_tone(max(totals["gains"])), **totals)]


def _healed(events: Sequence[Healed]) -> Said:
    gains = [(event.who, event.amount) for event in events if event.amount]
    return [Phrase("log-healed", Tone.GOOD, **shares(gains))] if gains else []


def _sold(events: Sequence[CashedIn]) -> Said:
    items = tuple(item for event in events for item in event.items)
    return [changed(events[0], items=items, money=sum(event.money for event in events))]


def _is_dose(event: Event) -> bool:
    return isinstance(event, Irradiated | ArtifactGlows)


SUMS = (
    Sum(opens=is_attack, joins=_joins_attack, told=_attack, unbroken=True),
    Sum(opens=_is_travel, joins=lambda _, event: _is_travel(event), told=_travel, late=True),
    Sum(
        opens=lambda event: isinstance(event, CheckRolled),
        joins=_joins_check,
        told=lambda events: events[-1:],
        unbroken=True,
    ),
    Sum(opens=_is_dose, joins=lambda _, event: _is_dose(event), told=_radiation),
    Sum(opens=is_wound, joins=lambda _, __: False, told=list),
    alike(DamageTaken, added("amount"), "who", "cause"),
    alike(Healed, _healed),
    alike(SuppliesUsed, added("litres", "portions")),
    alike(MoneyChanged, added("amount")),
    alike(GoodsChanged, added("amount"), "supply"),
    alike(CashedIn, _sold),
    alike(GasStopped, added(), "who"),
    alike(DosimeterTicks, added()),
    alike(BoltThrown, added("dust")),
    *SHARED,
)
