"""What is known of one run, once it has been measured."""

from collections import Counter
from typing import Self

from attrs import Factory, define

from zero_year.engine.words import Name

# The counts of a run that the sheet and the report both give as they are.
COUNTED = ("trips", "found", "left_behind", "exposure", "pushes", "push_trauma")


@define
class Visit:
    """The part of a run that was spent on one place of a trip from a file, or on the way home."""

    counts: Counter[str] = Factory(Counter)  # of whatever takes time at a table
    second: int = 0  # at which the party came to it
    fights: Counter[str] = Factory(Counter)  # by how they ended
    eventful: bool = False
    tried: bool = False  # its scene was played, or its site gone into
    killers: list[Name] = Factory(list)  # a creature or a cause, for each death
    fallen: list[Name] = Factory(list)  # who was put out of action in a fight
    # As the party left it.
    health: float = 0
    water: int = 0

    def take_in(self, other: Self) -> None:
        self.counts.update(other.counts)
        self.fights.update(other.fights)
        self.eventful |= other.eventful
        self.killers += other.killers
        self.fallen += other.fallen


@define
class Run:
    number: int
    outcome: str = ""
    reason: str = ""  # why the bot turned back, if it did
    decisions: int = 0
    seconds: int = 0
    trips: int = 0
    places: list[Visit] = Factory(list)  # those that it reached
    rest: Visit = Factory(Visit)  # the way home or, without a file, the whole run
    hours: Counter[str] = Factory(Counter)  # in seconds, by what the party was doing
    deaths: Counter[str] = Factory(Counter)
    dead: list[Name] = Factory(list)
    left_for_dead: list[Name] = Factory(list)
    suffered: list[str] = Factory(list)  # hunger, thirst and the like
    packed: dict[str, int] = Factory(dict)  # food and water, on a trip from a file
    needed: Counter[str] = Factory(Counter)  # food, water and bullets
    found: int = 0
    left_behind: int = 0
    exposure: int = 0  # the most Rot, or the highest dose, that anyone had
    pushes: int = 0
    push_trauma: int = 0
    rounds: int = 0
    recovery_days: int = 0
    patients: int = 0  # who came home in need of treatment
    encounters: int = 0
    lull: int = 0
    condition: list[float] = Factory(list)
    journal: list[str] = Factory(list)
    hurt_by: dict[Name, str] = Factory(dict)  # the cause of each person's latest harm

    @property
    def visits(self) -> list[Visit]:
        return [*self.places, self.rest]

    @property
    def counts(self) -> Counter[str]:
        counts = Counter[str]()
        for visit in self.visits:
            counts.update(visit.counts)
        return counts

    def suffer(self, condition: str) -> None:
        if condition not in self.suffered:
            self.suffered.append(condition)
