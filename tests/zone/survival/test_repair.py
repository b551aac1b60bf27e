"""zone.repair."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import HOUR
from zero_year.zone.checks.effects import Repaired
from zero_year.zone.checks.pool import PoolRolled, pool_for
from zero_year.zone.schema.enums import Skill
from zero_year.zone.survival.repair import Built, ScrapUsed


def carried(stage):
    return [thing.name.key.removeprefix("item-") for thing in stage.game.view.items()]


@pytest.mark.parametrize("successes", [0, 1])
def test_a_repair_takes_scrap_hours_and_a_check(successes):
    stage = Stage(person("slag", tinkering=1))
    jack = stage.pack("jack", broken=True)
    stage.dice.successes(successes)
    stage.play(f"repairs/repair:{jack}")
    assert (stage.elapsed, carried(stage)) == (2 * HOUR, ["jack"])
    assert stage.state("jack").broken == (not successes)
    assert stage.last(PoolRolled).skill == "tinkering"
    assert "zone.repair" in stage.cited(ScrapUsed) & stage.cited(PoolRolled)


def test_a_repair_restores_a_worn_bonus():
    stage = Stage(person("slag", tinkering=1))
    stage.dice.successes(1)
    stage.play(f"repairs/repair:{stage.pack('jack', wear=2)}")
    assert pool_for(stage.world, stage.hero, Skill.FORCE).size.gear == 3
    assert stage.cited(Repaired) == {"zone.repair"}


@pytest.mark.parametrize("sheet", [person("slag"), person(tinkering=3)])
def test_there_is_no_repair_without_both_a_gearhead_and_scrap(sheet):
    stage = Stage(sheet)
    stage.pack("jack", broken=True)
    assert not stage.offers("repairs/")


def test_a_broken_artifact_works_only_once_it_is_repaired():
    stage = Stage(person("slag", tinkering=1))
    stage.world.ark.level = 2
    winch = stage.pack("winch", broken=True)
    assert pool_for(stage.world, stage.hero, Skill.FORCE).gear is None
    stage.dice.successes(1)
    stage.play(f"repairs/repair:{winch}")
    assert pool_for(stage.world, stage.hero, Skill.FORCE).gear == winch


def test_a_gearhead_builds_at_the_ark_what_its_level_allows():
    stage = Stage(person("slag", "slag", tinkering=1), at_home=True)
    assert stage.offers("workshop/") == ["workshop/build:cart"]
    stage.dice.successes(1)
    stage.play("workshop/build:cart")
    assert (stage.elapsed, carried(stage)) == (3 * HOUR, ["cart"])
    assert stage.cited(Built) == {"zone.repair"}


def test_a_vehicle_is_not_built_in_the_zone():
    assert not Stage(person("slag", "slag", tinkering=1)).offers("repairs/")
