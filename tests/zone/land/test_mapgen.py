"""The map, over many seeds."""

from collections import Counter

import pytest
from attrs import evolve

from tests.zone.staging import shipped_content
from zero_year.engine.dice import Dice
from zero_year.expedition.compass import STEPS
from zero_year.zone.land.mapgen import generate_sectors
from zero_year.zone.state.components import Sector
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.state.world import Zone, find_home


@pytest.fixture(scope="module")
def content():
    return shipped_content()


@pytest.fixture(scope="module")
def maps(content):
    return [list(generate_sectors(content, Dice(f"map {seed}"))) for seed in range(150)]


def placed(content, sectors, *placements):
    return [s for s in sectors if content.terrains[s.terrain].placement in placements]


def reach(sectors, start):
    """Where one can walk from a sector, diagonals included, keeping to those given."""
    unvisited, front = {(s.x, s.y) for s in sectors}, [(start.x, start.y)]
    for x, y in front:
        around = {(x + dx, y + dy) for dx, dy in STEPS.values()} & unvisited
        unvisited -= around
        front += around
    return front


@pytest.mark.parametrize(("width", "height"), [(15, 11), (21, 15), (41, 31), (15, 31)])
def test_a_map_fills_its_size_row_by_row(content, width, height):
    house = evolve(content.house, map=evolve(content.house.map, width=width, height=height))
    sectors = generate_sectors(evolve(content, house=house), Dice("size"))
    assert [(s.x, s.y) for s in sectors] == [(x, y) for y in range(height) for x in range(width)]


def test_a_seed_always_gives_the_same_map_and_another_seed_another(content, maps):
    assert list(generate_sectors(content, Dice("map 0"))) == maps[0]
    assert len({tuple(s.terrain for s in sectors) for sectors in maps}) == len(maps)


def test_there_is_one_ark_on_clean_ground_and_distance_counts_steps_from_it(content, maps):
    for sectors in maps:
        (ark,) = placed(content, sectors, "home")
        assert ark.rot == 0
        assert all(s.distance == max(abs(s.x - ark.x), abs(s.y - ark.y)) for s in sectors)


def test_the_river_cannot_be_walked_round_but_is_bridged(content, maps):
    east = content.house.map.width - 1
    for sectors in maps[:50]:
        (ark,) = placed(content, sectors, "home")
        dry = placed(content, sectors, "core", "outskirts", "bank", "scar")
        bridges = placed(content, sectors, "bridge")
        assert max(reach(dry, ark))[0] < east == max(reach(dry + bridges, ark))[0]
        assert 1 <= len(bridges) <= content.house.map.bridges


def test_each_rot_level_has_its_share_and_most_ground_is_level_one(content, maps):
    rules = content.house.map
    shares = {0: rules.rot_0_share, 2: rules.rot_2_share, 3: rules.rot_3_share}
    for sectors in maps:
        counts = Counter(s.rot for s in sectors if s.distance)
        assert set(counts) == {0, 1, 2, 3}
        assert counts[1] > len(sectors) / 2
        assert all(abs(counts[level] - len(sectors) * shares[level]) <= 1 for level in shares)


def test_there_is_no_fast_rot_near_the_ark(content, maps):
    safe = max(1, content.house.map.safe_distance)
    assert {s.rot for sectors in maps for s in sectors if 0 < s.distance <= safe} == {1}


def test_no_level_is_known_at_the_start(maps):
    assert not any(s.rot_read or s.sickening for sectors in maps for s in sectors if s.distance)


def test_no_two_sectors_share_a_name(content, maps):
    repeats = {}
    for seed, sectors in enumerate(maps):
        world = Zone(content, Dice("names"))
        for sector in sectors:
            world.spawn(sector)
        world.home = find_home(world)
        names = {sector_name(world, entity) for entity in world.each(Sector)}
        if len(names) < len(sectors):
            repeats[seed] = len(sectors) - len(names)
    assert repeats == {}
