"""Hiring prospectors, making one, and paying one off."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of, naming_options
from zero_year.expedition.trip_events import Joined
from zero_year.klondike.state.activities import BackFromTheDead, SicknessDue, SigningOn
from zero_year.klondike.state.gear import put_away
from zero_year.klondike.state.prospectors import roll_prospector, sign_on
from zero_year.klondike.state.world import Klondike

HANDS = 3


def call_for_hands(world: Klondike) -> None:
    for who in world.ledger.hands:
        world.despawn(who)
    world.ledger.hands = []
    for _ in range(HANDS):
        world.ledger.hands.append(roll_prospector(world, world.dice))


def _hire(world: Klondike, who: Entity) -> None:
    world.ledger.money -= world.house.camp.hire_price
    world.ledger.hands = [other for other in world.ledger.hands if other != who]
    sign_on(world, who)
    name, background = name_of(world, who), world.prospectors[who].background
    world.emit(Joined(name, background))
    world.remember("joined", who=name, role=background)


def _dismiss(world: Klondike, who: Entity) -> None:
    for item in held_by(world, who):
        put_away(world, item, world.party)
    world.members.remove(who)
    world.clock.cancel(SicknessDue(who))
    world.remember("paid-off", who=name_of(world, who))


def crew_options(world: Klondike) -> Iterator[Option[Deed]]:
    price = Fact("costs", money=world.house.camp.hire_price)
    expected = sum(isinstance(due, BackFromTheDead) for _, due in world.clock.agenda)
    if (
        len(world.members) + expected < world.house.camp.crew
        and world.ledger.money >= world.house.camp.hire_price
    ):
        for who in world.ledger.hands:
            facts = [Fact("thanks-to", what=world.prospectors[who].background), price]
            yield Option(
                "hire",
                partial(_hire, world, who),
                who,
                forecast=facts,
                who=name_of(world, who),
            )
        yield Option(
            "make_recruit",
            partial(begin_signing_on, world, founding=False),
            forecast=[price],
        )
    if len(world.standing) > 1:
        for who in world.members:
            deed, name = partial(_dismiss, world, who), name_of(world, who)
            yield Option("dismiss", deed, who, forecast=[Fact("leaves-for-good")], who=name)


def begin_signing_on(world: Klondike, *, founding: bool) -> None:
    world.begin(SigningOn(roll_prospector(world, world.dice), founding))


def create(world: Klondike, signing: SigningOn) -> Action[None]:
    who = signing.draft
    prospector = world.prospectors[who]

    def keep() -> None:
        world.finish(signing)
        (sign_on if signing.founding else _hire)(world, who)
        if signing.founding and len(world.members) < world.house.camp.crew:
            begin_signing_on(world, founding=True)

    def reroll() -> None:
        signing.draft = roll_prospector(world, world.dice)
        world.despawn(who)

    def give_up() -> None:
        world.finish(signing)
        world.despawn(who)

    def become(key: str) -> None:
        prospector.background = named("background", key)
        prospector.skills = dict(world.content.backgrounds[key].skills)

    def backgrounds() -> Iterator[Option[Deed]]:
        for key, background in world.content.backgrounds.items():
            facts = [
                Fact("skill-level", skill=skill, level=level)
                for skill, level in background.skills.items()
                if level
            ]
            yield Option(
                "pick",
                partial(become, key),
                key,
                forecast=facts,
                what=named("background", key),
            )

    options: list[Option[Deed]] = [
        Option("keep", keep, who=name_of(world, who)),
        Option("reroll", reroll),
        *naming_options(world, who),
        Menu("roles", backgrounds, now=prospector.background),
    ]
    if world.members or not signing.founding:
        options.append(Option("party_complete" if signing.founding else "cancel", give_up))
    yield from decide("sign_on", options, number=len(world.members) + 1)
