"""What a fight leaves behind: spoils, a retreat, or a party at the victors' mercy."""

from zero_year.engine.clock import HOUR
from zero_year.engine.words import Name, named
from zero_year.expedition.adventure import Bout, defeated, hold_the_ground
from zero_year.expedition.components import Fighter, Side
from zero_year.expedition.fight import Fight, worst_victor
from zero_year.expedition.fight_events import FightFled, FightLost, FightWon
from zero_year.expedition.items import destroy_item, held_by, move_item
from zero_year.expedition.trip_events import ItemFound
from zero_year.zone.body.rot import DEADLY
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import kill
from zero_year.zone.fight import spoils
from zero_year.zone.fight.flee import is_doomed
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import Attribute, Cause, Supply
from zero_year.zone.state import positions
from zero_year.zone.state.activities import Care, Timed, Walk
from zero_year.zone.state.components import Stance, Threat
from zero_year.zone.state.gear import item_name, share_out
from zero_year.zone.state.load import change_supply
from zero_year.zone.state.search import Exit, Search
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.story.remarks import remark
from zero_year.zone.travel.turning_back import turn_back

RULE = "zone.spoils"


def conclude(world: Zone, fight: Fight) -> None:
    ground = positions.battlefield(world)
    name, kinds = named("creature", ground.creature), world.creatures
    left = [kinds[foe].kind for foe in positions.up(world, Side.FOES)]
    beaten, foes_left = {one.kind for one in kinds.values()}, len(left)
    ran = bool(foes_left) and any(world.fighters[who].fled for who in world.members)
    how = "fled" if ran else "lost" if foes_left else "won"
    where, count = sector_name(world, world.trek.sector), len(world.creatures)
    world.remember(f"fight-{how}", creature=name, count=count, where=where)
    if not foes_left:
        world.emit(FightWon(name, fight.round))
        _loot(world)
        spoils.after_winning(world)
        remark(world, "won")
    elif ran:
        world.emit(FightFled(name), "zone.flee")
        spoils.after_running(world)
        _run(world, name)
    else:
        victor = worst_victor(world.content.creatures, left)
        kind = world.content.creatures[victor]
        world.emit(FightLost(named("creature", victor), kind.victory))
        spoils.after_losing(world)
        _at_their_mercy(world, kind, named("creature", victor))
    if ground.resident and foes_left and world.stops:
        _hold(world, left, lost=not ran)
    elif ground.resident and ran:
        world.threats[world.trek.sector].count = foes_left
    elif ground.resident and not (foes_left and _stay(world)):
        world.remove(world.trek.sector, Threat)
    _clear_field(world, fight)
    if ground.resident and not foes_left and world.members:
        goals.attempted(world, "kill")
    if not foes_left and world.trek.sector not in world.threats:
        defeated(world, world.trek.sector, beaten)
    bodies = [world.bodies[who] for who in world.members]
    if not ran and any(b.now[Attribute.STRENGTH] * 2 <= b.full[Attribute.STRENGTH] for b in bodies):
        world.interrupt("fight")
    world.clock.schedule(0, Care())


def _hold(world: Zone, left: list[str], *, lost: bool) -> None:
    """On a trip from a file, foes keep their sector. A beaten party wakes, and crawls back out."""
    threat = world.threats[world.trek.sector]
    threat.creature, threat.count = hold_the_ground(world, world.trek.sector, left, lost=lost)
    if lost and isinstance(walk := world.doing(Timed), Walk):
        turn_back(world, walk)
    elif lost and (search := world.doing(Search)):
        search.exit = Exit.BACK


def end_bout(world: Zone, _: Bout) -> None:
    """A fight is not over until it is known whether the dying will live."""
    if any(who in world.dying for who in world.members):
        pass_time(world, HOUR)
    else:
        world.ending = "returned" if world.trek.sector in world.threats else "achieved"


def _stay(world: Zone) -> bool:
    """Whether foes that have beaten the party are still here afterwards."""
    layout = world.layouts.get(world.trek.sector)
    return goals.is_quarry(world) or (layout is not None and layout.landmark)


def _loot(world: Zone) -> None:
    kinds = world.content.creatures
    fallen = [kinds[one.kind] for foe, one in world.creatures.items() if foe in world.broken]
    for item in positions.battlefield(world).lying:
        if world.items[item].holder in world.creatures:
            share_out(world, item)
            world.emit(ItemFound(item_name(world, item), broken=False))
    bullets = sum(world.dice.between(0, kind.bullets, RULE) for kind in fallen)
    change_supply(world, Supply.BULLETS, bullets)


def _run(world: Zone, foe: Name) -> None:
    for item in positions.battlefield(world).lying:
        if world.items[item].holder in (world.party, *world.members):
            move_item(world, item, world.trek.sector)
    for who in positions.present(world, Side.PARTY):
        spared = not is_doomed(world, who) and world.here.rot < DEADLY
        kill(world, who, Cause.ABANDONED, foe, spared=spared)
    activity = world.doing(Timed)
    if isinstance(activity, Walk):
        turn_back(world, activity, "zone.flee")
    elif activity:
        world.finish(activity)


def _at_their_mercy(world: Zone, kind: CreatureKind, foe: Name) -> None:
    if kind.victory == "kill" and world.members:
        kill(world, world.dice.pick(world.members, RULE), Cause.ATTACK, foe)
    elif kind.victory == "rob":
        for supply in (Supply.BULLETS, Supply.FOOD, Supply.WATER):
            change_supply(world, supply, -world.supplies[supply])


def _clear_field(world: Zone, fight: Fight) -> None:
    for entity in (*world.creatures, fight.field):
        for item in held_by(world, entity):
            destroy_item(world, item)
        world.despawn(entity)
    world.orders.fighting_on = 0
    for who in list(world.fighters):
        world.remove(who, Fighter)
        world.remove(who, Stance)
        world.bodies[who].in_hand = None
