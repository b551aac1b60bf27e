"""The quick ways of walking and seeing give what the plain ones would."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from tests.klondike.staging import play_out, shipped_game
from zero_year.expedition.compass import STEPS, steps_between
from zero_year.klondike.site import walking
from zero_year.klondike.state.floor.field_of_view import FieldOfView
from zero_year.klondike.state.floor.flood_fill import DETOUR, FloodFill
from zero_year.klondike.state.floor.index import SiteIndex
from zero_year.klondike.state.floor.tile_sets import frame_of, from_grid, spots_of
from zero_year.storage.snapshot import digest


def walled(random, share):
    grid = np.zeros((9, 14), np.bool_)
    grid[1:-1, 1:-1] = [[random.random() < share for _ in range(12)] for _ in range(7)]
    return grid


def cheapest(start, costs, doors):
    lengths, changed = {start: 0}, True
    while changed:
        changed = False
        for (x, y), length in list(lengths.items()):
            for dx, dy in STEPS.values():
                at = x + dx, y + dy
                cost = 1 if at in doors and (dx, dy) == (-1, 0) else costs.get(at)
                if cost and length + cost < lengths.get(at, 10**6):
                    lengths[at], changed = length + cost, True
    return lengths


@pytest.mark.parametrize("seed", range(30))
def test_a_flood_finds_the_cheapest_ways_and_takes_doors_only_outward(seed):
    random, frame = Random(seed), frame_of(14, 9)
    floor = walled(random, 0.6)
    shunned, doors = floor & walled(random, 0.2), ~floor & walled(random, 0.3)
    start = random.choice(spots_of(floor))
    costs = dict.fromkeys(spots_of(floor), 1) | dict.fromkeys(spots_of(shunned), DETOUR)
    lengths = cheapest(start, costs, spots_of(doors))
    flood = FloodFill(frame, start, *map(from_grid, (floor, shunned, doors)))
    for at in random.sample(spots_of(floor | doors), 15):
        assert flood.reaches(at) == (at in lengths)
        if at in lengths:
            way = [start, *flood.to(at)]
            assert way[-1] == at and all(steps_between(*step) == 1 for step in pairwise(way))
            assert sum(costs.get(one, 1) for one in way[1:]) == flood.length(at) == lengths[at]
    assert set(frame.spots(flood.reached)) == set(lengths)


def test_sight_takes_in_a_wall_but_not_what_is_behind_it_or_too_far():
    corridor = np.array([[tile == "." for tile in "..#......."]])
    near_the_wall = np.array([[tile == "*" for tile in "  *****   "]])
    assert FieldOfView(corridor, 3)[4, 0] == from_grid(near_the_wall)


@pytest.mark.parametrize("seed", "abcd")
def test_a_game_is_the_same_if_every_step_is_taken_and_looked_round_in_full(seed, monkeypatch):
    def look_from(site, at):
        site.plan.seen |= site.sight[at]

    still = {"klondike.rules": "table"}  # in a living site every step is always taken
    quick = play_out(shipped_game(seed, still), most=300)
    monkeypatch.setattr(walking, "quiet_floor", lambda *_: 0)
    monkeypatch.setattr(SiteIndex, "look_from", look_from)
    plain = play_out(shipped_game(seed, still), most=300)
    assert len(quick._world.plans) > 3
    assert digest(quick._world) == digest(plain._world)
