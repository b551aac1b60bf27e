"""The Ark as the party knows it: its outlook, its works, its folk and its need."""

from collections.abc import Iterator

from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import Mode
from zero_year.zone.ark.decline import days_left
from zero_year.zone.checks.bonuses import describe_bonuses
from zero_year.zone.checks.foresight import describe, describe_in
from zero_year.zone.state.activities import Exodus
from zero_year.zone.state.world import Zone
from zero_year.zone.story import needs
from zero_year.zone.story.campaign_effects import feeling_of
from zero_year.zone.story.development import describe_work, gear_at, works_at
from zero_year.zone.story.wagons import eaten_in_a_day
from zero_year.zone.view import values
from zero_year.zone.view.values import Thing


def outlook_of(world: Zone) -> values.Outlook | None:
    ark, rules = world.ark, world.house.campaign
    if ark.mode is Mode.SINGLE:
        return None
    landmark = world.landmarks[ark.trail[0]].landmark if ark.trail else None
    daily = {supply: -eaten for supply, eaten in eaten_in_a_day(world).items()}
    daily |= {supply: daily.get(supply, 0) + amount for supply, amount in ark.yields.items()}
    return values.Outlook(
        people=ark.people,
        days_left=days_left(world),
        level=ark.level,
        road_level=rules.road_level,
        landmarks_left=len(ark.trail),
        landmark=named("landmark", landmark) if landmark else None,
        clue=named("clue", landmark) if landmark else None,
        daily=daily,
        leaving=world.saga.gate is not None,
    )


def wagons_of(world: Zone) -> values.Wagons | None:
    if (exodus := world.doing(Exodus)) is None:
        return None
    return values.Wagons(world.ark.people, exodus.fewest, exodus.reached, len(exodus.stages))


def levels_of(world: Zone) -> Iterator[values.Level]:
    """The works that stand, in the order of their building, and then those that may come."""
    content, built = world.content, world.saga.works
    for number in range(1, max(len(built), *(w.level for w in content.works.values())) + 1):
        keys = built[number - 1 : number] or works_at(content, number)
        keys = keys if world.in_campaign else keys[:1]
        work = content.works[keys[0]]
        yield values.Level(
            number=number,
            built=number <= len(built),
            works=tuple(named("work", key) for key in keys),
            gear=gear_at(content, number),
            facts=tuple(describe_work(work)) if len(keys) == 1 else (),
            work=work,
        )


def folk_of(world: Zone) -> Iterator[Thing]:
    for key, person in world.content.folk.items() if world.in_campaign else ():
        feeling = Fact(
            "feeling", feeling=feeling_of(world, key), favour=world.saga.favour.get(key, 0)
        )
        gift = Fact("gives", facts=tuple(describe_in(world.content, one) for one in person.gift))
        yield Thing(named("person", key), named("about-person", key), (feeling, gift))


def circumstances_of(world: Zone) -> Iterator[Thing]:
    """What holds for the whole party, but for the works."""
    for name, bonuses in world.party_bonuses:
        if not name.key.startswith("work-"):
            yield Thing(name, Name(f"about-{name.key}"), tuple(describe_bonuses(bonuses)))


def shortage_of(world: Zone) -> values.Shortage | None:
    if (need := world.ark.need) is None:
        return None
    kind, amount = world.content.needs[need.kind], needs.amount_needed(world, need)
    missed = tuple(map(describe, kind.missed))
    return values.Shortage(
        named("need", need.kind), kind.loot, amount, needs.in_hand(world), missed
    )
