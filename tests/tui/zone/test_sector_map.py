"""The Zone's map, where the snapshots do not reach."""

import pytest
from tcod.console import Console

from tests.zone.staging import shipped_game
from zero_year.tui.zone.sector_map import Camera, draw_map


@pytest.mark.parametrize(
    ("goal", "mark", "cell"),
    [
        ((5, 5), "★", (5, 1)),
        ((9, 5), "→", (11, 1)),
        ((1, 5), "←", (0, 1)),
        ((5, 9), "↓", (5, 2)),
        ((5, 1), "↑", (5, 0)),
    ],
)
def test_a_goal_off_the_screen_is_an_arrow_at_the_nearest_edge(goal, mark, cell):
    console, around_5_5 = Console(12, 3, order="F"), Camera(left=-16, top=-4, wide=4, high=1)
    draw_map(console, around_5_5, shipped_game("map").view, [], [goal], None, ascii_only=False)
    assert chr(console.ch[cell]) == mark
