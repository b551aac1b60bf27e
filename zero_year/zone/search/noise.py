"""Noise, and the danger that it draws nearer."""

from collections.abc import Iterator
from math import fsum

from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.items import carried
from zero_year.zone.checks import odds, perks
from zero_year.zone.checks.pool import Pool
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.spots import SpotKind
from zero_year.zone.state.gear import can_use
from zero_year.zone.state.search import Search, Spot
from zero_year.zone.state.world import Zone

RULE = "zone.noise"
LOUD = 2  # a die that shows this or less brings the danger a step closer
QUIETEST = 1  # dice
EMPTY_LAIR = 3  # dice off a lair whose owners are gone


@stored("noise_rolled")
class NoiseRolled(Event):
    dice: tuple[int, ...]
    closer: int
    steps: int | None  # those left, if the party knows
    danger: Name | None
    count: int


def has_danger(world: Zone) -> bool:
    """Only a landmark whose keeper is beaten has none. Elsewhere a hazard takes over."""
    return not (world.trek.sector in world.outposts and world.layouts[world.trek.sector].landmark)


def danger_name(world: Zone) -> tuple[Name, int]:
    """With how many they are, or 0 for a hazard."""
    if threat := world.threats.get(world.trek.sector):
        return named("creature", threat.creature), threat.count
    return named("danger", world.terrain.hazard), 0


def _has_tool(world: Zone, kind: SpotKind) -> bool:
    return any(
        world.items[item].kind in kind.tools and can_use(world, who, item)
        for item in (carried(world) if kind.tools else ())
        for who in world.standing
    )


def noise_of(
    world: Zone, search: Search, spot: Spot, *, softly: bool = False, told: bool = False
) -> int:
    """A spot's dice, before its check. The perks that change them are `told` as it is worked."""
    kind = world.content.spots[spot.kind]
    dice = kind.noise + spot.worked - search.hush - softly - _has_tool(world, kind)
    if spot.kind == world.content.tables.lair and world.trek.sector not in world.threats:
        dice -= EMPTY_LAIR
    if kind.lies == "open":
        dice += -1 if world.is_murky() else 1
    threat = world.threats.get(world.trek.sector)
    if threat and search.known:  # or the dice would betray what it is
        dice += world.content.creatures[threat.creature].hearing
    return max(QUIETEST, (perks.NOISE.apply if told else perks.NOISE)(world, dice))


def after_check(dice: int, successes: int, *, pushed: bool = False) -> int:
    """A failure and a push each add a die, and each extra success takes one off."""
    return max(QUIETEST, dice + pushed + 1 - successes)


def _outcomes(pool: Pool | None) -> Iterator[tuple[int, float]]:
    """Each number of successes, and its chance."""
    if pool is None:
        yield 1, 1
        return
    size, at_least = pool.size, 1.0
    for successes in range(size.attribute + size.skill + size.gear + 1):
        more = odds.success(size, successes + 1)
        yield successes, at_least - more
        at_least = more


def _lured(effects: tuple[fx.Effect, ...]) -> int:
    return sum(effect.amount for effect in effects if isinstance(effect, fx.Lure))


def _at_least(steps: int, dice: int) -> float:
    return fsum(odds.binomial(dice, LOUD / 6)[max(0, steps) :])


def chance_it_comes(kind: SpotKind, pool: Pool | None, dice: int, steps: int) -> float:
    """That the danger arrives on this spot's noise, if nobody pushes."""
    steps += _lured(kind.price)
    won, lost = steps + _lured(kind.win), steps + _lured(kind.lose)
    return fsum(
        chance * _at_least(won if successes else lost, after_check(dice, successes))
        for successes, chance in _outcomes(pool)
    )


def roll_noise(world: Zone, search: Search) -> None:
    layout, dice = world.layouts[world.trek.sector], world.dice.roll(search.noise, RULE)
    closer = sum(face <= LOUD for face in dice)
    layout.steps, search.heard = max(0, layout.steps - closer), search.heard + closer
    if search.known:
        world.emit(NoiseRolled(dice, closer, layout.steps, *danger_name(world)), RULE)
    else:
        world.emit(NoiseRolled(dice, closer, None, None, 0), RULE)
