"""What happens in meetings and fights under either rulebook."""

from zero_year.engine.events import Alarm, Boon, Event, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name


@stored("creatures_met")
class CreaturesMet(Alarm):
    creature: Name
    count: int
    surprised: bool
    about: Name


@stored("threat_passed")
class ThreatPassed(Boon):
    how: str


@stored("fight_began")
class FightBegan(Alarm):
    surprise: str


@stored("maneuvered")
class Maneuvered(Event):
    who: Name
    maneuver: str
    item: Name | None = None


@stored("left_fight")
class LeftFight(Event):
    who: Name


@stored("fight_won")
class FightWon(Boon, Tale):
    creature: Name
    rounds: int


@stored("fight_fled")
class FightFled(Setback, Tale):
    creature: Name


@stored("fight_lost")
class FightLost(Alarm, Tale):
    creature: Name
    victory: str
