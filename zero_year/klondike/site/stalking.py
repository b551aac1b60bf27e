"""A round of exploring a site, in which hazards do their harm and creatures close in."""

from zero_year.engine.clock import ROUND
from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At, steps_between
from zero_year.expedition.components import Side
from zero_year.expedition.fight import NEAR
from zero_year.klondike.body.time import count_as_work, uneventful_seconds
from zero_year.klondike.fight.opening import open_site_fight
from zero_year.klondike.fight.tactics import behaviour_of
from zero_year.klondike.life.noise import rouse
from zero_year.klondike.life.victims import clear_the_fallen
from zero_year.klondike.schema.beings import CreatureKind
from zero_year.klondike.site.beast_steps import beast_step
from zero_year.klondike.site.rounds import (
    HEARING,
    look_around_site,
    lurks_unseen,
    pass_hazard_round,
    sight_beasts,
)
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.components import Beast
from zero_year.klondike.state.floor.index import SiteIndex
from zero_year.klondike.state.floor.plan import can_see, people_inside, site_index
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike

EATS_FOR = 14  # rounds


def pass_round(
    world: Klondike, who: Entity, rounds: int = 1, *, rolling: bool = False, looked: bool = False
) -> None:
    """Let rounds pass in a site, until a fight opens or the prospector falls.

    After a step they have `looked` round already, and only a creature can change what they see.
    """
    for _ in range(rounds):
        pass_hazard_round(world, (who,) if rolling else ())
        if who in world.unconscious:
            return
        site = site_index(world)
        if site.beasts and _stalk(world, site, who):
            return
        if not looked:
            look_around_site(world, who)
        elif site.beasts:
            sight_beasts(world, site, world.spots[who].at)


def quiet_floor(world: Klondike, site: SiteIndex, inside: Inside) -> Tiles:
    """The bit set of tiles on which a step can set nothing off, so that `stroll` may take it."""
    troubled = world.burning or world.choked or world.breaths
    if troubled or len(people_inside(world)) > 1 or total(world, inside.who, "senses"):
        return 0
    quiet, within = site.floor & ~site.signed, site.frame.within
    for at, metal in site.metals:
        quiet &= ~within(metal.dice + 1, at)
    for _, spot, beast in site.beasts:
        if beast.hunting or beast.dazed:
            return 0
        quiet &= ~(within(HEARING, spot.at) & site.sight[spot.at])
    return quiet


def stroll(world: Klondike, site: SiteIndex, who: Entity, path: list[At], quiet: Tiles) -> int:
    """Walk the start of a path in one go, while nothing can happen. Returns the steps taken."""
    spot, clock, news, tile = world.spots[who], world.clock, world.news, site.frame.tile
    heard, steps = len(news), 0
    for at in path[: uneventful_seconds(world) // ROUND]:
        if not quiet & tile(at) or len(news) > heard:
            break
        spot.at, steps = at, steps + 1
        site.look_from(at)
        if site.beasts:
            sight_beasts(world, site, at)
        clock.now += ROUND
    if steps:
        count_as_work(world, steps * ROUND)
    return steps


def _stalk(world: Klondike, site: SiteIndex, who: Entity) -> bool:
    """Move each creature that has noticed something. Returns whether a fight has opened."""
    at = world.spots[who].at
    for entity, spot, beast in site.beasts.copy():
        if entity in world.unconscious:
            continue
        if beast.dazed:
            beast.dazed -= 1
            continue
        if beast.dozing:
            _go_and_look(world, entity, beast)
            continue
        metres = steps_between(at, spot.at)
        sees = metres <= HEARING and can_see(world, spot.at, at)
        if not sees and not beast.hunting:
            continue
        if world.life:
            rouse(world, entity)
        beast.hunting, kind = True, world.content.creatures[beast.kind]
        if metres > 1 and behaviour_of(world, entity).stalks:
            moved = beast_step(world, entity, at)
            beast.hunting = moved or sees or not world.life  # behind a door, it gives up
        elif metres > 1 and world.life:
            beast.hunting = sees
        in_reach = steps_between(at, spot.at) <= 1 or (sees and _can_shoot(world, kind, metres))
        if in_reach and entity not in world.unconscious and who in world.standing:
            surprise = Side.FOES if lurks_unseen(world, entity) else None
            open_site_fight(world, who, entity, surprise)
            return True
    if world.life:
        clear_the_fallen(world)
    return False


def _can_shoot(world: Klondike, kind: CreatureKind, metres: int) -> bool:
    """In a living site, what spits a few metres does not start a fight from across a hall."""
    too_far = world.life and kind.attack.reach == NEAR and metres > world.house.sites.near_metres
    return kind.attack.reach > 0 and not too_far


def _go_and_look(world: Klondike, who: Entity, beast: Beast) -> None:
    """A creature walks to a noise or to bait, with its nose down, and settles there."""
    if beast.called_to is None:
        return
    if not (behaviour_of(world, who).stalks and beast_step(world, who, beast.called_to)):
        beast.dazed = EATS_FOR if beast.baited else 0
        beast.called_to, beast.baited = None, False
