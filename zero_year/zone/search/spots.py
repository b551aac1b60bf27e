"""One spot: whether it can be worked, what it promises, and working it."""

from collections.abc import Callable, Iterator
from math import ceil

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.zone.checks.effects import Use
from zero_year.zone.checks.foresight import foresee
from zero_year.zone.checks.pool import Pool, modifier, party_pools
from zero_year.zone.checks.skill_check import bare_chance, roll_check
from zero_year.zone.land.layout import spots_in_sight
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Extra, Loot, Timing
from zero_year.zone.schema.spots import SpotKind
from zero_year.zone.search import noise
from zero_year.zone.state.load import free_slots
from zero_year.zone.state.search import Access, Layout, Search, Spot
from zero_year.zone.state.world import Zone
from zero_year.zone.story import landmarks, needs
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.prices import can_pay
from zero_year.zone.survival.haul import item_of, new_find, slots_for

RULE = "zone.spots"


@stored("spot_worked")
class SpotWorked(Tale):
    outcome: Name
    won: bool
    loot: Loot | None
    amount: int
    item: Name | None


@stored("spot_opened")
class SpotOpened(Event):
    spot: Name


@stored("spot_gone")
class SpotGone(Setback):
    spot: Name
    why: str


def is_heart(world: Zone, spot: Spot) -> bool:
    return spot.kind == world.content.tables.heart


def is_way_in(world: Zone, spot: Spot) -> bool:
    return spot.loot is None and not is_heart(world, spot)


def is_inside(world: Zone, layout: Layout) -> bool:
    """Whether a landmark lies open: by a way in, or because its keeper is beaten."""
    passed = any(spot.access is Access.DONE and is_way_in(world, spot) for spot in layout.spots)
    return passed or not noise.has_danger(world) or world.landmarks[world.trek.sector].step > 0


def _is_forcing(world: Zone) -> bool:
    search = world.doing(Search)
    return search is not None and search.forcing


def pool_at(world: Zone, spot: Spot) -> Pool | None:
    """The best who may try. A way in that has failed takes more dice than it was tried with."""
    kind = world.content.spots[spot.kind]
    if kind.check is None or _is_forcing(world):
        return None
    pools = party_pools(world, kind.check, modifier("difficulty", kind.modifier))
    if spot.failed_with is not None:
        pools = [pool for pool in pools if pool.total > spot.failed_with]
    return max(pools, key=lambda pool: pool.total, default=None)


def can_work(world: Zone, search: Search, spot: Spot) -> bool:
    kind, layout = world.content.spots[spot.kind], world.layouts[world.trek.sector]
    if spot.access is not Access.OPEN or kind.turns > search.turns - search.turn:
        return False
    if is_heart(world, spot):
        return is_inside(world, layout) and landmarks.steps_left(world) > 0
    if is_way_in(world, spot) and is_inside(world, layout):
        return False
    if not can_pay(world, kind.price):
        return False
    return spot.failed_with is None or search.forcing or pool_at(world, spot) is not None


def workable(world: Zone, search: Search) -> Iterator[tuple[int, Spot]]:
    for number, spot in spots_in_sight(world, world.layouts[world.trek.sector]):
        if can_work(world, search, spot):
            yield number, spot


def amount_at(world: Zone, spot: Spot, turn: int) -> int:
    """What a spot gives if its work ends with this turn."""
    ripens = world.content.spots[spot.kind].timing is Timing.RIPENS
    return spot.amount * turn if ripens else spot.amount


# For each timing, whether it takes a spot away as things stand.
ENDS: dict[Timing, Callable[[Search], bool]] = {
    Timing.FADES: lambda search: search.turn >= 1,
    Timing.BRITTLE: lambda search: search.heard > 0,
}


def let_time_tell(world: Zone, search: Search) -> None:
    """Take away the spots that have burnt, sunk or fallen by now."""
    for spot in world.layouts[world.trek.sector].spots:
        timing = world.content.spots[spot.kind].timing
        if spot.access is Access.OPEN and timing in ENDS and ENDS[timing](search):
            spot.access = Access.GONE
            world.emit(SpotGone(named("spot", spot.kind), timing.value), RULE)


def _actor(world: Zone, pool: Pool | None) -> Entity:
    """With no check it may still hurt, so the one who is best off goes."""
    if pool:
        return pool.who
    return max(world.standing, key=lambda who: min(world.bodies[who].now.values()))


def _losses(world: Zone, spot: Spot, use: Use) -> Iterator[Fact]:
    kind = world.content.spots[spot.kind]
    if is_way_in(world, spot):
        yield Fact("stays-shut")
    elif not kind.anyway:
        yield Fact("no-loot")
    yield from foresee(world, kind.lose, use)


def room_beside_the_haul(world: Zone, search: Search) -> float:
    return free_slots(world) - sum(slots_for(world, each.loot, each.amount) for each in search.haul)


def spot_forecast(
    world: Zone, search: Search, spot: Spot, room: float, *, softly: bool = False
) -> Iterator[Fact]:
    kind, layout = world.content.spots[spot.kind], world.layouts[world.trek.sector]
    pool, turns = pool_at(world, spot), kind.turns + softly
    use = Use(who := _actor(world, pool), who)
    yield _prize(world, spot, search.turn + turns)
    if noise.has_danger(world):
        dice = noise.noise_of(world, search, spot, softly=softly)
        yield Fact("noise", dice=dice)
        if search.known:
            yield Fact("comes", chance=noise.chance_it_comes(kind, pool, dice, layout.steps))
    if pool:
        yield bare_chance(pool)
    yield from _terms(world, spot, kind, turns)
    more = slots_for(world, spot.loot, amount_at(world, spot, search.turn + turns))
    if more and spot.loot is not Loot.GOAL and (over := ceil(more - room)) > 0:
        yield Fact("no-room", slots=over)
    last = search.turn + turns >= search.turns
    effects = (e for e in kind.price + kind.win if _can_matter(world, search, e, last=last))
    yield from foresee(world, effects, use)
    if pool and (losses := tuple(_losses(world, spot, use))):
        yield Fact("else", facts=losses)


def _can_matter(world: Zone, search: Search, effect: fx.Effect, *, last: bool) -> bool:
    if isinstance(effect, fx.Snare):
        return not search.known or world.trek.sector in world.threats
    return not (last and isinstance(effect, fx.Hush))


def _prize(world: Zone, spot: Spot, turn: int) -> Fact:
    if is_heart(world, spot):
        return landmarks.describe_step(world)
    if spot.loot is None:
        return Fact("way-in")
    wanted = needs.is_wanted(world, spot.loot)
    return Fact("yields", loot=spot.loot, amount=amount_at(world, spot, turn), wanted=wanted)


def _terms(world: Zone, spot: Spot, kind: SpotKind, turns: int) -> Iterator[Fact]:
    if turns > 1:
        yield Fact("turns", turns=turns)
    if kind.timing is not Timing.STEADY:
        yield Fact("timing", timing=kind.timing.value)
    if kind.opens:
        behind = world.content.spots[kind.opens]
        partner = next(s for s in world.layouts[world.trek.sector].spots if s.kind == kind.opens)
        yield Fact(
            "opens", loot=behind.loot or Loot.GOAL, amount=partner.amount, noise=behind.noise
        )
    if spot.kind == world.content.tables.lair and world.trek.sector in world.threats:
        yield Fact("robbery")


def work(world: Zone, search: Search, spot: Spot) -> Action[None]:
    """Settle a spot whose time has been spent. Its noise is left to be rolled."""
    if is_heart(world, spot):
        landmarks.take_a_step(world, world.landmarks[world.trek.sector])
        return
    kind, pool = world.content.spots[spot.kind], pool_at(world, spot)
    who, successes = _actor(world, pool), int(search.forcing or not kind.check)
    search.forcing = search.forcing and not kind.check
    if pool:
        stakes = [*_losses(world, spot, Use(who, who))]
        extra = Extra.QUIET if search.noise else None
        successes, _, pushed = yield from roll_check(world, pool, RULE, extra=extra, failure=stakes)
        search.noise = search.noise and noise.after_check(search.noise, successes, pushed=pushed)
    _settle(world, search, spot, pool, won=successes > 0)
    apply_story_effects(world, kind.price + (kind.win if successes else kind.lose), who)


def _settle(world: Zone, search: Search, spot: Spot, pool: Pool | None, *, won: bool) -> None:
    kind, find = world.content.spots[spot.kind], None
    if spot.loot and (won or kind.anyway):
        find = new_find(world, spot.loot, amount_at(world, spot, search.turn))
        search.haul.append(find)
    outcome = named(f"spot-{spot.kind}", "won" if won else "lost")
    found = (find.loot, find.amount, item_of(world, find)) if find else (None, 0, None)
    world.emit(SpotWorked(outcome, won, *found), RULE)
    if is_way_in(world, spot) and pool and not won:
        spot.failed_with = pool.total
    elif kind.timing is Timing.AGAIN:
        spot.worked += 1
    else:
        spot.access = Access.DONE
    for other in world.layouts[world.trek.sector].spots:
        if won and other.kind == kind.opens and other.access is Access.SHUT:
            other.access = Access.OPEN
            world.emit(SpotOpened(named("spot", other.kind)), RULE)
