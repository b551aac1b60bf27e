"""zone.development."""

from tests.zone.staging import Stage, person
from zero_year.zone.ark.hand_in import HandedIn
from zero_year.zone.story.development import ArtifactRecognised


def test_handing_an_artifact_in_raises_the_level_and_the_party_loses_it():
    stage = Stage(person("tonic"), at_home=True)
    stage.play(f"hand_in/hand_in_one:{stage.item('tonic')}")
    assert (stage.game.view.stores().level, stage.game.view.items()) == (1, [])
    assert not stage.offers("storehouse/")
    assert stage.cited(HandedIn) == {"zone.development"}


def test_reaching_an_artifacts_level_makes_it_known():
    stage = Stage(person("orb", "tonic", "winch"), at_home=True)
    stage.play(f"hand_in/hand_in_one:{stage.item('orb')}")
    assert not stage.events(ArtifactRecognised)
    stage.play(f"hand_in/hand_in_one:{stage.item('tonic')}")
    assert [thing.name.key for thing in stage.game.view.items()] == ["item-winch"]
    assert "zone.artifact" in stage.cited(ArtifactRecognised)


def test_only_artifacts_are_handed_in_and_only_at_the_ark():
    assert not Stage(person("jack", "bauble"), at_home=True).offers("hand_in")
    assert not Stage(person("orb")).offers("hand_in")
