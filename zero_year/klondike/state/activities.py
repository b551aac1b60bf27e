"""The long things that the crew does, and the things scheduled on the clock."""

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.world import Interruptible
from zero_year.expedition.compass import At, Direction


@stored("in_camp")
class InCamp:
    pass


@stored("returning")
class Returning:
    pass


@stored("trip")
class Trip:
    began: int
    first_entry: int = 0  # of the chronicle
    routes: int = 0
    sites: int = 0
    walkers: list[Entity] = Factory(list)  # who has been into a site


@stored("itinerary")
class Itinerary:
    routes: list[Entity]
    priced: bool = False  # the ground of each was known at the start


@stored("walk")
class Walk(Interruptible):
    route: Entity
    to: Entity
    seconds: int
    done: int = 0
    retreat: bool = False
    hours_met: int = 0  # the hours whose traps, meetings and scenes have been rolled for


@stored("sleep")
class Sleep(Interruptible):
    left: int
    visited_at: int | None = None  # the seconds left when something finds the camp
    is_night: bool = False


@stored("vigil")
class Vigil:
    left: int
    renews: bool = True  # it lasts until the morning


@stored("treatment")
class Treatment:
    who: list[Entity]
    left: int


@stored("meeting")
class Meeting:
    creature: str
    count: int
    surprised: bool
    met: bool = False
    staged: bool = False  # by an expedition file


@stored("skirmish")
class Skirmish:
    """The kind of creature that a fight is with. It is a component of the fight's field."""

    creature: str
    rolling: list[Entity] = Factory(list)  # who has spent this round rolling on the ground
    routine_above: int = 0  # the party fights on unasked while its health is at least this
    staged: bool = False


@stored("all_unconscious")
class AllUnconscious:
    pass


@stored("gearing_up")
class GearingUp:
    who: Entity


@stored("way_in")
class WayIn:
    who: Entity
    left: int


@stored("inside")
class Inside(Interruptible):
    who: Entity
    dragging: Entity | None = None
    owed: int = 0  # rounds of climbing out of a pit, still to pass
    aim: Entity | None = None  # what they last set out for; 0 is the way out


@stored("roam")
class Roam:
    """Several steps in a site on one command."""

    path: list[At]
    then: str = ""  # "explore", "leave", "take", "drag", or the verb of a deed at a danger's edge
    direction: Direction = Direction.N
    thing: Entity = 0
    bold: bool = False  # it is crossing a danger, and stops for nothing


@stored("errand")
class Errand:
    """Several rounds in a living site on one command. A tile that repeats is a round's wait."""

    steps: list[At]
    round: int  # of the site, for the next step; if it is any other, the timing is lost
    then: str = ""  # the verb of what is done on arrival
    at: At = (0, 0)  # where that is aimed
    what: str = ""  # a missile's key, a direction, or how to find the way
    thing: Entity = 0
    take_at: int = -1  # the steps that are left when the thing is picked up
    legs: int = 0
    distance: int = 0  # to the target, before this leg


@stored("signing_on")
class SigningOn:
    draft: Entity
    founding: bool


@stored("dawn")
class Dawn:
    pass


@stored("going_without")
class Lack:
    """Between dawns, a day has run out since somebody drank, ate or slept."""


@stored("payment_due")
class PaymentDue:
    pass


@stored("sickness_due")
class SicknessDue:
    who: Entity


@stored("fallen_noticed")
class FallenNoticed:
    """Someone is hurt or down, and the others see to it as soon as they can."""


@stored("back_from_the_dead")
class BackFromTheDead:
    who: Entity


@stored("emission_due")
class EmissionDue:
    pass


@stored("rival_due")
class RivalDue:
    pass
