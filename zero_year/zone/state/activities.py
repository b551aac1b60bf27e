"""The long things that the party does, and the things scheduled on the clock.

They are plain data. `rulebook.py` names the system that runs each.
"""

from enum import StrEnum

from attrs import Factory, define, field

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.engine.world import Interruptible


@define
class Timed(Interruptible):
    warned_of_rot: bool = field(default=False, kw_only=True)


@stored("at_home")
class AtHome:
    pass


@stored("homecoming")
class Homecoming:
    pass


@stored("expedition")
class Expedition:
    began: int
    first_entry: int = 0  # of the chronicle
    crossed: int = 0
    explored: int = 0


@stored("journey")
class Journey:
    """Travel over several sectors on one command."""

    path: list[Entity]
    homeward: bool = False


@stored("threshold")
class Threshold:
    """Standing at the edge of a sector that the party has not walked yet."""

    back: Entity


class Gait(StrEnum):
    CROSS = "cross"
    EXPLORE = "explore"
    RETREAT = "retreat"


@stored("leg")
class Walk(Timed):
    """Crossing a sector, exploring it, or turning back out of it.

    Its length is counted as work: a second at full pace does two units, and at half pace one.
    """

    gait: Gait
    back: Entity
    work: int
    done: int = 0
    walked: int = 0  # seconds
    meets_at: int | None = None  # the work done when a threat turns up
    night_left: int | None = None  # the work by night until prowlers come
    slowed: bool = False
    share: float = 1.0  # of a whole search, if this is only a turn of one


@stored("rest")
class Rest(Timed):
    left: int
    visited_at: int | None = None  # the seconds left when something finds the camp
    long_enough: bool = False  # for recovery, and so for doctoring


@stored("helpless")
class Helpless:
    """Everyone is broken, and time passes until someone wakes."""


@stored("tinkering")
class Tinkering(Timed):
    gearhead: Entity
    left: int
    item: Entity | None = None  # to repair
    recipe: str = ""  # to build
    scrap: list[str] = Factory(list)  # the kinds that have gone into it


@stored("encounter")
class Encounter:
    creature: str
    count: int
    surprised: bool
    resident: bool
    by_night: bool = False
    met: bool = False
    read: bool | None = None  # whether Read People worked, once it has been tried
    insight: int = 0  # its extra successes
    edge: int = 0  # initiative that extra successes have won for the party
    hunter: Entity | None = None


@stored("cornered")
class Cornered(Encounter):
    """The creatures of a sector have come upon a search."""


@stored("overloaded")
class Overloaded:
    pass


@stored("delay")
class Delay(Timed):
    left: int


@stored("delving")
class Delving:
    """Taking one step of a landmark. It waits under that step's scene, and ends after it."""


@stored("bereaved")
class Bereaved:
    """The party is lost, and the Ark has yet to find another."""

    on_the_exodus: bool = False


@stored("creating")
class Creating:
    draft: Entity
    founding: bool  # of the first party, and not of a recruit


@stored("growing")
class Growing:
    """Picking talents and mutations, after a homecoming."""

    taught: list[Entity] = Factory(list)


@stored("stage")
class Stage:
    """One crisis of the exodus, and what it is about."""

    scene: str
    sector: Entity
    subject: Name | None
    creature: str
    foes: int


@stored("exodus")
class Exodus:
    road: list[Entity]
    stages: list[Stage]
    people: int  # who set out
    fewest: int  # who must get through
    efforts: int  # the times that a work or a friend can still be called on
    reached: int = 0  # stages
    arrived: bool = False  # the last one reached has yet to open
    battle: int | None = None  # the chronicle's length when a fight for the wagons began


@stored("ark_day")
class ArkDay:
    pass


@stored("straggler")
class Straggler:
    who: Entity


@stored("prowl")
class Prowl:
    who: Entity


@stored("lead_fades")
class LeadFades:
    sector: Entity


@stored("mealtime")
class Mealtime:
    pass


@stored("lack")
class Lack:
    """Between mealtimes, a day has run out since somebody drank, ate or slept."""


@stored("weather_turns")
class WeatherTurns:
    pass


@stored("chill")
class Chill:
    pass


@stored("care")
class Care:
    """Someone has fallen or is dying, and the others see to them as soon as they can."""


@stored("waking")
class Waking:
    who: Entity


@stored("death")
class Death:
    who: Entity


@stored("injury_heals")
class InjuryHeals:
    who: Entity
    injury: str
