"""How a creature takes its turn."""

from zero_year.engine.entities import Entity
from zero_year.klondike.fight.attack import attack
from zero_year.klondike.fight.chokehold import victim_of
from zero_year.klondike.fight.positions import enemies, gap, leave, move
from zero_year.klondike.schema.enums import Stat
from zero_year.klondike.state.world import Klondike


def beast_acts(world: Klondike, who: Entity) -> None:
    kind, fighter = world.content.creatures[world.beasts[who].kind], world.fighters[who]
    foes = enemies(world, who)
    steps = gap(world, who, foes[0])
    spare = fighter.parts_left > 1
    if (victim := victim_of(world, who)) and victim in foes:
        fighter.end_turn()
    elif kind.flees and not world.vitals[who].now[Stat.ENDURANCE]:
        leave(world, who)
    elif fighter.can_act and steps <= kind.attack.reach:
        if not (
            kind.tactic == "snipe" and not steps and spare and move(world, who, foes[0], away=True)
        ):
            within = [foe for foe in foes if gap(world, who, foe) == steps]
            attack(
                world,
                who,
                world.dice.pick(within, "klondike.prey"),
                aimed=spare and kind.tactic == "snipe",
            )
    else:
        backs_off = fighter.acted and kind.tactic == "skirmish" and not steps
        closes = steps > kind.attack.reach and kind.tactic != "rooted" and not fighter.acted
        if not ((backs_off or closes) and move(world, who, foes[0], away=backs_off)):
            fighter.end_turn()
