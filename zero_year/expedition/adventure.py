"""What a trip from an expedition file is for, and what it has staged along the way."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.view import TripSummary
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import carried
from zero_year.expedition.world import PartyWorld

Group = tuple[str, int]  # a kind of creature, and how many


class Aim(StrEnum):
    ITEM = "item"  # to bring home
    CREATURE = "creature"  # to defeat
    PLACE = "place"  # to get through


@stored("adventure")
class Adventure:
    """It is a component of the party."""

    aim: Aim | None  # with none, the trip is achieved at its last place
    key: str
    what: Name | None
    items: tuple[str, ...] = ()  # these are placed, and so are not drawn at random
    scenes: tuple[str, ...] = ()
    had: int = 0  # things of the goal's kind that the party set out with
    done: bool = False
    routs: int = 0  # staged fights that the party has run from; a lost one counts twice
    ends: list[Entity] = Factory(list)  # the Klondike's last places


@stored("staging")
class Staging:
    """What an expedition file says of a place under either rulebook. It is a component of it."""

    others: list[Group] = Factory(list)  # the foes beside the first group
    must_fight: bool = False
    range: int | None = None
    surprise: str = ""
    camp: bool = False  # the party has yet to sleep here
    finds: tuple[str, ...] = ()
    found: bool = False
    is_goal: bool = False


@stored("bout")
class Bout:
    """A trip that is only a fight. It waits under that fight, and ends the game after it."""


@stored("foes_beside")
class FoesBeside(Alarm):
    creature: Name
    count: int


@stored("ground_held")
class GroundHeld(Setback):
    pass


@stored("aim_met")
class AimMet(Boon, Tale):
    aim: str
    what: Name


@stored("end_reached")
class EndReached(Event):
    pass


UNSTAGED = Staging()


def adventure_of(world: PartyWorld) -> Adventure | None:
    return world.find(world.party, Adventure)


def aimed(world: PartyWorld) -> Adventure | None:
    """The trip, if its file names a goal."""
    adventure = adventure_of(world)
    return adventure if adventure and adventure.aim else None


def staging_of(world: PartyWorld, place: Entity) -> Staging:
    return world.find(place, Staging) or UNSTAGED


def placed_items(world: PartyWorld) -> tuple[str, ...]:
    adventure = adventure_of(world)
    return adventure.items if adventure else ()


def quarry_of(world: PartyWorld) -> str:
    """The creature that is the trip's goal, which is met nowhere by chance."""
    adventure = adventure_of(world)
    return adventure.key if adventure and adventure.aim is Aim.CREATURE else ""


def count_carried(world: PartyWorld, kind: str) -> int:
    return sum(world.items[item].kind == kind for item in carried(world))


def begin_adventure(world: PartyWorld, adventure: Adventure) -> None:
    adventure.had = count_carried(world, adventure.key) if adventure.aim is Aim.ITEM else 0
    world.add(world.party, adventure)


def is_prize(world: PartyWorld, kind: str) -> bool:
    adventure = aimed(world)
    return adventure is not None and adventure.aim is Aim.ITEM and adventure.key == kind


def is_achieved(world: PartyWorld, adventure: Adventure) -> bool:
    """An item counts only for as long as the party has it."""
    if adventure.aim is Aim.ITEM:
        return count_carried(world, adventure.key) > adventure.had
    return adventure.done


def task_in(adventure: Adventure) -> Fact:
    return Fact("aim", aim=str(adventure.aim), what=adventure.what or Name())


def _meet_the_aim(world: PartyWorld, adventure: Adventure) -> None:
    if not adventure.done:
        adventure.done = True
        world.emit(AimMet(str(adventure.aim), adventure.what or Name()))


def notice_the_prize(world: PartyWorld) -> None:
    if (adventure := aimed(world)) and is_achieved(world, adventure):
        _meet_the_aim(world, adventure)


def got_through(world: PartyWorld, place: Entity) -> None:
    if (
        (adventure := aimed(world))
        and adventure.aim is Aim.PLACE
        and staging_of(world, place).is_goal
    ):
        _meet_the_aim(world, adventure)


def quarry_at(world: PartyWorld, place: Entity) -> str:
    """The creature that the party has come to this place to defeat, if any."""
    adventure = aimed(world)
    hunts = adventure and adventure.aim is Aim.CREATURE and not adventure.done
    return adventure.key if adventure and hunts and staging_of(world, place).is_goal else ""


def defeated(world: PartyWorld, place: Entity, kinds: Iterable[str]) -> None:
    if (adventure := aimed(world)) and quarry_at(world, place) in kinds:
        _meet_the_aim(world, adventure)


def hold_the_ground(world: PartyWorld, place: Entity, left: Iterable[str], *, lost: bool) -> Group:
    """The foes who are `left` stay in a place. Returns the first group of them."""
    first, *others = Counter(left).items()
    if staging := world.find(place, Staging):
        staging.others, staging.surprise = others, ""
    if adventure := adventure_of(world):
        adventure.routs += 2 if lost else 1
    if lost and world.members:
        world.emit(GroundHeld())
    return first


def tell_of_the_others(world: PartyWorld, others: Iterable[Group]) -> None:
    for kind, count in others:
        world.emit(FoesBeside(named("creature", kind), count))


def trip_summary(world: PartyWorld, place: Entity) -> TripSummary | None:
    if (adventure := adventure_of(world)) is None:
        return None
    return TripSummary(
        wanted=adventure.what if adventure.aim and not is_achieved(world, adventure) else None,
        prize=adventure.what if adventure.aim is Aim.ITEM else None,
        hunting=bool(quarry_at(world, place)),
        camp=staging_of(world, place).camp,
        routs=adventure.routs,
    )


def beside_them(others: Iterable[Group]) -> Iterator[Fact]:
    return (Fact("beside-them", creature=named("creature", key), count=n) for key, n in others)
