"""The effects that change a search itself. Outside a search they do nothing."""

from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import named
from zero_year.zone.checks.effects import Use, apply
from zero_year.zone.land import leads
from zero_year.zone.land.scouting import ThreatSpotted
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Loot
from zero_year.zone.search import noise
from zero_year.zone.search.spots import RULE, SpotGone
from zero_year.zone.state.search import Access, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.survival.haul import pack_find


@stored("danger_lured")
class DangerLured(Event):
    steps: int


@stored("haul_stashed")
class HaulStashed(Boon):
    pass


def secure_haul(world: Zone, search: Search) -> None:
    """Put the haul in the pack, where no danger of the search can take it."""
    haul, search.haul = search.haul, []
    for find in haul:
        pack_find(world, find)
    if any(find.loot is Loot.GOAL for find in haul):
        goals.attempted(world, "explore")


@apply.register
def _lure(effect: fx.Lure, world: Zone, _: Use) -> None:
    if world.doing(Search) and noise.has_danger(world):
        world.layouts[world.trek.sector].steps += effect.amount
        world.emit(DangerLured(effect.amount), noise.RULE)


@apply.register
def _hush(effect: fx.Hush, world: Zone, _: Use) -> None:
    if search := world.doing(Search):
        search.hush += effect.amount


@apply.register
def _stash(_effect: fx.Stash, world: Zone, _: Use) -> None:
    if (search := world.doing(Search)) and search.haul:
        world.emit(HaulStashed(), "zone.haul")
        secure_haul(world, search)


@apply.register
def _flood(_effect: fx.Flood, world: Zone, _: Use) -> None:
    for spot in world.layouts[world.trek.sector].spots if world.doing(Search) else ():
        low = world.content.spots[spot.kind].lies == "low"
        if low and spot.access in (Access.OPEN, Access.SHUT):
            spot.access = Access.GONE
            world.emit(SpotGone(named("spot", spot.kind), "flood"), RULE)


@apply.register
def _spy(_effect: fx.Spy, world: Zone, _: Use) -> None:
    if (search := world.doing(Search)) and not search.known:
        search.known = world.here.threat_known = True
        if threat := world.threats.get(world.trek.sector):
            threat.seen = True
            creature = named("creature", threat.creature)
            world.emit(ThreatSpotted(creature, threat.count, threat.in_the_way), noise.RULE)


@apply.register
def _snare(_effect: fx.Snare, world: Zone, _: Use) -> None:
    if search := world.doing(Search):
        search.snared = True


@apply.register
def _getaway(_effect: fx.Getaway, world: Zone, _: Use) -> None:
    if search := world.doing(Search):
        search.getaway = True


@apply.register
def _linger(_effect: fx.Linger, world: Zone, _: Use) -> None:
    if search := world.doing(Search):
        search.turns += 1


@apply.register
def _force(_effect: fx.Force, world: Zone, _: Use) -> None:
    if search := world.doing(Search):
        search.forcing = True


@apply.register
def _lead(_effect: fx.Lead, world: Zone, _: Use) -> None:
    if world.in_campaign:
        leads.sight_one(world)
