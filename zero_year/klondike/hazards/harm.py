"""What all hazards share: a damage roll that can be forecast, and damage to gear."""

from typing import NamedTuple

from zero_year.engine.entities import Entity
from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.checks import odds
from zero_year.klondike.state.gear import item_name
from zero_year.klondike.state.world import Klondike


@stored("gear_damaged")
class GearDamaged(Setback):
    item: Name


class Harm(NamedTuple):
    """A damage roll, before it is made."""

    dice: int
    drop: int = 0
    plus: int = 0

    @property
    def totals(self) -> dict[int, float]:
        return odds.totals(self.dice, min(self.drop, self.dice))

    def fact(self, world: Klondike, who: Entity) -> Fact:
        needed = until_unconscious(world.vitals[who]) - self.plus
        drop = min(self.drop, self.dice)
        mean, out = odds.mean_of(self.dice, drop, self.plus), odds.reaching(needed, self.dice, drop)
        return Fact("harm", dice=self.dice, mean=round(mean), out=out)


def damage_gear(world: Klondike, item: Entity | None, *rules: str) -> None:
    if item is not None and not world.items[item].broken:
        world.items[item].broken = True
        world.emit(GearDamaged(item_name(world, item)), *rules)
