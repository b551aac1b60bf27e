"""Setting up a fight: the foes, their weapons and the ground."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name
from zero_year.expedition.components import Fighter, Identity, Side
from zero_year.expedition.fight import LONG, NEAR, Fight
from zero_year.expedition.fight_events import FightBegan
from zero_year.expedition.items import create_item
from zero_year.zone.checks.pool import best_weapon
from zero_year.zone.fight.ground import lay_features
from zero_year.zone.fight.initiative import roll_initiative
from zero_year.zone.land.threats import groups_in, staging_for
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.components import Battlefield, Body, Creature, Stance
from zero_year.zone.state.world import Zone
from zero_year.zone.travel.stakes import holds_of

RULE = "zone.battlefield"


def open_fight(world: Zone, meeting: Encounter, surprise: Side | None) -> None:
    gap = NEAR if world.is_murky() else max(NEAR, world.terrain.sight)
    if surprise is Side.FOES:
        gap = max(NEAR, gap - 1)
    if (staged := staging_for(world, meeting).range) is not None:
        gap = staged
    party_lane = (LONG - gap) // 2
    for who in world.members:
        world.add(who, Fighter(Side.PARTY, party_lane))
        world.add(who, Stance(mourned=who in world.broken))
        # A surprised party has its weapons slung.
        world.bodies[who].in_hand = None if surprise is Side.FOES else best_weapon(world, who)
    foes = [
        spawn_foe(world, key, number, party_lane + gap)
        for key, count in groups_in(world, meeting)
        for number in (range(1, count + 1) if count > 1 else [0])
    ]
    fight = Fight(_lay_ground(world, meeting), [*world.members, *foes])
    world.emit(FightBegan(surprise.value if surprise else "none"))
    field = world.get(fight.field, Battlefield)
    if world.in_campaign:
        field.prize, field.hunter = holds_of(world, meeting), meeting.hunter
        field.ambush, field.edge = surprise is Side.PARTY, meeting.edge
        lay_features(world, party_lane, party_lane + gap)
    if not field.ambush:
        roll_initiative(world, fight, surprise, meeting.edge)
    world.begin(fight)


def spawn_foe(world: Zone, key: str, number: int, lane: int) -> Entity:
    kind = world.content.creatures[key]
    body = Body(dict(kind.attributes), dict(kind.attributes), dict(kind.skills))
    identity = Identity(Name(f"creature-{key}", number=number))
    foe = world.spawn(identity, Creature(key), body, Fighter(Side.FOES, lane), Stance())
    if kind.carries:
        body.in_hand = create_item(world, kind.carries, foe)
    return foe


def _lay_ground(world: Zone, meeting: Encounter) -> Entity:
    rules, dice, debris = world.house.fights, world.dice, world.content.tables.debris
    lanes = range(LONG + 1)
    cover = [world.terrain.cover if dice.chance(rules.cover_chance, RULE) else 0 for _ in lanes]
    field = Battlefield(meeting.creature, cover, resident=meeting.resident)
    entity = world.spawn(field)
    if debris and dice.chance(rules.debris_chance, RULE):
        item = create_item(world, dice.pick(debris, RULE), entity)
        field.lying[item] = dice.between(0, LONG, RULE)
    return entity
