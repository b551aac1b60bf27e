"""Leads: rich spots that the party has heard of, marked on its map."""

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import Direction
from zero_year.zone.checks import perks
from zero_year.zone.land import threats
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.activities import LeadFades
from zero_year.zone.state.components import Lead, Sector, Threat
from zero_year.zone.state.sectors import bearing, distance, ring, sector_name
from zero_year.zone.state.world import Zone

RULE = "zone.leads"
TRIES = 30
ASIDE = (-4, -3, -2, 2, 3, 4)  # sectors off the straight line


@stored("lead_found")
class LeadFound(Boon):
    lead: Name
    loot: Loot
    direction: Direction
    distance: int


@stored("lead_went_stale")
class LeadWentStale(Event):
    lead: Name
    sector: Name


def detour_to(world: Zone, lead: Entity, target: Entity) -> int:
    """How many more sectors it is to the target by way of a lead."""
    here, there, end = world.here, world.sectors[lead], world.sectors[target]
    return distance(here, there) + distance(there, end) - distance(here, end)


def top_up(world: Zone, goal: Entity, needed: Loot | None) -> None:
    """See that several leads lie within a detour of the goal, one with what is needed."""
    for loot in perks.LEADS_WANTED(world, (needed,) if needed else ()) or (None,):
        _top_up(world, goal, loot)


def _top_up(world: Zone, goal: Entity, needed: Loot | None) -> None:
    rules, dice, here, end = world.house.leads, world.dice, world.here, world.sectors[goal]
    near = [
        lead
        for entity, lead in world.leads.items()
        if detour_to(world, entity, goal) <= rules.detour and not world.sectors[entity].walked
    ]
    for tried in range(TRIES):
        lacking = needed if all(lead.loot is not needed for lead in near) else None
        if len(near) >= rules.wanted and not (lacking and rules.wanted):
            return
        share, aside = 0.2 + 0.7 * dice.fraction(RULE), dice.pick(ASIDE, RULE)
        x, y = round(here.x + (end.x - here.x) * share), round(here.y + (end.y - here.y) * share)
        across = abs(end.x - here.x) >= abs(end.y - here.y)
        entity = world.grid.get((x, y + aside) if across else (x + aside, y))
        least = 1 if tried < TRIES // 2 else 0  # a lead that costs nothing is no choice
        fits = entity and entity != goal and least <= detour_to(world, entity, goal) <= rules.detour
        if entity and fits and _is_free(world, entity):
            near.append(_place(world, entity, lacking))


def sight_one(world: Zone) -> None:
    """Mark a new lead, two sectors from the party."""
    if free := [entity for entity in ring(world, world.here, 2) if _is_free(world, entity)]:
        there = world.sectors[entity := world.dice.pick(free, RULE)]
        lead = _place(world, entity, None)
        way = bearing(world.here, there), distance(world.here, there)
        world.emit(LeadFound(named("lead", lead.kind), lead.loot, *way), RULE)


def _is_free(world: Zone, entity: Entity) -> bool:
    """It does not look at the Rot, which a lead would otherwise betray."""
    sector = world.sectors[entity]
    taken = entity in world.leads or entity in world.landmarks or entity in world.threats
    promised = any(entity == offer.sector for offer in world.ark.offers)
    return not (sector.entered or taken or promised or sector.distance < 2)


def _place(world: Zone, entity: Entity, loot: Loot | None) -> Lead:
    kinds, dice, sector = world.content.leads, world.dice, world.sectors[entity]
    fitting = [key for key, kind in kinds.items() if loot in kind.loot]
    key = dice.pick(fitting or list(kinds), RULE)
    lead = Lead(key, loot if loot and fitting else dice.pick(kinds[key].loot, RULE))
    if days := kinds[key].days:
        lead.stale_at = world.clock.now + days * DAY
        world.clock.schedule(days * DAY, LeadFades(entity))
    if not sector.threat_known:
        _settle(world, entity, sector)
    sector.seen = sector.threat_known = True
    return world.add(entity, lead)


def _settle(world: Zone, entity: Entity, sector: Sector) -> None:
    lived_in = world.dice.chance(threats.danger(world, sector), RULE)
    if lived_in and (drawn := threats.draw_creatures(world, sector)):
        world.add(entity, Threat(*drawn, in_the_way=False, seen=True))


def go_stale(world: Zone, due: LeadFades) -> None:
    lead = world.leads.get(due.sector)
    if lead and lead.stale_at == world.clock.now and not world.sectors[due.sector].entered:
        world.remove(due.sector, Lead)
        if world.trek.away:
            stale = LeadWentStale(named("lead", lead.kind), sector_name(world, due.sector))
            world.emit(stale, RULE)


def describe_lead(world: Zone, entity: Entity) -> list[Fact]:
    lead, threat = world.leads[entity], world.threats.get(entity)
    need = world.ark.need
    wanted = need is not None and world.content.needs[need.kind].loot is lead.loot
    facts = [Fact("lead", lead=named("lead", lead.kind), loot=lead.loot, wanted=wanted)]
    if threat and threat.seen:
        facts.append(
            Fact("guards", creature=named("creature", threat.creature), count=threat.count)
        )
    if lead.stale_at is not None and not world.sectors[entity].entered:
        facts.append(Fact("goes-stale", seconds=lead.stale_at - world.clock.now))
    return facts
