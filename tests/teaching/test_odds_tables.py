"""The odds shown are those of a brute-force count, and those of the engine's own rolls."""

from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from tests.klondike.staging import Stage, giant
from zero_year.engine.dice import Dice
from zero_year.engine.words import Mistake
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.hazards.distortion import distort
from zero_year.klondike.hazards.fall import fall
from zero_year.klondike.travel.journeys import set_off
from zero_year.teaching import loose_rolls, odds
from zero_year.teaching.loose_rolls import TypedDice
from zero_year.text.voice import voice_for


def throws(count):
    return list(product(range(1, 7), repeat=count))


def shares(results):
    counts = Counter(results)
    return {result: count / counts.total() for result, count in counts.items()}


def agrees(chart, results):
    return {n: p for n, p in chart.items() if p > 1e-12} == pytest.approx(shares(results))


@pytest.mark.parametrize("pool", [(1, 1, 1, 0), (2, 0, 0, -1), (1, 1, 1, -2), (0, 0, 0, 0)])
def test_a_pool_matches_a_count_of_every_throw_and_push(pool):
    size = odds.pool_size(*pool)
    kinds = "a" * size.attribute + "s" * size.skill + "g" * size.gear + "n" * size.negative

    def successes(faces):
        sixes = [kind for kind, face in zip(kinds, faces, strict=True) if face == 6]
        return max(0, len(sixes) - 2 * sixes.count("n"))

    def pushed(first, second):
        dice = zip(kinds, first, second, strict=True)
        return [old if old == 6 or (old == 1 and kind in "ag") else new for kind, old, new in dice]

    every, shown = throws(len(kinds)), odds.pool_odds(size)
    pairs = [(first, pushed(first, second)) for first, second in product(every, every)]
    ones = [[k for k, face in zip(kinds, end, strict=True) if face == 1] for _, end in pairs]
    counted = {
        "success": sum(successes(first) > 0 for first, _ in pairs),
        "success_pushed": sum(successes(first) + successes(end) > 0 for first, end in pairs),
        "mean_trauma": sum(on.count("a") for on in ones),
        "gear_breaks": sum("g" in on for on in ones),
    }
    assert shown.figures == pytest.approx({key: n / len(pairs) for key, n in counted.items()})
    assert agrees(shown.chart, map(successes, every))


@pytest.mark.parametrize("pool", [(4, 2, 1, 0), (4, 1, 1, -3)])
def test_a_pool_matches_the_engines_rolls(pool):
    size, dice, runs, seen = odds.pool_size(*pool), Dice("odds"), 5000, Counter()
    for _ in range(runs):
        first = loose_rolls.roll_pool(size, dice)
        end = loose_rolls.push_pool(first, dice).event
        seen["success"] += first.event.successes > 0
        seen["success_pushed"] += first.event.successes + end.successes > 0
        seen["mean_trauma"] += end.dice.attribute.count(1)
        seen["gear_breaks"] += 1 in end.dice.gear
    rolled = {key: count / runs for key, count in seen.items()}
    assert odds.pool_odds(size).figures == pytest.approx(rolled, abs=0.03)


@pytest.mark.parametrize(("edge", "kept"), [(0, slice(2)), (-1, slice(2)), (1, slice(1, 3))])
def test_a_check_matches_a_count_and_the_engine(edge, kept):
    every, shown = throws(2 + abs(edge)), odds.check_odds(9, 2, edge)
    assert agrees(shown.chart, (sum(sorted(faces)[kept]) + 2 for faces in every))
    rolls = (loose_rolls.roll_check(9, 2, edge, TypedDice(faces)) for faces in every)
    assert shown.figures["success"] == pytest.approx(shares(r.event.success for r in rolls)[True])


@pytest.mark.parametrize("guided", [False, True])
def test_a_route_matches_a_count_and_the_engine(guided):
    stage, every, rolled = Stage(), throws(2 + guided), []
    stage.road.dice = 2
    for faces in every:
        stage.road.hours = None
        stage.checks((6, 6) if guided else (1, 1))
        stage.dice.set("klondike.route_time", *faces)
        set_off(stage.world, stage.routes[1])
        rolled.append(stage.road.hours)
    chart = odds.route_odds(2, guided=guided).chart
    assert agrees(chart, (sum(sorted(faces)[:2]) for faces in every))
    assert agrees(chart, rolled)


def damage_of_every_throw(stage, rule, dice, harm):
    whole = deepcopy(stage.vitals())
    for faces in throws(dice):
        stage.vitals().now.update(whole.now)
        stage.dice.set(rule, *faces)
        harm(stage.world, stage.hero)
    return [event.amount for event in stage.events(DamageTaken)]


def test_a_fall_matches_a_count_and_the_engine():
    stage, shown = Stage(giant()), odds.fall_odds(7)
    rolled = damage_of_every_throw(stage, "klondike.fall", 3, lambda *who: fall(*who, 7))
    assert agrees(shown.chart, rolled)
    assert agrees(odds.fall_odds(12).chart, (sum(faces) + 2 for faces in throws(5)))
    agile = sum(sum(sorted(faces)[:2]) for faces in throws(3)) / 6**3
    assert shown.figures == pytest.approx({"mean": 10.5, "mean_with_dexterity": agile})


@pytest.mark.parametrize(("armor", "kept"), [(4, 3), (9, 2), (10, 1), (15, 0)])
def test_a_distortion_matches_a_count_and_the_engine(armor, kept):
    stage, chart = Stage(giant(f"shell{armor}")), odds.distortion_odds(3, armor).chart
    assert agrees(chart, (sum(sorted(faces)[:kept]) for faces in throws(3)))
    rule = "klondike.distortion"
    assert agrees(chart, damage_of_every_throw(stage, rule, 3, lambda *who: distort(*who, "spark")))


def test_a_chart_that_must_be_short_keeps_the_likeliest_results():
    _, *rows = odds.chart_lines(voice_for("en"), odds.route_odds(2, guided=False), 10, 3)
    assert [row.split()[0] for row in rows] == ["6", "7", "8"]


@pytest.mark.parametrize("text", ["136", "1 3 6", "1,3, 6", "[1] (3) <6>"])
def test_real_dice_may_be_typed_in_many_ways(text):
    assert loose_rolls.read_faces(text, 3) == (1, 3, 6)


@pytest.mark.parametrize("text", ["", "13", "1366", "107", "1 x 3", "-1 3 6", "١٣٦"])
def test_impossible_faces_are_refused(text):
    with pytest.raises(Mistake):
        loose_rolls.read_faces(text, 3)
