"""Every kind of site that the game builds, on many seeds."""

from random import Random

import numpy as np
import pytest

from tests.klondike.staging import Stage, giant, shipped_content
from zero_year.expedition.components import Item
from zero_year.expedition.paths import Paths
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.building.still import build_still_site
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.state.components import Beast, Sign
from zero_year.klondike.state.floor.plan import lift, things

KINDS = shipped_content().sites


def built(kind, seed):
    stage = Stage(giant(), seed=str(seed), shipped=True)
    stage.world.here.site, stage.world.here.depth = kind, 1 + seed % 7
    return stage, build_still_site(stage.world)


def where(plan, *tiles):
    return np.array([[char in tiles for char in row] for row in plan.rows])


def joined(floor, start, ends):
    paths = Paths(floor * np.int16(2))
    return all(end == start or paths.between(start, end) for end in ends)


def plain_floor(stage, plan, *more):
    floor = where(plan, Tile.FLOOR, Tile.EXIT, *more)
    for _, (x, y), _ in things(stage.world, Sign):
        floor[y, x] = False
    return floor


def landings(plan):
    """Each tile that a barrier or a door lets a prospector out on."""
    barriers = where(plan, Tile.GAP, Tile.LEDGE, Tile.WATER, Tile.GAS, Tile.FIRE, Tile.DOOR)
    beyond = np.roll(barriers, plan.inward, axis=1) & where(plan, Tile.FLOOR)
    return [(x, y) for y, x in np.argwhere(beyond).tolist()]


@pytest.mark.parametrize("kind", KINDS)
def test_a_site_has_a_safe_way_out_and_its_best_find_behind_a_barrier(kind):
    for seed in range(30):
        stage, plan = built(kind, seed)
        assert len(plan.rows) <= 20 and len(plan.rows[0]) <= 48
        assert not joined(plain_floor(stage, plan), plan.exit, [plan.vault])
        (best,) = (item for _, at, item in things(stage.world, Item) if at == plan.vault)
        assert stage.world.content.salvage[best.kind].best
        assert joined(plain_floor(stage, plan, Tile.DOOR), plan.exit, [plan.vault, *landings(plan)])
        # Only signs can shut floor off, and then it cannot be walked onto either.
        floor = [(x, y) for y, x in np.argwhere(where(plan, Tile.FLOOR)).tolist()]
        assert joined(where(plan, Tile.FLOOR, Tile.EXIT, Tile.DOOR), plan.exit, floor)


@pytest.mark.parametrize("kind", KINDS)
def test_a_prospector_walks_out_unhurt_from_behind_any_barrier(kind):
    for seed in range(3):
        stage, plan = built(kind, seed)
        for beast, _, _ in things(stage.world, Beast):
            lift(stage.world, beast)
        stage.put_inside(Random(seed).choice(landings(plan)) if seed else plan.vault)
        while stage.topic == "site":
            stage.game.choose("go_out" if stage.game.question.find("go_out") else "explore")
        assert all(event.cause == "radiation" for event in stage.events(DamageTaken))


def all_that_is_shown(stage):
    game, site = stage.refresh(), stage.game.view.site()
    tiles = [game.view.tile(mark.at) for mark in site.marks]
    keys = [key for key in stage.answers if not key.startswith("travel")]
    options = [(key, game.question.find(key).forecast()) for key in keys]
    return site.rows, site.marks, site.hot, stage.answers, repr((tiles, options))


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_tells_dust_from_a_distortion_that_has_not_been_revealed(kind):
    stage, plan = built(kind, 0)
    stage.stock(bolt=1)
    plan.seen = 2 ** len("".join(plan.rows)) - 1
    stage.put_inside(plan.vault)
    shown = all_that_is_shown(stage)
    faint = [sign for _, _, sign in things(stage.world, Sign) if not sign.revealed]
    for sign in faint:
        sign.distortion = "" if sign.distortion else next(iter(shipped_content().distortions))
    assert faint
    assert all_that_is_shown(stage) == shown
