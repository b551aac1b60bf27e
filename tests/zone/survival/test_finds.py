"""What turns up in a search."""

from collections import Counter

from pytest import approx

from tests.zone.staging import Stage
from zero_year.zone.survival.finds import draw_kind


def share_of_slag(stage):
    return Counter(draw_kind(stage.world, "scrap") for _ in range(4000))["slag"] / 4000


def test_a_kind_that_the_party_has_comes_up_less_often():
    stage = Stage()
    fresh = share_of_slag(stage)
    stage.pack("slag")
    assert fresh == approx(1 / len(stage.world.content.scrap), abs=0.03)
    assert share_of_slag(stage) == approx(fresh**2, abs=0.03)


def test_a_kind_with_no_weight_is_never_found():
    stage = Stage()
    kinds = {draw_kind(stage.world, "artifacts") for _ in range(200)}
    assert "winch" in kinds
    assert "orb" not in kinds
