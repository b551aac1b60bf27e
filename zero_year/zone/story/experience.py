"""Gaining experience. `ark/roster.py` spends it."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import names_of
from zero_year.zone.state.world import Zone


@stored("experience_gained")
class ExperienceGained(Boon):
    who: tuple[Name, ...]
    amount: int


def gain_experience(world: Zone, people: list[Entity], amount: int) -> None:
    if amount and people:
        for who in people:
            world.survivors[who].experience += amount
        world.emit(ExperienceGained(names_of(world, people), amount))
