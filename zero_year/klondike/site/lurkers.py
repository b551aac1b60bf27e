"""A round of exploring: the hazards work, and the creatures close in."""

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import steps_between
from zero_year.expedition.components import Side
from zero_year.klondike.components import Beast
from zero_year.klondike.fight.opening import open_site_fight
from zero_year.klondike.site.plan import can_see, spot_of, things
from zero_year.klondike.site.rounds import HEARING, beast_step, hazards_work, look, lurks_unseen
from zero_year.klondike.world import Klondike


def pass_round(world: Klondike, who: Entity, rounds: int = 1, *, rolling: bool = False) -> None:
    for _ in range(rounds):
        hazards_work(world, [who] * rolling)
        if who not in world.standing or _stalk(world, who):
            return
        look(world, who)


def _stalk(world: Klondike, who: Entity) -> bool:
    """Returns whether a fight has opened."""
    at = spot_of(world, who)
    for entity, spot, beast in things(world, Beast):
        kind, metres = world.content.creatures[beast.kind], steps_between(at, spot)
        if beast.dazed:
            beast.dazed -= 1
            continue
        sees = metres <= HEARING and can_see(world, spot, at)
        beast.hunting |= sees
        if beast.hunting and metres > 1 and kind.tactic != "rooted":
            beast_step(world, entity, at)
        if beast.hunting and (
            steps_between(at, spot_of(world, entity)) <= 1 or (sees and kind.attack.reach)
        ):
            open_site_fight(world, who, entity, Side.FOES if lurks_unseen(world, beast) else None)
            return True
    return False
