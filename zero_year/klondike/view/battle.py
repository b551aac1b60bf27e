"""A fight, as the crew sees it."""

from zero_year.engine.entities import Entity
from zero_year.expedition.fight import Fight
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.state.components import Vitals
from zero_year.klondike.state.gear import armor_of, weapon_of, worn
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.view import values


def battle_of(world: Klondike) -> values.Battle | None:
    fight = world.doing(Fight)
    if fight is None:
        return None
    acting = fight.order[fight.turn] if fight.round and fight.turn < len(fight.order) else None
    there = (who for who in fight.order if not world.fighters[who].fled and who not in world.gone)
    return values.Battle(fight.round, tuple(_combatant(world, who) for who in there), acting)


def _combatant(world: Klondike, who: Entity) -> values.Combatant:
    fighter = world.fighters[who]
    vitals = world.vitals[who]
    beast = world.beasts.get(who)
    unconscious = who in world.unconscious
    return values.Combatant(
        id=who,
        name=name_of(world, who),
        glyph=world.content.creatures[beast.kind].glyph if beast else "@",
        ours=beast is None,
        lane=fighter.lane,
        initiative=fighter.initiative,
        left=0 if unconscious else until_unconscious(vitals),
        full=until_unconscious(Vitals(vitals.full, vitals.full)),
        armor=armor_of(world, who),
        reach=weapon_of(world, who).reach if worn(world, who, "weapon") else None,
        unconscious=unconscious,
    )
