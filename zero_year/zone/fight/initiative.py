"""Initiative: rolled once, and sorted again each round."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.components import Side
from zero_year.expedition.fight import Fight
from zero_year.expedition.party import name_of
from zero_year.zone.schema.enums import Attribute
from zero_year.zone.state.gear import bonuses_of
from zero_year.zone.state.world import Zone

TIE_DICE = 8  # read one by one, as if a tied die were rolled again


@stored("initiative_rolled")
class InitiativeRolled(Event):
    who: tuple[Name, ...]
    dice: tuple[int, ...]
    totals: tuple[int, ...]


def roll_initiative(world: Zone, fight: Fight, surprise: Side | None, edge: int) -> None:
    dice = {}
    for who in fight.order:
        fighter, creature = world.fighters[who], world.creatures.get(who)
        dice[who] = world.dice.d6("zone.initiative", who)
        fighter.initiative = dice[who] + sum(t.initiative for _, t in bonuses_of(world, who))
        if creature:
            fighter.initiative += world.content.creatures[creature.kind].initiative
        else:
            fighter.initiative += edge
        if fighter.side is surprise:
            fighter.initiative += world.house.fights.surprise
        world.stances[who].tiebreak = world.dice.roll(TIE_DICE, "zone.initiative.tie", who)
    order = sorted(fight.order, key=lambda who: rank(world, who), reverse=True)
    rolled = InitiativeRolled(
        tuple(name_of(world, who) for who in order),
        tuple(dice[who] for who in order),
        tuple(world.fighters[who].initiative for who in order),
    )
    world.emit(rolled, "zone.initiative")


def rank(world: Zone, who: Entity) -> tuple[int, ...]:
    agility = world.bodies[who].now[Attribute.AGILITY]
    return world.fighters[who].initiative, agility, *world.stances[who].tiebreak
