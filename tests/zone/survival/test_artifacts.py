"""zone.artifact, zone.comprehend and zone.teach."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.expedition.items import create_item
from zero_year.zone.checks.pool import PoolRolled, pool_for
from zero_year.zone.schema.enums import Skill
from zero_year.zone.survival.artifacts import Baffled, Comprehended, ItemUsed, Taught
from zero_year.zone.survival.finds import ArtifactFound


@pytest.fixture
def stage():
    return Stage(person("winch"), person())


def users(stage):
    """Who gets the dice of the winch, which needs development level 2."""
    return [who for who in stage.people if pool_for(stage.world, who, Skill.FORCE).size.gear]


def study(stage, who):
    return f"study/comprehend:{who}:{stage.item('winch')}"


@pytest.mark.parametrize("level", [2, 3])
def test_with_the_level_the_party_knows_an_artifact_and_uses_it_with_no_roll(stage, level):
    stage.world.ark.level = level
    assert users(stage) == stage.people
    assert stage.game.view.items()[0].name.key == "item-winch"
    assert not stage.offers("study/")


def test_below_the_level_it_shows_only_as_what_it_looks_like(stage):
    stage.world.ark.level = 1
    (thing,) = stage.game.view.items()
    assert (thing.name.key, thing.about.key) == ("look-winch", "about-look-winch")
    assert [fact.topic for fact in thing.facts] == ["unknown-artifact"]
    assert users(stage) == []


def test_an_unknown_artifact_is_found_under_its_looks():
    stage = Stage()
    stage.sector("e", terrain="vault")
    stage.play("walk/step:e", "explore")
    assert stage.last(ArtifactFound).item.key == "look-winch"
    assert "zone.artifact" in stage.cited(ArtifactFound)


def test_a_known_artifacts_power_works_with_no_roll():
    stage = Stage(person("tonic"))
    stage.lower(strength=1)
    stage.play(f"powers/use:{stage.item('tonic')}:{stage.hero}")
    assert (stage.now()[0], stage.events(PoolRolled)) == (2, [])
    assert stage.cited(ItemUsed) == {"zone.artifact"}


def test_a_comprehend_success_lets_that_survivor_alone_use_it(stage):
    stage.dice.successes(1)
    stage.play(study(stage, stage.hero))
    assert (stage.last(PoolRolled).skill, users(stage)) == ("comprehend", [stage.hero])
    assert "zone.comprehend" in stage.cited(PoolRolled) & stage.cited(Comprehended)


def test_each_survivor_gets_one_try_and_a_rest_gives_no_other(stage):
    stage.play(study(stage, stage.hero), "rest")
    assert stage.offers("study/") == [study(stage, stage.people[1])]
    assert (users(stage), stage.cited(Baffled)) == ([], {"zone.comprehend"})


def test_the_try_may_be_pushed():
    stage = Stage(person("winch"), pushes=True)
    stage.dice.push(attribute=[6])
    stage.play(study(stage, stage.hero), "push")
    assert users(stage) == [stage.hero]


def test_after_a_failure_the_arks_level_still_makes_it_usable(stage):
    stage.play(study(stage, stage.hero))
    stage.world.ark.level = 2
    assert stage.hero in users(stage)


def test_someone_who_failed_is_shown_how_during_a_rest(stage):
    stage.play(study(stage, stage.hero))
    stage.dice.successes(1)
    stage.play(study(stage, stage.people[1]), "walk/step:w")
    assert stage.hero not in users(stage)
    stage.play("rest")
    assert (users(stage), stage.cited(Taught)) == (stage.people, {"zone.teach"})


def test_outside_a_fight_a_tool_is_lent_by_whoever_carries_it():
    stage = Stage(person(), person())
    lever = create_item(stage.world, "lever", stage.people[1])
    assert pool_for(stage.world, stage.hero, Skill.FORCE).gear == lever
