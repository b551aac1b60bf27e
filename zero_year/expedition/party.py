"""The people who are out together."""

from enum import StrEnum
from functools import partial
from typing import Any

from attrs import evolve

from zero_year.engine.choices import Deed, Option, Typed
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Party
from zero_year.expedition.world import PartyWorld

GIVEN_NAMES = 36
GIVEN = [named("given", str(number)) for number in range(1, GIVEN_NAMES + 1)]


class Mode(StrEnum):
    STANDARD = "standard"
    GENTLE = "gentle"  # nobody dies for good, and the clock runs at half the pace
    SINGLE = "single"  # one expedition


def meet(world: PartyWorld, creature: str) -> None:
    met = world.get(world.owner(Party), Party).met
    if creature not in met:
        met.append(creature)


def name_of(world: PartyWorld, who: Entity) -> Name:
    return world.identities[who].name


def names_of(world: PartyWorld, people: list[Entity]) -> tuple[Name, ...]:
    return tuple([world.identities[who].name for who in people])


def fresh_name(world: PartyWorld, dice: Dice) -> Name:
    """A name from the pool that nobody in this world has, while there is one."""
    taken = {identity.name.key for identity in world.identities.values()}
    for name in dice.dealt(GIVEN, "name"):
        if name.key not in taken:
            return name
    return dice.pick(GIVEN, "name")


def naming_options(world: PartyWorld, who: Entity) -> list[Option[Deed]]:
    identity = world.identities[who]
    name = identity.name

    def rename(text: str) -> None:
        identity.name = Name(text=text, gender=name.gender or "m") if text else name

    options: list[Option[Any]] = [Typed("rename", rename, text=name.text)]
    if name.text:  # Russian verbs need to know
        other = evolve(name, gender="m" if name.gender == "f" else "f")
        options.append(Option("gender", partial(setattr, identity, "name", other), now=name.gender))
    return options
