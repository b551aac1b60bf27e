"""What all hazards share: a damage roll that can be forecast, and damage to gear."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from zero_year.engine.entities import Entity
from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.checks import odds
from zero_year.klondike.state.gear import item_name
from zero_year.klondike.state.world import Klondike

Chances: TypeAlias = Mapping[int, float]  # of each amount of damage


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

    @property
    def chances(self) -> Chances:
        return mixed((chance, {max(0, n + self.plus): 1}) for n, chance in self.totals.items())

    def fact(self, world: Klondike, who: Entity) -> Fact:
        needed = until_unconscious(world.vitals[who]) - self.plus
        drop = min(self.drop, self.dice)
        mean, out = odds.mean_of(self.dice, drop, self.plus), odds.reaching(needed, self.dice, drop)
        return Fact("harm", dice=self.dice, mean=mean, out=out)


def mixed(ways: Iterable[tuple[float, Chances]]) -> Chances:
    """The chances of damage over several ways that things can go, each with its own chance."""
    whole: dict[int, float] = {}
    for share, chances in ways:
        for amount, chance in chances.items():
            whole[amount] = whole.get(amount, 0) + share * chance
    return whole


@lru_cache(maxsize=4096)
def repeated(harm: Harm, times: int, out: int, taken: int = 0) -> Chances:
    """The damage in all, when a roll is made again and again until `out` is reached."""
    chances: Chances = {taken: 1}
    each = harm.chances.items()
    for _ in range(times):
        chances = mixed(
            (chance, {so_far: 1} if so_far >= out else {so_far + n: p for n, p in each})
            for so_far, chance in chances.items()
        )
    return chances


def harm_fact(world: Klondike, who: Entity, chances: Chances, dice: int = 0) -> Fact:
    """`dice` is 0 where the damage is not one roll."""
    out = odds.at_least(chances, until_unconscious(world.vitals[who]))
    return Fact("harm", dice=dice, mean=odds.mean(chances), out=out)


def damage_gear(world: Klondike, item: Entity | None, *rules: str) -> None:
    if item is not None and not world.items[item].broken:
        world.items[item].broken = True
        world.emit(GearDamaged(item_name(world, item)), *rules)
