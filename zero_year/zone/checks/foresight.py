"""What effects would do, as facts for the player, and whether they would do any good."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import asdict, evolve

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, named
from zero_year.expedition.items import carried
from zero_year.expedition.party import names_of
from zero_year.zone.body import recovery
from zero_year.zone.checks.bonuses import describe_bonuses, is_hindrance
from zero_year.zone.checks.effects import TAINTED, Use
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.content import NAMED_BY_EFFECTS, Content
from zero_year.zone.schema.enums import Trigger
from zero_year.zone.state.gear import is_damaged
from zero_year.zone.state.traits import can_rewrite
from zero_year.zone.state.world import Zone


@lru_cache(maxsize=2048)
def describe(effect: fx.Effect, power: int = 1, on: Trigger | None = None) -> Fact:
    """An effect as a forecast states it, straight from its parameters."""
    details = asdict(effect, recurse=False)
    if "amount" in details:
        details["amount"] *= power
    if "whom" in details:
        details["whom"] = named("whom", details["whom"])
    for kind in NAMED_BY_EFFECTS:
        if kind in details:
            details[kind] = named(kind, details[kind])
    return Fact(f"effect-{effect.do}", on=on.value if on else "", **details)


def describe_in(content: Content, effect: fx.Effect) -> Fact:
    """As `describe`, and a twist says what it does."""
    if not isinstance(effect, fx.Twist):
        return describe(effect)
    bonuses = content.twists[effect.twist]
    return Fact("twist", facts=tuple(describe_bonuses(bonuses)), bad=is_hindrance(bonuses))


def _would_tell(world: Zone, effect: fx.CampaignEffect, use: Use) -> bool:
    match effect:
        case _ if not world.in_campaign:
            return False
        case fx.Battle():  # the scene says with whom
            return False
        case fx.Mutate():
            return any(who in world.mutants for who in world.members)
        case fx.Rewrite():
            return any(can_rewrite(world, w, effect.trait) for w in _candidates(world, effect, use))
    return True


def foresee(
    world: Zone, effects: Iterable[fx.Effect], use: Use, on: Trigger | None = None
) -> Iterator[Fact]:
    """What effects would do here and now. A cure promises no more than there is to cure."""
    for effect in effects:
        if isinstance(effect, fx.CampaignEffect):
            if _would_tell(world, effect, use):
                yield describe_in(world.content, effect)
        elif not isinstance(
            effect, fx.Restore | fx.Cleanse | fx.Purify | fx.Mend | fx.Tend | fx.Relieve
        ):
            yield describe(effect, use.power, on)
            if isinstance(effect, fx.Harm) and (felled := _broken_by(world, effect, use)):
                yield Fact("breaks", who=names_of(world, felled))
        elif need := max(_need(world, effect, who) for who in _candidates(world, effect, use)):
            if not isinstance(effect, fx.Tend | fx.Relieve):
                effect = evolve(effect, amount=min(need, effect.amount * use.power))
            yield describe(effect, 1, on)


def _broken_by(world: Zone, harm: fx.Harm, use: Use) -> list[Entity]:
    """The survivors whom a harm is sure to break."""
    sure = _candidates(world, harm, use) if harm.whom in ("party", "user", "target") else []
    return [
        who
        for who in sure
        if who in world.standing
        and world.bodies[who].now[harm.attribute] <= harm.amount * use.power
    ]


def _candidates(world: Zone, effect: fx.Effect, use: Use) -> list[Entity]:
    whom = effect.whom if isinstance(effect, fx.OnSomeone) else "target"
    if whom in ("party", "anyone"):
        return world.members
    return [use.user if whom == "user" else use.target]


def would_help(world: Zone, effects: Iterable[fx.Effect], use: Use) -> bool:
    """Whether the effects would do anything, and are not all cures for what nobody has."""
    return any(
        _need(world, effect, who) for effect in effects for who in _candidates(world, effect, use)
    )


def _need(world: Zone, effect: fx.Effect, who: Entity) -> int:
    """How much there is for an effect to put right."""
    match effect:
        case fx.Restore(attribute=attribute):
            body = world.bodies[who]
            return body.full[attribute] - body.now[attribute]
        case fx.Tend():
            return who in world.dying
        case fx.Relieve(condition=condition):
            return who in recovery.suffering(world, condition)
        case fx.Cleanse():
            return world.rots[who].points if who in world.rots else 0
        case fx.Purify():
            return sum(world.supplies[supply] for supply in TAINTED.values())
        case fx.Mend():
            return sum(is_damaged(world, item) for item in carried(world))
        case fx.Harm() | fx.Taint() | fx.Afflict():
            return who not in world.survivors or effect.whom == "foes"  # else it is the price
    return 1
