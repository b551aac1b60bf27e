"""Lays out the Klondike: ranks of places from the camp to the heart, and the routes between."""

from bisect import bisect
from itertools import cycle, pairwise

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.components import Place, Route
from zero_year.klondike.state.world import Klondike

RULE = "klondike.map.layout"
GROUNDS = tuple(Ground)
BANDS_OF_HEAT = (0.28, 0.6, 0.98)  # below each, the ground is clean, residual and contaminated


def _ground(heat: float) -> Ground:
    return GROUNDS[bisect(BANDS_OF_HEAT, heat)]


def generate_map(world: Klondike, dice: Dice) -> None:
    rules, sites = world.house.map, world.content.sites
    sizes = [1, rules.breadth - 1, *[rules.breadth] * (rules.depth - 2), 1]
    names = dice.shuffled(range(max(sum(sizes), world.content.tables.place_names)), RULE)
    ordinary = cycle(dice.shuffled([key for key, site in sites.items() if not site.heart], RULE))
    heart = next(key for key, site in sites.items() if site.heart)

    def heat(depth: float) -> float:
        return rules.heat * depth / rules.depth + (dice.fraction(RULE) - 0.5) * 0.6

    ranks: list[list[Entity]] = []
    for depth, size in enumerate(sizes):
        ranks.append([])
        sure = dice.between(0, size - 1, RULE)  # every rank has a site
        for row in range(size):
            has_site = depth and (row == sure or dice.chance(rules.site_share, RULE))
            site = heart if depth == rules.depth else next(ordinary) if has_site else ""
            # People stopped where they could sleep, so places are cooler than routes.
            ground = _ground(heat(depth) - 0.4) if depth else Ground.CLEAN
            y = 50 if size == 1 else 100 * (2 * row + 1) // (2 * size)
            ranks[-1].append(
                world.spawn(Place(100 * depth // rules.depth, y, depth, names.pop(), ground, site))
            )

    def join(one: Entity, other: Entity, depth: float) -> None:
        count = 1
        for chance_of_another_die in (rules.long_share, rules.long_share / 5):
            if dice.chance(chance_of_another_die, RULE):
                count += 1
        # The long way round is the cooler one.
        world.spawn(Route((one, other), count, _ground(heat(depth) + 0.1 - 0.35 * (count - 1))))

    for depth, (near, far) in enumerate(pairwise(ranks)):
        # Two walkers go down the ranks, so that everything is joined and no routes cross.
        a = b = 0
        while True:
            join(near[a], far[b], depth + 0.5)
            last_a, last_b = a == len(near) - 1, b == len(far) - 1
            if last_a and last_b:
                break
            if last_a or last_b:
                step_a, step_b = (1, 0) if last_b else (0, 1)
            else:  # the walker who is behind is likely to catch up
                steps = {(1, 0): 10 if a < b else 1, (0, 1): 10 if b < a else 1, (1, 1): 2}
                step_a, step_b = dice.weighted(steps, RULE)
            a, b = a + step_a, b + step_b
        for one, other in pairwise(far):
            if dice.chance(0.25, RULE):
                join(one, other, depth + 1)
