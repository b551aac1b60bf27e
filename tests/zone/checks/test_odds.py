"""The odds, against the published figures and against a count of every way the dice can fall."""

from itertools import product

import pytest
from pytest import approx

from zero_year.zone.checks import odds
from zero_year.zone.checks.pool import Roll, Size

FACES = range(1, 7)
SIZES = [Size(*dice) for dice in [(1, 0, 0), (2, 1, 1), (0, 2, 0), (2, 0, 1, 1), (1, 0, 0, 3)]]


def throws(size):
    """Every throw of a pool, as a list of (kind, face). All are equally likely."""
    kinds = [kind for kind, count in size._asdict().items() for _ in range(count)]
    return [list(zip(kinds, faces, strict=True)) for faces in product(FACES, repeat=len(kinds))]


def pushes(throw):
    """Every way a push could leave a throw. All are equally likely."""

    def stays(kind, face):
        return face == 6 or (face == 1 and kind in ("attribute", "gear"))

    faces = [[die] if stays(*die) else [(die[0], face) for face in FACES] for die in throw]
    return list(product(*faces))


def net(throw):
    return max(0, sum(-1 if kind == "negative" else 1 for kind, face in throw if face == 6))


def share(cases):
    cases = list(cases)
    return sum(cases) / len(cases)


def distinct_throws(size):
    """Each throw with its chance, where 3 stands for all the faces from 2 to 5."""
    for throw in throws(size):
        if all(face in (1, 3, 6) for _, face in throw):
            yield throw, 4 ** sum(face == 3 for _, face in throw) / 6 ** len(throw)


def as_roll(throw):
    def faces(kind):
        lowest = 1 if kind in ("attribute", "gear") else 2
        return tuple(max(lowest, face) for other, face in throw if other == kind)

    return Roll(*map(faces, Size._fields))


def test_the_figures_for_four_attribute_two_skill_and_one_gear():
    assert odds.success(Size(4, 2, 1)) == approx(0.72092, abs=5e-6)
    assert odds.success_pushed(Size(4, 2, 1)) == approx(0.90524, abs=5e-6)


def test_always_pushing_that_pool_costs_the_figures_in_trauma_and_gear():
    trauma = broken = 0
    for throw, chance in distinct_throws(Size(4, 0, 1)):  # skill dice never harm
        roll = as_roll(throw)
        chances = odds.push_odds(roll)
        trauma += chance * (chances.certain_trauma + Size(*roll.loose).attribute / 6)
        broken += chance * chances.gear_harmed
    assert (trauma, broken) == approx((1.1111, 0.27778), abs=2e-5)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("wanted", [1, 2, 3])
def test_the_chance_of_success_matches_a_count(size, wanted):
    assert odds.success(size, wanted) == approx(share(net(t) >= wanted for t in throws(size)))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_chance_when_failures_are_pushed_matches_a_count(size):
    counted = sum(
        chance * (1 if net(throw) else share(net(pushed) > 0 for pushed in pushes(throw)))
        for throw, chance in distinct_throws(size)
    )
    assert odds.success_pushed(size) == approx(counted)


@pytest.mark.parametrize("size", [size for size in SIZES if size.attribute], ids=str)
def test_the_odds_of_pushing_the_dice_on_the_table_match_a_count(size):
    for throw, _ in distinct_throws(size):
        after, chances = pushes(throw), odds.push_odds(as_roll(throw))
        harm = [pushed.count(("attribute", 1)) for pushed in after]
        assert chances.success == approx(share(net(pushed) > 0 for pushed in after))
        assert chances.better == approx(share(net(pushed) > net(throw) for pushed in after))
        assert chances.certain_trauma == min(harm)
        assert chances.trauma == approx(share(ones > 0 for ones in harm))
        assert chances.broken == approx(share(ones == size.attribute for ones in harm))
        assert chances.gear_harmed == approx(share(("gear", 1) in pushed for pushed in after))
        assert 6**chances.rerolled == len(after)


@pytest.mark.parametrize("attack", SIZES, ids=str)
@pytest.mark.parametrize("defence", [Size(0, 0, 0), Size(1, 1, 1), Size(2, 0, 0, 1)], ids=str)
def test_the_chance_of_a_hit_against_a_defence_matches_a_count(attack, defence):
    pairs = product(distinct_throws(attack), distinct_throws(defence))
    counted = sum(p * q for (blow, p), (parry, q) in pairs if net(blow) > net(parry))
    assert odds.success_against(attack, defence) == approx(counted)


def test_an_empty_pool_never_succeeds():
    assert odds.success(Size(0, 0, 0, 2)) == odds.success_pushed(Size(0, 0, 0, 2)) == 0
