from collections import Counter
from itertools import combinations
from random import Random

from pytest import approx

from zero_year.engine.dice import Dice


def test_a_seed_fixes_the_rolls_through_the_one_stable_method():
    random = Random("seed").random
    handfuls = [int(random() * 6**4) for _ in range(5)]
    digits = tuple(number // 6**place % 6 + 1 for number in handfuls for place in (3, 2, 1, 0))
    assert Dice("seed").roll(20, "rule") == digits
    assert Dice("seed").roll(20, "rule") != Dice("other").roll(20, "rule")


def test_a_stream_resumes_from_its_seed_and_the_count_drawn():
    dice = Dice("seed")
    dice.roll(3, "rule")
    dice.roll(0, "rule")
    dice.chance(0.5, "rule")
    dice.weighted({"a": 1, "b": 2}, "rule")
    dice.shuffled("abcd", "rule")
    assert Dice("seed", dice.drawn).roll(10, "rule") == dice.roll(10, "rule")


def test_a_die_is_fair():
    counts = Counter(Dice("fair").roll(60_000, "rule"))
    assert counts == approx(dict.fromkeys(range(1, 7), 10_000), rel=0.04)


def test_dice_that_are_thrown_together_are_independent():
    dice = Dice("together")
    throws = [dice.roll(6, "rule") for _ in range(36_000)]
    for one, other in combinations(range(6), 2):
        pairs = Counter((faces[one], faces[other]) for faces in throws)
        assert list(pairs.values()) == approx([1000] * 36, rel=0.13)


def test_every_order_of_a_deal_is_as_likely():
    dice = Dice("deal")
    orders = Counter("".join(dice.dealt("abc", "rule")) for _ in range(12_000))
    assert list(orders.values()) == approx([2000] * 6, rel=0.08)


def test_between_and_pick_reach_both_ends():
    dice = Dice("ends")
    assert {dice.between(-1, 2, "rule") for _ in range(200)} == {-1, 0, 1, 2}
    assert {dice.pick("abc", "rule") for _ in range(200)} == set("abc")


def test_a_chance_of_zero_never_comes_true_and_of_one_always():
    dice = Dice("chance")
    assert all(dice.chance(1, "rule") and not dice.chance(0, "rule") for _ in range(200))


def test_weights_set_the_shares_and_a_weight_of_zero_is_never_drawn():
    dice = Dice("weights")
    counts = Counter(dice.weighted({"none": 0, "one": 1, "three": 3}, "rule") for _ in range(8000))
    assert counts == approx({"one": 2000, "three": 6000}, rel=0.06)


def test_a_shuffle_reaches_every_order():
    dice = Dice("shuffle")
    orders = {"".join(dice.shuffled("abc", "rule")) for _ in range(200)}
    assert orders == {"abc", "acb", "bac", "bca", "cab", "cba"}
