"""Prospectors grow: experience from trips, spent with money on a skill or a knack."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Deed, Menu, Option
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of, names_of
from zero_year.expedition.trade import whim
from zero_year.klondike.schema.enums import UNSKILLED, Service, Skill
from zero_year.klondike.state.activities import Trip
from zero_year.klondike.state.character import learn_knack
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.faces import asking
from zero_year.klondike.survival.finds import describe_traits

RULE = "klondike.growth"
ON_OFFER = 3  # knacks


@stored("ready_to_learn")
class ReadyToLearn(Boon):
    who: tuple[Name, ...]


@stored("lesson_taken")
class LessonTaken(Boon):
    who: Name
    what: Name
    level: int | None  # of a skill
    price: int


def _is_ready(world: Klondike, who: Entity) -> bool:
    return world.prospectors[who].experience >= world.house.growth.experience


def gain_experience(world: Klondike, trip: Trip, *, achieved: bool) -> None:
    """A point for everybody if a contract is fulfilled, and one for having been into a site."""
    unready = [who for who in world.members if not _is_ready(world, who)]
    for who in world.members:
        world.prospectors[who].experience += achieved + (who in trip.walkers)
    if ready := [who for who in unready if _is_ready(world, who)]:
        world.emit(ReadyToLearn(names_of(world, ready)), RULE)


def training_options(world: Klondike) -> Iterator[Option[Deed]]:
    for who in world.standing:
        if world.in_campaign and _is_ready(world, who):
            yield Menu("pupil", partial(_lessons, world, who), who, who=name_of(world, who))


def _knacks_for(world: Klondike, who: Entity) -> list[str]:
    """They are picked by a hash, so that looking twice shows the same ones."""
    had = world.prospectors[who].knacks
    others = [key for key in world.content.knacks if key not in had]
    others.sort(key=partial(whim, world.ledger.seed, f"knacks {who} {len(had)}"))
    return others[:ON_OFFER] if len(had) < world.house.growth.knacks else []


def _lessons(world: Klondike, who: Entity) -> Iterator[Option[Deed]]:
    rules, prospector = world.house.growth, world.prospectors[who]

    def take(what: Name, key: str, level: int | None, price: int) -> None:
        world.ledger.money -= price
        prospector.experience -= rules.experience
        if level is None:
            learn_knack(world, who, key)
        else:
            prospector.skills[Skill(key)] = level
        world.emit(LessonTaken(name_of(world, who), what, level, price), RULE)

    def lesson(
        sort: str, key: str, level: int | None, price: int, *facts: Fact
    ) -> Iterator[Option[Deed]]:
        what, price = named(sort, key), asking(world, Service.TRAINING, price)
        if price <= world.ledger.money:
            deed = partial(take, what, key, level, price)
            yield Option("lesson", deed, key, forecast=facts, what=what, price=price)

    for key in _knacks_for(world, who):
        yield from lesson(
            "knack",
            key,
            None,
            rules.knack_price,
            *describe_traits(world.content.knacks[key].traits),
        )
    for skill in sorted(Skill, key=lambda skill: -prospector.skills.get(skill, -1)):
        if (level := prospector.skills.get(skill, -1) + 1) <= rules.best_skill:
            gain = Fact("skill-gain", level=level, amount=1 if level else -UNSKILLED)
            yield from lesson("skill", skill, level, rules.skill_price * (level + 2), gain)
