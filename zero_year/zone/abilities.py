"""What each role can do by house rule: one function for each of the `abilities` in content.

There is a table for each moment at which an ability can come into play, and the rule of that moment
calls the function under the table. An ability is given its holders: the standing members who have
their role's skill, best first. It is not called if there are none.

Scouting is not here. It is a core rule, which runs with a scout or without: see `land/scouting.py`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeAlias, TypeVar

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.expedition.trip_events import Haggled
from zero_year.zone.body.recovery import worst_trauma
from zero_year.zone.body.trauma import restore
from zero_year.zone.checks.pool import Pool, able_to_roll, best_first, modifier, pool_for
from zero_year.zone.checks.skill_check import brings, chance_of, check
from zero_year.zone.land.threats import headcount, kinds_in
from zero_year.zone.schema.enums import Ability, Attribute, Extra, Skill, Supply, Temper
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.load import change_supply
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.repair import build_options, repair_options

F = TypeVar("F")
Holders: TypeAlias = list[Entity]

MOST_DISCOUNT = 0.6


def trap(world: Zone, holders: Holders) -> Action[None]:
    """Each success brings in clean food."""
    pool = pool_for(world, holders[0], Skill.TRAPPING)
    successes = yield from check(
        world,
        pool,
        "zone.explore",
        extra=Extra.RATIONS,
        failure=brings("nothing"),
    )
    rations = successes * world.house.finds.rations_per_success
    change_supply(world, Supply.FOOD, rations, "zone.explore")


def doctor(world: Zone, holders: Holders) -> Action[None]:
    """Each success restores one more point, wherever the party is worst off."""
    if not worst_trauma(world):
        return
    successes = yield from check(
        world,
        pool_for(world, holders[0], Skill.DOCTORING),
        extra=Extra.POINT,
        saves=1,
        failure=brings("nothing"),
    )
    for _ in range(successes):
        if worst := worst_trauma(world):
            who, attribute = worst
            restore(world, who, attribute, 1)


def menace(world: Zone, holders: Holders, meeting: Encounter) -> Pool | None:
    """Frighten the foes off. It is harder the more and the bigger they are."""
    kinds = kinds_in(world, meeting)
    kind = max(kinds, key=lambda kind: kind.attributes[Attribute.STRENGTH])
    if meeting.surprised or any(kind.fearless for kind in kinds):
        return None
    if world.in_campaign and (
        kind.temper is Temper.BRUTE or meeting.hunter or _keeps(world, meeting)
    ):
        return None
    their_size = headcount(world, meeting) - 1 + kind.attributes[Attribute.STRENGTH] // 3
    timid = (
        world.house.meetings.menace_thieves
        if world.in_campaign and kind.temper is Temper.THIEF
        else 0
    )
    modifiers = modifier("their_size", -their_size), modifier("timid", timid, "zone.meetings")
    return pool_for(world, holders[0], Skill.MENACE, *modifiers)


def _keeps(world: Zone, meeting: Encounter) -> bool:
    """Whether these are a landmark's keepers."""
    layout = world.layouts.get(world.trek.sector)
    return meeting.resident and layout is not None and layout.landmark


def haggle(world: Zone, holders: Holders) -> Iterator[Option[Deed]]:
    """Once a stay at home, each success takes a share off the traders' prices."""
    pool = pool_for(world, holders[0], Skill.HAGGLING)

    def bargain() -> Action[None]:
        world.ark.discount = yield from check(
            world, pool, extra=Extra.DISCOUNT, failure=brings("nothing")
        )
        world.emit(Haggled(discount(world)))

    if world.ark.discount is None:
        facts = [chance_of(world, pool), Fact("discount", each=world.house.ark.haggle_discount)]
        yield Option("haggle", bargain, forecast=facts)


def discount(world: Zone) -> float:
    """The share that this stay's haggling has taken off."""
    return min(MOST_DISCOUNT, (world.ark.discount or 0) * world.house.ark.haggle_discount)


def tinker(world: Zone, holders: Holders) -> Iterator[Option[Deed]]:
    """Repair things anywhere, and build them in the Ark's workshop."""
    yield from repair_options(world, holders)
    if not world.trek.away:
        yield from build_options(world, holders[0])


# These two happen unasked.
AFTER_A_SEARCH: dict[Ability, Callable[[Zone, Holders], Action[None] | None]] = {
    Ability.TRAP: trap,
}
AFTER_A_REST: dict[Ability, Callable[[Zone, Holders], Action[None] | None]] = {
    Ability.DOCTOR: doctor,
}
# Each gives the pool for a try at getting rid of the foes, or None where it cannot be tried.
IN_AN_ENCOUNTER: dict[Ability, Callable[[Zone, Holders, Encounter], Pool | None]] = {
    Ability.MENACE: menace,
}
# These two add options to a menu.
AT_THE_MARKET: dict[Ability, Callable[[Zone, Holders], Iterable[Option[Deed]]]] = {
    Ability.HAGGLE: haggle,
}
AS_WORK: dict[Ability, Callable[[Zone, Holders], Iterable[Option[Deed]]]] = {
    Ability.TINKER: tinker,
}


def _held(world: Zone, table: Mapping[Ability, F]) -> Iterator[tuple[Ability, F, Holders]]:
    """The abilities of a table that somebody standing has, in the order of the content."""
    for role in world.content.roles.values():
        for ability in role.abilities:
            if ability in table and (holders := able_to_roll(world, role.skill)):
                yield ability, table[ability], best_first(world, holders, role.skill)


def after_a_search(world: Zone) -> Action[None]:
    for _, use, holders in _held(world, AFTER_A_SEARCH):
        yield from use(world, holders) or ()


def after_a_rest(world: Zone) -> Action[None]:
    for _, use, holders in _held(world, AFTER_A_REST):
        yield from use(world, holders) or ()


def in_an_encounter(world: Zone, meeting: Encounter) -> Iterator[tuple[Ability, Pool]]:
    for ability, use, holders in _held(world, IN_AN_ENCOUNTER):
        if pool := use(world, holders, meeting):
            yield ability, pool


def at_the_market(world: Zone) -> Iterator[Option[Deed]]:
    for _, use, holders in _held(world, AT_THE_MARKET):
        yield from use(world, holders)


def as_work(world: Zone) -> Iterator[Option[Deed]]:
    for _, use, holders in _held(world, AS_WORK):
        yield from use(world, holders)
