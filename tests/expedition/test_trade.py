from statistics import fmean

from pytest import approx

from zero_year.expedition.trade import whim


def test_a_whim_is_fixed_by_the_seed_the_buyer_and_the_thing():
    cases = [("s", "b", "t"), ("x", "b", "t"), ("s", "x", "t"), ("s", "b", "x"), ("sb", "", "t")]
    assert len({whim(*case) for case in cases * 2}) == len(cases)


def test_whims_spread_from_zero_up_to_one():
    whims = [whim("seed", "buyer", str(thing)) for thing in range(2000)]
    assert 0 <= min(whims) < 0.01 and 0.99 < max(whims) < 1
    assert fmean(whims) == approx(0.5, abs=0.03)
