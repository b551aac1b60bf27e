"""What a campaign has come to, beside the Ark's numbers, and what that gives the whole party."""

from functools import lru_cache

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.things import PLAIN, Bonuses

NEXT_TRIP = -1  # in place of the second at which a trick can be done again


@stored("saga")
class Saga:
    works: list[str] = Factory(list)  # in the order of building
    unbuilt: int = 0  # levels whose work is still to be chosen
    twists: list[str] = Factory(list)
    favour: dict[str, int] = Factory(dict)
    choices: list[str] = Factory(list)  # each as "scene.approach"
    tricks: dict[str, int] = Factory(dict)  # those used, and when each can be done again
    forks: dict[Entity, Entity] = Factory(dict)  # a landmark of the trail, and the other way
    said: list[str] = Factory(list)  # the lines that traits have spoken
    seen_off: bool = False  # friends have given their gifts for this trip
    act: str = ""
    lost_road: Entity | None = None
    gate: Entity | None = None  # set once it is open, and the People are leaving


@lru_cache(maxsize=256)
def party_bonuses(
    content: Content, act: str, works: tuple[str, ...], twists: tuple[str, ...], *, campaign: bool
) -> list[tuple[Name, Bonuses]]:
    """From the start, the ladder, the act, the works and the twists. It is cached."""
    house = content.house
    given = [
        *((named("work", key), content.works[key].bonuses) for key in works),
        *((named("twist", key), content.twists[key]) for key in twists),
    ]
    if campaign:
        given.append((named("start", house.start), content.starts[house.start].bonuses))
        rungs = list(content.rungs.items())[: house.rung]
        given += [(named("rung", key), rung.bonuses) for key, rung in rungs]
    if act:
        given.append((named("act", act), content.acts[act].bonuses))
    return [(name, bonuses) for name, bonuses in given if bonuses is not PLAIN]
