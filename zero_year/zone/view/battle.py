"""A fight, as the party sees it."""

from zero_year.engine.entities import Entity
from zero_year.engine.words import named
from zero_year.expedition.components import Side
from zero_year.expedition.fight import LONG, Fight
from zero_year.expedition.party import name_of
from zero_year.zone.fight.armor import armor_of
from zero_year.zone.fight.ground import describe_ground
from zero_year.zone.fight.intents import describe_intent
from zero_year.zone.schema.enums import PLAIN_INTENTS, Attribute
from zero_year.zone.state import gear
from zero_year.zone.state.positions import battlefield
from zero_year.zone.state.world import Zone
from zero_year.zone.view import values


def battle_of(world: Zone) -> values.Battle | None:
    fight = world.doing(Fight)
    if fight is None:
        return None
    ground = battlefield(world)
    acting = fight.order[fight.turn] if fight.round and fight.turn < len(fight.order) else None
    there = (who for who in fight.order if not world.fighters[who].fled)
    return values.Battle(
        round=fight.round,
        fighters=tuple(_combatant(world, who) for who in there if who not in world.dead),
        acting=acting,
        has_action=acting is not None and world.fighters[acting].can_act,
        cover=tuple(ground.cover),
        lying=tuple((gear.item_name(world, item), lane) for item, lane in ground.lying.items()),
        ground=world.terrain,
        features=tuple(
            values.Feature(named("ground", key), lane, describe_ground(world, key))
            for key, lane in ground.features.items()
        ),
    )


def fight_summary_of(world: Zone) -> values.FightSummary:
    fight = world.doing(Fight)
    assert fight is not None
    who = fight.order[fight.turn]
    me, ours, theirs, gap, fled = world.fighters[who], 0, 0, LONG, False
    for other, fighter in world.fighters.items():
        if fighter.fled or other in world.broken:
            fled |= fighter.fled and fighter.side is me.side and other in world.members
        elif fighter.side is me.side:
            ours += world.bodies[other].now[Attribute.STRENGTH]
        else:
            theirs += world.bodies[other].now[Attribute.STRENGTH]
            gap = min(gap, abs(fighter.lane - me.lane))
    armed, down = world.bodies[who].in_hand is not None, bool(world.fallen or world.dying)
    points = world.mutants[who].points if who in world.mutants else 0
    return values.FightSummary(armed, gap, ours, theirs, fled, down, points)


def _combatant(world: Zone, who: Entity) -> values.Combatant:
    body, fighter = world.bodies[who], world.fighters[who]
    stance, creature = world.stances[who], world.creatures.get(who)
    weapon = None if body.in_hand is None else gear.kind_of(world, body.in_hand).weapon
    return values.Combatant(
        id=who,
        name=name_of(world, who),
        glyph=world.content.creatures[creature.kind].glyph if creature else "@",
        ours=fighter.side is Side.PARTY,
        lane=fighter.lane,
        initiative=fighter.initiative,
        now=body.now.copy(),
        full=body.full.copy(),
        weapon=None if body.in_hand is None else gear.item_name(world, body.in_hand),
        reach=weapon.reach if weapon else None,
        armor=armor_of(world, who),
        covered=stance.covered,
        prone=stance.down,
        stunned=stance.stunned > 0,
        broken=who in world.broken,
        intent=describe_intent(world, who),
        menacing=stance.intent not in PLAIN_INTENTS and who not in world.broken,
    )
