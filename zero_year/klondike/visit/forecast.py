"""What a walk through a living site would cost: rounds, the surge, breath, and harm."""

from collections.abc import Iterator
from math import ceil

from zero_year.engine.words import Detail, Fact, named
from zero_year.expedition.compass import At
from zero_year.expedition.party import names_of
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.body.radiation import protection
from zero_year.klondike.checks import odds
from zero_year.klondike.hazards.breath import breath_left
from zero_year.klondike.hazards.distortion import elemental_harm, unknown_harm
from zero_year.klondike.hazards.fall import fall_chances
from zero_year.klondike.hazards.fire import dousing
from zero_year.klondike.hazards.gas import filter_left
from zero_year.klondike.hazards.harm import Chances, Harm, harm_fact, mixed, repeated
from zero_year.klondike.life.noise import is_rooted, sneaking
from zero_year.klondike.life.rehearsal import Course
from zero_year.klondike.life.surge import overstay, rounds_left
from zero_year.klondike.life.victims import FLASH_DICE
from zero_year.klondike.schema.enums import Element
from zero_year.klondike.site.rounds import HEARING
from zero_year.klondike.state.floor.plan import metal_dice
from zero_year.klondike.visit.ways import Ways


def clock(
    ways: Ways, rounds: int, end: At, *, about: bool = False, aside: bool = False
) -> Iterator[Fact]:
    """The rounds that something takes, and what is left once the way out is walked too.

    What is done `aside`, on the way to something else, has no such figure to compare.
    """
    world, left = ways.world, rounds_left(ways.world)
    yield Fact("about-rounds" if about else "rounds", rounds=rounds)
    if left is not None:
        whole = rounds + ways.steps_out(end)
        inside, dose = overstay(world, ways.who, whole)
        if not aside:
            yield Fact("spare", rounds=left - whole)
        if inside:
            yield Fact("overstay", rounds=inside, dose=round(dose))


def _peril(ways: Ways, topic: str, chances: Chances, **details: Detail) -> Fact:
    return Fact(topic, **harm_fact(ways.world, ways.who, chances).details, **details)


def perils(ways: Ways, course: Course) -> Iterator[Fact]:
    """The harm on a course, the gravest sort first."""
    world, who = ways.world, ways.who
    kinds, out = world.content.distortions, until_unconscious(world.vitals[who])
    for topic, keys in (("will-strike", course.struck), ("may-strike", course.chanced)):
        for key in keys:
            harm = elemental_harm(world, who, kinds[key].dice, kinds[key].element)
            yield _peril(ways, topic, harm.chances, what=named("distortion", key))
    if any(kinds[key].element is Element.FIRE for key in course.struck + course.chanced):
        yield Fact("effect-ignite", whom=named("whom", "target"))
    if course.signs:
        usual = unknown_harm(world, who)
        yield _peril(ways, "untested", usual.chances, count=course.signs)
    if course.flashed:
        yield _peril(ways, "flash", elemental_harm(world, who, FLASH_DICE, Element.FIRE).chances)
    if course.burns:
        yield Fact("burns", chance=dousing(world, who, rolling=False).chance)
    if course.falls:
        yield _peril(ways, "gives-way", fall_chances(world, who, course.falls), metres=course.falls)
    if course.drowning or course.gas_rolls:
        chances = repeated(Harm(1), course.drowning, out)
        for dice in course.gas_rolls:
            chances = mixed((p, repeated(Harm(dice), 1, out, n)) for n, p in chances.items())
        yield _peril(ways, "short-of-air", chances)
    for beast in course.sneaks:
        yield Fact("slips-past", chance=sneaking(world, who, beast).chance)
    if course.filtered:
        yield Fact("filter", rounds=course.filtered, left=filter_left(world, who))
    elif airless := course.swims + course.gassed:
        yield Fact("airless", rounds=airless, breath=breath_left(world, who))


def awake_along(ways: Ways, steps: list[At]) -> Iterator[Fact]:
    """The creatures that are awake, and are hunting already or would see a walk."""
    world, walked, awake = ways.world, ways.frame.of(steps), []
    for who, spot, beast in ways.site.beasts if walked else ():
        if beast.sighted and not (beast.dozing or beast.dazed):
            if is_rooted(world, who):
                shoots = world.content.creatures[beast.kind].attack.reach
                meets = walked & ways.site.terrain.exposed(spot.at, HEARING if shoots else 1)
            else:
                meets = beast.hunting or walked & ways.site.terrain.exposed(spot.at, HEARING)
            awake += [who] if meets else []
    if awake:
        yield Fact("may-attack", who=names_of(world, awake))


def of_course(
    ways: Ways, course: Course, onward: tuple[int, At] | None = None, hauling: int = 0
) -> Iterator[Fact]:
    """A course that only gets past a danger is priced with the steps `onward` to its target.

    `hauling` someone out of a pit takes so many more rounds than a step.
    """
    tile, end = ways.frame.tile, (course.steps or [ways.at])[-1]
    yield from perils(ways, course)
    yield from awake_along(ways, course.steps)
    known = ways.known
    if course.steps and tile(end) & (known.timed | known.untimed | ways.site.terrain.deep):
        yield Fact("exposed", airless=bool(tile(end) & (known.gas | ways.site.terrain.deep)))
    more, end = onward or (0, end)
    yield from clock(ways, len(course.steps) + more + hauling, end, about=bool(onward))
    if dose := dose_on(ways, course.steps):
        yield Fact("dose-on-way", dose=dose)


def dose_on(ways: Ways, steps: list[At]) -> int:
    """The likely dose from the hot metal that has been found."""
    near_metal = (at for at in steps if ways.frame.tile(at) & ways.hot)
    dice = (metal_dice(ways.world, at, found_only=True) for at in near_metal)
    shield = protection(ways.world, ways.who) if ways.hot else 0
    return ceil(sum(odds.mean_of(count, plus=-shield) for count in dice))
