"""The forecast of a fight: what the foes are, what it would win, and about what it would cost."""

from __future__ import annotations

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.adventure import beside_them
from zero_year.zone.checks import odds
from zero_year.zone.checks.foresight import describe
from zero_year.zone.checks.pool import (
    best_weapon,
    pool_with,
)
from zero_year.zone.land.threats import staging_for
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import (
    ATTRIBUTE_OF,
    Attribute,
    Flees,
    Skill,
)
from zero_year.zone.schema.things import Weapon
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.gear import bonuses_of, kind_of
from zero_year.zone.state.search import Find
from zero_year.zone.state.world import Zone
from zero_year.zone.story import needs

# The share of their Strength that foes fight with before they run.
STAYING_POWER = {Flees.NEVER: 1, Flees.ALONE: 0.85, Flees.HURT: 0.75, Flees.AFTER_WOUNDING: 0.6}
# These two are fitted to the bots' fights, and the calibration test holds them to those.
FIRST_BLOWS, PER_ROUND = 0.35, 0.6


def holds_of(world: Zone, meeting: Encounter) -> Find | None:
    """It follows from the sector and the creature, so that it is the same at every meeting."""
    holds = world.content.creatures[meeting.creature].holds
    threat = world.threats.get(world.trek.sector) if meeting.resident else None
    if not (world.in_campaign and holds) or (threat and threat.robbed):
        return None
    loot = list(holds)[world.here.name % len(holds)]
    return Find(loot, holds[loot] * (2 if meeting.hunter else 1))


def weapon_of(world: Zone, kind: CreatureKind) -> Weapon:
    return world.content.weapons[kind.carries].weapon if kind.carries else kind.attack


def _mean_damage(dice: int, damage: int, armor: float) -> float:
    return max(0.05, dice / 6 + odds.at_least(1, max(0, dice)) * (damage - 1 - armor / 7))


def _a_blow(world: Zone, who: Entity, armor: int) -> float:
    item = best_weapon(world, who)
    weapon = kind_of(world, item).weapon if item else None
    dice = pool_with(world, who, weapon.skill if weapon else Skill.FIGHT, item).total
    return _mean_damage(dice, weapon.damage if weapon else world.house.fights.unarmed_damage, armor)


def expected_harm(world: Zone, meeting: Encounter, *, ambush: bool = False) -> float:
    """The trauma that the party would take in all: a rough figure, from the damage a round."""
    kind, people = world.content.creatures[meeting.creature], world.standing
    blows = [_a_blow(world, who, kind.armor) for who in people]
    strength = meeting.count * (kind.attributes[Attribute.STRENGTH] + 0.5)
    to_deal = max(0, strength * STAYING_POWER[kind.flees] - max(blows) * ambush)
    rounds = to_deal / sum(blows) + 0.6 * meeting.surprised - 0.3 * ambush
    weapon = weapon_of(world, kind)
    dice = kind.attributes[ATTRIBUTE_OF[weapon.skill]] + kind.skills.get(weapon.skill, 0)
    dice += world.content.weapons[kind.carries].bonus if kind.carries else 0
    worn = sum(bonuses.armor for who in people for _, bonuses in bonuses_of(world, who))
    armor = worn / len(people) if weapon.harms is Attribute.STRENGTH else 0
    theirs = meeting.count * _mean_damage(dice, weapon.damage, armor)
    to_lose = sum(world.bodies[who].now[weapon.harms] for who in people)
    return max(0.1, min(to_lose, theirs * (FIRST_BLOWS + PER_ROUND * rounds)))


def stakes_of(world: Zone, meeting: Encounter, *, ambush: bool = False) -> Iterator[Fact]:
    yield Fact("fight-harm", harm=expected_harm(world, meeting, ambush=ambush))
    if find := holds_of(world, meeting):
        wanted = needs.is_wanted(world, find.loot)
        yield Fact("spoils", loot=find.loot, amount=find.amount, wanted=wanted)
    if meeting.resident:
        yield Fact("outpost")


def describe_creature(kind: CreatureKind, world: Zone) -> Iterator[Fact]:
    weapon = weapon_of(world, kind)
    yield Fact("foe-strength", strength=kind.attributes[Attribute.STRENGTH])
    yield Fact("foe-attack", damage=weapon.damage, attribute=weapon.harms, ranged=weapon.reach > 0)
    if kind.armor:
        yield Fact("trait-armor", amount=kind.armor)
    for topic, effects in (("each-round", kind.each_round), ("when-struck", kind.when_struck)):
        if effects:
            yield Fact(f"foe-{topic}", facts=tuple(map(_as_the_party_sees, effects)))
    if kind.hearing and world.in_campaign:
        yield Fact("foe-hearing", amount=kind.hearing)


def _as_the_party_sees(effect: fx.Effect) -> Fact:
    """A creature's foes are the party, and its user is itself."""
    whom = {"foes": "party", "user": "itself"}.get(getattr(effect, "whom", ""), "target")
    fact = describe(effect)
    return Fact(fact.topic, **fact.details | {"whom": named("whom", whom)})


def fight_forecast(world: Zone, meeting: Encounter, *, ambush: bool = False) -> Iterator[Fact]:
    if world.in_campaign:
        yield from stakes_of(world, meeting, ambush=ambush)
    yield from describe_creature(world.content.creatures[meeting.creature], world)
    yield from beside_them(staging_for(world, meeting).others)
