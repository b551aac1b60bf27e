"""What the player did or left undone: one function for each `cue` that a scene can have.

Each is given a stretch of the chronicle, and the wagons' road if there is one. It returns what the
scene is to name, or None if there is no such thing.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from zero_year.engine.chronicle import Entry
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.land.hunters import hunter_name
from zero_year.zone.schema.arc import Reckoning
from zero_year.zone.schema.enums import Cause, Cue
from zero_year.zone.state.gear import artifacts_at_hand, is_known, item_name
from zero_year.zone.state.sectors import distance, sector_name, steps_to_take
from zero_year.zone.state.traits import is_lasting
from zero_year.zone.state.world import Zone
from zero_year.zone.story.acts import act_reached
from zero_year.zone.story.campaign_effects import feeling_of

BESIDE_THE_ROAD = 2  # sectors


class Past(NamedTuple):
    entries: Sequence[Entry]
    road: Sequence[Entity] = ()


class Subject(NamedTuple):
    name: Name | None = None
    sector: Entity | None = None
    creature: str = ""
    foes: int = 0


def _place(world: Zone, sector: Entity) -> Subject:
    return Subject(sector_name(world, sector), sector)


def _by_the_road(world: Zone, past: Past, sectors: Iterable[Entity]) -> Entity | None:
    """The nearest to the road, if any is near."""
    gaps = {
        one: min(distance(world.sectors[one], world.sectors[step]) for step in past.road)
        for one in sectors
        if past.road and one != world.saga.gate
    }
    return min(
        (one for one in gaps if gaps[one] <= BESIDE_THE_ROAD), key=gaps.__getitem__, default=None
    )


def _last(topic: str, field: str, world: Zone, past: Past) -> Subject | None:
    entries = (entry for entry in reversed(past.entries) if entry.topic == topic)
    return next((Subject(entry.names[field][0]) for entry in entries), None)


def outpost(world: Zone, past: Past) -> Subject | None:
    if not past.road:
        return _last("outpost", "where", world, past)
    sector = _by_the_road(world, past, world.outposts)
    return _place(world, sector) if sector else None


def no_outpost(world: Zone, past: Past) -> Subject | None:
    if past.road and not outpost(world, past):
        return _place(world, past.road[len(past.road) // 3])
    return None


def lair(world: Zone, past: Past) -> Subject | None:
    known = (sector for sector, threat in world.threats.items() if threat.seen)
    if sector := _by_the_road(world, past, (one for one in known if world.sectors[one].entered)):
        threat = world.threats[sector]
        return Subject(sector_name(world, sector), sector, threat.creature, threat.count)
    return None


def hunter(world: Zone, past: Past) -> Subject | None:
    hunters = world.hunters.values()
    return next((Subject(hunter_name(h), None, h.creature, h.count) for h in hunters), None)


def _dead(world: Zone, past: Past, *, abandoned: bool) -> Subject | None:
    died = [entry.names["who"][0] for entry in past.entries if entry.topic == "died"]
    for who, dead in reversed(world.dead.items()):
        if name_of(world, who) in died and (dead.cause is Cause.ABANDONED) == abandoned:
            return Subject(name_of(world, who), dead.where)
    return None


def wound(world: Zone, past: Past) -> Subject | None:
    return next(
        (Subject(name_of(world, w)) for w in world.ark.roster if is_lasting(world, w)), None
    )


def injury(world: Zone, past: Past) -> Subject | None:
    hurt = (who for who in world.members if world.survivors[who].injuries)
    return next((Subject(name_of(world, who)) for who in hurt), None)


def _landmark(world: Zone, past: Past, *, done: bool) -> Subject | None:
    """One that was finished, or a fork of the trail that was not."""
    skipped = [entry.names["landmark"][0] for entry in past.entries if entry.topic == "skipped"]
    fitting = []
    for sector, placed in world.landmarks.items():
        finished = steps_to_take(world, placed) <= 0
        if finished == done and (done or named("landmark", placed.landmark) in skipped):
            fitting.append(sector)
    nearest = _by_the_road(world, past, fitting)
    if nearest is None and not done and fitting:
        return Subject(sector_name(world, fitting[0]))
    return _place(world, nearest) if nearest else None


def kept(world: Zone, past: Past) -> Subject | None:
    things = (item for item in artifacts_at_hand(world) if is_known(world, world.items[item].kind))
    return next((Subject(item_name(world, item)) for item in things), None)


def _crossing(world: Zone, past: Past, *, placement: str) -> Subject | None:
    terrains = world.content.terrains
    for sector in past.road:
        if (found := terrains[world.sectors[sector].terrain].placement) in ("river", "bridge"):
            return _place(world, sector) if found == placement else None
    return None


def lost_road(world: Zone, past: Past) -> Subject | None:
    return _place(world, world.saga.lost_road) if world.saga.lost_road else None


def keeper(world: Zone, past: Past) -> Subject | None:
    if threat := world.threats.get(world.saga.gate or 0):
        return Subject(named("creature", threat.creature), None, threat.creature, threat.count)
    return None


def no_keeper(world: Zone, past: Past) -> Subject | None:
    if world.saga.gate in world.outposts:
        gate = world.content.landmarks[world.landmarks[world.saga.gate].landmark]
        return Subject(named("creature", gate.keeper))
    return None


CUES: dict[Cue, Callable[[Zone, Past], Subject | None]] = {
    Cue.OUTPOST: outpost,
    Cue.NO_OUTPOST: no_outpost,
    Cue.LAIR: lair,
    Cue.HUNTER: hunter,
    Cue.HUNTER_BEATEN: partial(_last, "hunter-beaten", "hunter"),
    Cue.GRAVE: partial(_dead, abandoned=False),
    Cue.ABANDONED: partial(_dead, abandoned=True),
    Cue.WOUND: wound,
    Cue.INJURY: injury,
    Cue.NEED_MET: partial(_last, "need-met", "need"),
    Cue.NEED_MISSED: partial(_last, "need-missed", "need"),
    Cue.LANDMARK: partial(_landmark, done=True),
    Cue.SKIPPED: partial(_landmark, done=False),
    Cue.HANDED_IN: partial(_last, "handed-in", "item"),
    Cue.KEPT: kept,
    Cue.BRIDGE: partial(_crossing, placement="bridge"),
    Cue.FORD: partial(_crossing, placement="river"),
    Cue.LOST_ROAD: lost_road,
    Cue.KEEPER: keeper,
    Cue.NO_KEEPER: no_keeper,
}


def subject_of(world: Zone, scene: Reckoning, past: Past) -> Subject | None:
    """What a scene would be about, or None if its conditions do not hold."""
    saga = world.saga
    holds = (
        act_reached(world) >= scene.from_act
        and (not scene.after or any(choice in saga.choices for choice in scene.after))
        and (scene.feeling == "any" or scene.feeling == feeling_of(world, scene.host))
        and (not scene.built or scene.built in saga.works)
        and scene.unbuilt not in saga.works
    )
    if not holds:
        return None
    return CUES[scene.cue](world, past) if scene.cue else Subject()
