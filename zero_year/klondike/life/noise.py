"""Noise in a living site, and who hears it. It goes round corners, and doors stop it."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At
from zero_year.expedition.items import held_by
from zero_year.expedition.party import name_of
from zero_year.klondike.checks.check import Check, check_for, roll, term
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.schema.enums import Skill, Tactic
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.state.gear import kind_of, total
from zero_year.klondike.state.world import Klondike

RULE = "klondike.noise"
STEP, CRUNCH, CLATTER, BANG = 2, 4, 6, 10  # the metres that each carries
SLIPPED_FOR = 24  # rounds for which one Stealth check holds


@stored("beast_roused")
class BeastRoused(Alarm):
    who: Name


@stored("slipped_past")
class SlippedPast(Boon):
    who: Name


@stored("beast_drawn")
class BeastDrawn(Event):
    who: Name


def footsteps(world: Klondike, who: Entity, rings: int = 0) -> tuple[int, int]:
    """How far someone's steps carry on a quiet floor and a noisy one, with what else `rings`."""
    rings += sum(kind_of(world, item).rings for item in held_by(world, who))
    less = total(world, who, "hush") - rings
    return max(1, STEP - less), max(1, CRUNCH - less)


def hearers(world: Klondike, at: At, metres: int) -> list[Entity]:
    """The creatures that would hear a noise, and have nothing better to do."""
    site = site_index(world)
    heard = site.terrain.earshot(at, metres) if site.beasts else 0
    return [
        who
        for who, spot, beast in site.beasts
        if heard & site.frame.tile(spot.at) and not (beast.hunting or beast.dazed or beast.baited)
    ]


def is_rooted(world: Klondike, who: Entity) -> bool:
    return world.creature_kind(who).tactic is Tactic.ROOTED


def drawn_by(world: Klondike, at: At, metres: int) -> list[Entity]:
    return [who for who in hearers(world, at, metres) if not is_rooted(world, who)]


def known_to_be_drawn(world: Klondike, at: At, metres: int) -> tuple[Name, ...]:
    """The distortions and creatures that a noise would bring, of those that have been seen."""
    followers = hazards_here(world).listeners(at, metres)
    return (
        *(named("distortion", one.kind) for one in followers if one.noticed),
        *(name_of(world, who) for who in drawn_by(world, at, metres) if world.beasts[who].sighted),
    )


def make_noise(world: Klondike, at: At, metres: int) -> None:
    """Whatever hears it comes to look."""
    hazards_here(world).hear(at, metres)
    for who in drawn_by(world, at, metres):
        beast = world.beasts[who]
        beast.called_to, beast.dozing = at, True
        if beast.sighted:
            world.emit(BeastDrawn(name_of(world, who)), RULE)


def sneaking(world: Klondike, who: Entity, past: Entity) -> Check:
    keen = world.creature_kind(past).keen
    return check_for(world, who, Skill.STEALTH, term("keen", -keen))


def rouse(world: Klondike, who: Entity) -> None:
    beast = world.beasts[who]
    was_hunting, beast.hunting, beast.dozing = beast.hunting, True, False
    beast.called_to, beast.baited, beast.dazed = None, False, 0
    if beast.sighted and not was_hunting:
        world.emit(BeastRoused(name_of(world, who)), RULE)
        world.interrupt("creature")


def footfall(world: Klondike, who: Entity) -> None:
    """Make the noise of a step. A creature that is not looking gets one chance to hear it."""
    hazards, at = hazards_here(world), world.spots[who].at
    quiet, loud = footsteps(world, who)
    metres = loud if hazards.terrain.noisy & hazards.terrain.frame.tile(at) else quiet
    hazards.hear(at, metres)
    for other in hearers(world, at, metres):
        beast = world.beasts[other]
        if beast.dozing and beast.deaf_until <= hazards.life.round:
            beast.sighted = True
            if roll(world, sneaking(world, who, other), RULE):
                beast.deaf_until = hazards.life.round + SLIPPED_FOR
                world.emit(SlippedPast(name_of(world, other)), RULE)
            else:
                rouse(world, other)
