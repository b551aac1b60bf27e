"""What an option that spends time says of its price."""

import pytest
from pytest import approx

from tests.zone.staging import Stage, creature, person
from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.expedition.scenes import open_scene
from zero_year.expedition.trip_events import ItemFound
from zero_year.zone.body.trauma import suffer
from zero_year.zone.checks import odds
from zero_year.zone.checks.pool import PoolRolled, Size
from zero_year.zone.schema.enums import Attribute, Cause, Condition


def test_a_rest_promises_only_what_will_be_regained():
    stage = Stage(person(), person())
    stage.lower(strength=1, wits=3)
    stage.conditions().append(Condition.HUNGER)
    facts = stage.forecast("rest")
    assert (facts["recovers"], facts["blocked"]) == ({"points": 1, "lost": 4}, {"by": ("hunger",)})
    stage.play("rest")
    assert stage.now() == (1, 4, 4, 4)


@pytest.mark.parametrize(("strength", "warning"), [(1, "lack-breaks"), (0, "lack-kills")])
def test_a_rest_warns_of_what_hunger_will_do(strength, warning):
    stage = Stage(person(), person(), hour=17, meals=True)
    stage.stock(water=9)
    stage.conditions().append(Condition.HUNGER)
    stage.lower(strength=1)
    if not strength:
        stage.fell(stage.hero, "strength")
    facts = stage.forecast("rest")
    assert "recovers" not in facts
    assert facts["lack-harms"] == {"lack": "hunger", "seconds": 3 * HOUR}
    assert [name.text for name in facts[warning]["who"]] == ["survivor 1"]


def test_a_forecast_changes_nothing():
    stage = Stage(person(), person(), hour=19, meals=True)
    stage.stock(water=1, food=2)
    stage.conditions().append(Condition.THIRST)
    stage.lower(strength=1)
    stage.rot().points = 1
    stage.refresh()

    def state():
        tables = {kind: table for kind, table in stage.world.tables.items() if table}
        return repr((tables, stage.world.clock.agenda, stage.dice.drawn, stage.world.log))

    before = state()
    assert stage.forecast("sleep")["meals"]["food"] == 2
    assert state() == before


@pytest.mark.parametrize(("answer", "points"), [("sleep", 9), ("rest", 4), ("explore", 7)])
def test_rot_that_is_known_to_come_fast_has_a_price(answer, points):
    stage = Stage(hour=20)
    stage.sector(rot=2, rot_read=True, explored=False)
    price = stage.forecast(answer)["rot"]
    assert (price["points"], price["damage"]) == (points, approx(points * (points + 1) / 12))
    assert price["deadly"] == (points > 4)


def test_rot_that_nobody_knows_of_has_none():
    stage = Stage()
    stage.sector(rot=3)
    assert "rot" not in stage.forecast("rest")


@pytest.mark.parametrize(("level", "points", "sure"), [(2, 1, True), (3, 2, False)])
def test_a_halt_prices_the_rot_by_what_has_been_felt(level, points, sure):
    stage = Stage()
    stage.sector("e", rot=level)
    stage.play("walk/step:e", "cross")
    price = stage.forecast("go_on")["rot"]
    assert (price["points"], price["sure"]) == (points, sure)


def test_a_sleep_says_who_will_die_in_it():
    stage = Stage(person(), person(), hour=20)
    stage.dice.set("zone.broken.dying", 2)
    suffer(stage.world, stage.hero, Attribute.STRENGTH, 5, Cause.ROT)
    assert stage.forecast("sleep")["dies"]["seconds"] == 2 * HOUR


def test_the_way_home_from_the_middle_of_a_sector_goes_on_if_that_is_quicker():
    stage = Stage()
    stage.sector("w", rot=2)
    stage.world.trek.exposure = DAY // 2
    stage.play("go_home")
    assert (stage.topic, stage.elapsed) == ("halt", 30 * MINUTE)
    shown = stage.game.view.way_home().seconds
    stage.play("go_on")
    assert (stage.is_home, shown) == (True, stage.elapsed - 30 * MINUTE)


def test_a_route_that_leaves_the_known_way_says_why():
    stage = Stage()
    stage.sector("w", "w", rot=2, sickening=True)
    facts = stage.forecast("go_home")
    assert (facts["detour"], facts["new-sectors"]) == (
        {"reason": "rot", "seconds": HOUR},
        {"count": 1},
    )


def test_at_home_a_rest_can_end_as_soon_as_all_are_well():
    stage = Stage(at_home=True, hour=11)
    stage.lower(strength=3)
    assert stage.forecast("rest_up") == {
        "takes": {"seconds": 19 * HOUR},
        "recovers": {"points": 1, "lost": 1},
    }
    stage.play("rest")
    assert (stage.elapsed, stage.now()) == (4 * HOUR, (4, 4, 4, 4))


def test_the_chance_to_hit_counts_a_defence_that_will_be_made():
    stage = Stage(creatures={"guard": creature(tactic="guard")})
    stage.fight("guard")
    facts = stage.forecast(stage.offers("strike")[0])
    assert facts["hit"]["chance"] == approx(odds.success_against(Size(4, 0, 0), Size(8, 0, 0)))
    assert "will-defend" in facts


def test_a_scenes_chance_counts_the_price_that_is_paid_first():
    stage = Stage()
    open_scene(stage.world, "larder")
    assert stage.forecast("approach:strain")["check"]["chance"] == approx(1 - (5 / 6) ** 2)
    stage.play("approach:strain")
    assert len(stage.last(PoolRolled).dice.attribute) == 2


def test_a_cure_promises_no_more_than_there_is_to_cure():
    stage = Stage()
    stage.lower(strength=3)
    open_scene(stage.world, "spring")
    facts = stage.forecast("approach:drink")
    assert ([*facts], facts["effect-restore"]["amount"]) == (["effect-restore"], 1)


@pytest.mark.parametrize(("answer", "hours", "found"), [("go_on", 3, 1), ("break_off", 1, 0)])
def test_fast_rot_halts_a_scenes_delay_and_breaking_off_forfeits_its_gain(answer, hours, found):
    stage = Stage()
    stage.sector(rot=2)
    open_scene(stage.world, "larder")
    stage.play("approach:dig")
    assert (stage.topic, stage.answers[0]) == ("halt", "break_off")
    stage.play(answer)
    assert (stage.topic, stage.elapsed) == ("sector", hours * HOUR)
    assert len(stage.events(ItemFound)) == found
