"""Rehearses a walk through a living site, to time it and to tell what it would cost."""

from collections.abc import Callable
from copy import copy

from attrs import Factory, define

from zero_year.engine.clock import MINUTE, ROUND
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At
from zero_year.klondike.hazards.breath import breath_left
from zero_year.klondike.hazards.gas import LEAKING_GAS_DICE, filter_left, gas_dice
from zero_year.klondike.life.hazards import Hazards
from zero_year.klondike.life.known_dangers import KnownDangers
from zero_year.klondike.life.noise import footsteps
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Element, Habit, Stat
from zero_year.klondike.schema.things import ItemKind
from zero_year.klondike.state.components import Restless
from zero_year.klondike.state.floor.plan import number_of
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import sealed_suit

LONGEST_WAIT = 20  # rounds: a drifter's whole beat


@define
class Course:
    """A walk with its waits, and all that is known to befall it."""

    steps: list[At] = Factory(list)
    take_at: int = -1  # the steps that are left when the find is picked up
    safe: int = 0  # how many steps lead to the last calm tile before any trouble
    struck: tuple[str, ...] = ()  # by these kinds, for certain
    chanced: tuple[str, ...] = ()  # these may strike, since their count is not known
    signs: int = 0  # faint ones, stepped on untested
    sneaks: tuple[Entity, ...] = ()
    burns: bool = False
    flashed: bool = False
    falls: int = 0  # metres, through boards
    swims: int = 0  # rounds
    gassed: int = 0  # rounds
    drowning: int = 0  # rounds with no breath left
    filtered: int = 0  # rounds that the respirator takes
    gas_rolls: tuple[int, ...] = ()  # the dice of each minute that gets through

    @property
    def is_only_airless(self) -> bool:
        """Whether it costs breath or filter, and nothing worse."""
        airless = self.swims + self.gassed
        return self.trouble == airless > 0 and not (self.drowning or self.gas_rolls)

    @property
    def trouble(self) -> int:
        """A rough size, to compare one timing with another."""
        blows = 2 * len(self.struck) + len(self.chanced) + self.burns + self.flashed + self.falls
        return 100 * (blows + self.signs) + len(self.sneaks) + self.swims + self.gassed


@define
class _Walker:
    known: KnownDangers
    hazards: Hazards
    at: At
    heavy: bool
    footsteps: tuple[int, int]
    course: Course
    breath: int
    next_roll: int  # the round from which gas is rolled for again

    def twin(self) -> "_Walker":
        other = copy(self)
        other.hazards, other.course = self.hazards.twin(), copy(self.course)
        other.course.steps = self.course.steps.copy()
        return other

    def go(self, at: At) -> None:
        hazards, course, known = self.hazards, self.course, self.known
        terrain = hazards.terrain
        tile, moved, self.at = terrain.frame.tile(at), at != self.at, at
        course.steps.append(at)
        if moved:
            quiet, loud = self.footsteps
            hazards.hear(at, loud if tile & terrain.noisy else quiet)
        round = hazards.advance()
        if not tile & known.uneasy and not tile & (round.flash | hazards.burning):
            self._meet(tile, round.struck)
            self._breathe(airless=False, gas=False)
            return
        self._chance(tile)
        self._meet(tile, round.struck)
        if moved and tile & known.site.signed:
            sign = known.world.signs[known.site.signs[at]]
            course.struck += (sign.distortion,) if sign.revealed else ()
            course.signs += not sign.revealed
        if moved:
            heard = [who for who, tiles in known.earshots if tiles & tile]
            course.sneaks += tuple(who for who in heard if who not in course.sneaks)
        if tile & terrain.boards and (self.heavy or tile & hazards.life.ash) and not course.falls:
            course.falls = known.site.plan.metres[number_of(known.site.plan, at)]
            # Climbing out loses the count of whatever reaches the pit.
            near = (one.kind for one, tiles in known.ranges if tiles & terrain.frame.around(tile))
            course.chanced = tuple(dict.fromkeys((*course.chanced, *near)))
        course.burns |= bool(tile & hazards.burning)
        course.flashed |= bool(tile & round.flash)
        self._breathe(airless=bool(tile & terrain.deep), gas=bool(tile & hazards.life.gas))

    def _spares(self, kind: str, centre: At) -> bool:
        return self.heavy and self.hazards.kinds[kind].habit is Habit.PULL and self.at != centre

    def _chance(self, tile: Tiles) -> None:
        for one, tiles in self.known.ranges:
            foreseen = one.learned or self.hazards.life.round <= max(
                one.shown_until, one.quiet_until
            )
            new = one.kind not in self.course.chanced
            if tiles & tile and not foreseen and new and not self._spares(one.kind, one.at):
                self.course.chanced += (one.kind,)

    def _meet(self, tile: Tiles, struck: list[tuple[Restless, Tiles]]) -> None:
        for one, tiles in struck:
            foreseen = one.learned or self.hazards.life.round <= one.shown_until
            if tiles & tile and foreseen and not self._spares(one.kind, one.at):
                self.course.struck += (one.kind,)
                self.hazards.quieten(one, self.known.world.house.living.quiet_rounds)

    def _breathe(self, *, airless: bool, gas: bool) -> None:
        world, who, course = self.known.world, self.known.who, self.course
        if not (airless or gas) or sealed_suit(world, who):
            self.breath = world.vitals[who].now[Stat.ENDURANCE]
            return
        course.swims, course.gassed = course.swims + airless, course.gassed + (not airless)
        if self.breath:
            self.breath -= 1
        elif airless:
            course.drowning += 1
        else:
            holds = course.filtered < filter_left(world, who)
            course.filtered += holds
            if (round := self.hazards.life.round) >= self.next_roll:
                self.next_roll = round + MINUTE // ROUND
                if not holds:
                    course.gas_rolls += (gas_dice(world, who) or LEAKING_GAS_DICE,)


def _set_off(known: KnownDangers, hazards: Hazards) -> _Walker:
    world, who = known.world, known.who
    until_roll = (world.prospectors[who].gassed_until - world.clock.now) // ROUND
    breath, next_roll = breath_left(world, who), hazards.life.round + until_roll
    return _Walker(
        known, hazards, known.at, known.heavy, known.footsteps, Course(), breath, next_roll
    )


def stay(
    known: KnownDangers, steps: list[At], rounds: int, deed: Callable[[Hazards], None] | None = None
) -> Course:
    """Take some steps, perhaps do something to the hazards, and stand there."""
    foreseen = (one for one, _ in known.ranges if known.is_foreseen(one))
    walker = _set_off(known, known.hazards.twin(foreseen))
    for at in steps:
        walker.go(at)
    if deed:
        deed(walker.hazards)
    for _ in range(rounds):
        walker.go(walker.at)
    return walker.course


def rehearse(
    known: KnownDangers,
    path: list[At],
    take: int = -1,
    find: ItemKind | None = None,
    *,
    waits: bool = True,
) -> Course:
    """Time a path. Before each uneasy stretch it waits for the best moment, and then runs it.

    It never stops or dodges inside one: that is left to the player's own steps. At index `take`
    the `find` is picked up, and that step must repeat the tile before it.
    """
    tile, world, who = known.site.frame.tile, known.world, known.who
    uneasy = [bool(tile(at) & known.uneasy) for at in path]
    after_take = len(path) - 1 - take if take >= 0 else -1
    rings = find.rings if find else 0
    if not (any(uneasy) or rings):
        return Course(path.copy(), after_take, len(path))
    # What cannot reach the path matters only if it can start a fire.
    walked, kinds = known.site.frame.of([known.at, *path]), known.hazards.kinds
    hazards = known.hazards.twin(
        one
        for one, tiles in known.ranges
        if rings or tiles & walked or kinds[one.kind].gas or kinds[one.kind].element is Element.FIRE
        if known.is_foreseen(one)
    )
    walker = _set_off(known, hazards)
    laden = known.heavy, known.footsteps
    if find:
        laden = is_heavy(world, who, find.kg), footsteps(world, who, rings)

    def run(walker: _Walker, first: int, last: int) -> _Walker:
        for index in range(first, last + 1):
            if 0 <= take <= index:
                walker.heavy, walker.footsteps = laden
            walker.go(path[index])
        return walker

    # A follower that hears the walk may come to meet it on what was calm ground.
    followed = any(kinds[one.kind].habit is Habit.FOLLOW for one in hazards.life.distortions)
    first, take_step = 0, -1
    while first < len(path):
        last = next((n for n in range(first, len(path)) if not uneasy[n]), len(path) - 1)
        if not (followed or any(uneasy[first:])):
            walker.course.steps += path[first:]
            last = len(path) - 1
        elif waits and any(tile(at) & known.timed for at in path[first : last + 1]):
            walker = _best_moment(walker, lambda trial: run(trial, first, last))  # noqa: B023
        else:
            run(walker, first, last)
        if first <= take <= last:
            take_step = len(walker.course.steps) - 1 - (last - take)
        if not walker.course.trouble and not uneasy[last]:
            walker.course.safe = len(walker.course.steps)
        first = last + 1
    course = walker.course
    course.take_at = len(course.steps) - 1 - take_step if take >= 0 else -1
    return course


def _best_moment(walker: _Walker, run: Callable[[_Walker], _Walker]) -> _Walker:
    before, best = walker.course.trouble, run(walker.twin())
    life = walker.hazards.life
    periods = [_cycle(walker.hazards, one) for one in life.distortions]
    longest = LONGEST_WAIT if life.fire or life.draught else max(periods, default=0)
    for _ in range(min(LONGEST_WAIT, longest)):
        # Held breath is a price, and no trouble that waiting could mend, unless the air clears.
        mendable = best.course.trouble - before >= (1 if life.draught else 100)
        if not mendable:
            break
        walker.go(walker.at)
        if walker.course.trouble > before:
            break
        best = min(best, run(walker.twin()), key=lambda trial: trial.course.trouble)
    return best


def _cycle(hazards: Hazards, one: Restless) -> int:
    """The rounds after which waiting shows nothing new."""
    kind = hazards.kinds[one.kind]
    if kind.habit is Habit.DRIFT:
        return 4 * kind.reach + 2
    return 0 if kind.living_habit in (Habit.GROW, Habit.FUME) else kind.period
