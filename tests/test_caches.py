"""The check that random play and the soak make of the caches would notice a stale one."""

import pytest

from tests.caches import check_caches
from tests.klondike import staging as klondike
from tests.zone import staging as zone
from zero_year.klondike.state.components import InUse
from zero_year.klondike.state.floor.plan import site_index


def test_a_klondike_kit_is_stale_if_an_item_is_put_away_behind_its_back():
    world = klondike.shipped_game("caches")._world
    worn = world.kits[world.members[0]].worn[0]
    check_caches(world)
    world.remove(worn, InUse)
    with pytest.raises(AssertionError, match="kit of entity"):
        check_caches(world)


def test_the_zones_index_is_stale_if_terrain_changes_behind_its_back():
    world = zone.shipped_game("caches")._world
    check_caches(world)
    _, sector = world.hard_ground[0]
    sector.terrain = "fields"
    with pytest.raises(AssertionError, match="hard ground"):
        check_caches(world)


def test_a_sites_index_is_stale_if_a_find_moves_behind_its_back():
    stage = klondike.Stage()
    stage.site("<.$")
    ((brick, _),) = site_index(stage.world).finds
    check_caches(stage.world)
    stage.world.spots[brick].at = (2, 1)
    with pytest.raises(AssertionError, match="finds"):
        check_caches(stage.world)
