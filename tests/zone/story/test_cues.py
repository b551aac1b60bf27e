"""What a homecoming or a crisis finds in the party's past."""

import pytest
from attrs import evolve

from tests.zone.sagas import CONTENT, DEEDS, bring_clues, out, saga
from zero_year.zone.schema.enums import Cue
from zero_year.zone.state.components import Outpost, Threat
from zero_year.zone.story.cues import CUES, Past, Subject, subject_of

SCENES = CONTENT.homecomings | CONTENT.crises


def found(stage, cue):
    """What a cue finds for the wagons, on the straight road to the gate."""
    stage.world.saga.gate = stage.gate
    road = [out(stage, east) for east in range(1, 13)]
    return CUES[cue](stage.world, Past(stage.world.chronicle, road))


def test_every_cue_has_a_function_and_a_scene():
    assert set(CUES) == {scene.cue for scene in SCENES.values()} - {None} == set(Cue)


def test_every_earlier_choice_that_a_scene_waits_for_exists():
    choices = {f"{key}.{way}" for key, it in CONTENT.every_scene.items() for way in it.approaches}
    assert {choice for scene in SCENES.values() for choice in scene.after} <= choices


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_names_what_the_party_did(cue):
    stage = saga()
    name = DEEDS[cue](stage)
    assert found(stage, cue).name == name


def test_a_party_that_did_nothing_has_only_the_lack_of_an_outpost_to_answer_for():
    stage = saga()
    assert [cue for cue in Cue if found(stage, cue)] == [Cue.NO_OUTPOST]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Cue.OUTPOST, Cue.NO_OUTPOST),
        (Cue.HUNTER, Cue.HUNTER_BEATEN),
        (Cue.HUNTER_BEATEN, Cue.HUNTER),
        (Cue.GRAVE, Cue.ABANDONED),
        (Cue.ABANDONED, Cue.GRAVE),
        (Cue.WOUND, Cue.INJURY),
        (Cue.INJURY, Cue.WOUND),
        (Cue.NEED_MET, Cue.NEED_MISSED),
        (Cue.NEED_MISSED, Cue.NEED_MET),
        (Cue.LANDMARK, Cue.SKIPPED),
        (Cue.HANDED_IN, Cue.KEPT),
        (Cue.KEPT, Cue.HANDED_IN),
        (Cue.BRIDGE, Cue.FORD),
        (Cue.FORD, Cue.BRIDGE),
        (Cue.KEEPER, Cue.NO_KEEPER),
        (Cue.KEEPER, Cue.LAIR),
        (Cue.NO_KEEPER, Cue.KEEPER),
        (Cue.NO_KEEPER, Cue.OUTPOST),
    ],
)
def test_one_deed_is_not_taken_for_another(one, other):
    stage = saga()
    DEEDS[one](stage)
    assert found(stage, other) is None


@pytest.mark.parametrize(("aside", "counts"), [(2, True), (3, False)])
@pytest.mark.parametrize(
    ("cue", "thing"), [(Cue.OUTPOST, Outpost(0)), (Cue.LAIR, Threat("ghoul", 2, False, seen=True))]
)
def test_a_place_counts_within_two_sectors_of_the_road(cue, thing, aside, counts):
    stage = saga()
    stage.world.add(stage.sector(*"n" * aside, entered=True), thing)
    assert (found(stage, cue) is not None) == counts


@pytest.mark.parametrize(("seen", "entered"), [(True, False), (False, True)])
def test_a_lair_that_the_party_never_found_is_not_held_against_it(seen, entered):
    stage = saga()
    stage.world.add(stage.sector("n", entered=entered), Threat("ghoul", 2, False, seen=seen))
    assert found(stage, Cue.LAIR) is None


@pytest.mark.parametrize(
    ("cue", "foes"),
    [(Cue.LAIR, ("ghoul", 2)), (Cue.HUNTER, ("ghoul", 2)), (Cue.KEEPER, ("bailiff", 1))],
)
def test_what_was_left_alive_is_there_to_be_fought(cue, foes):
    stage = saga()
    DEEDS[cue](stage)
    subject = found(stage, cue)
    assert (subject.creature, subject.foes) == foes


@pytest.mark.parametrize(
    ("condition", "fits"),
    [
        ({"from_act": 2}, True),
        ({"from_act": 3}, False),
        ({"after": ("iron_mule.scrap", "iron_mule.post")}, True),
        ({"after": ("iron_mule.scrap",)}, False),
        ({"host": "pip", "feeling": "friend"}, True),
        ({"host": "pip", "feeling": "enemy"}, False),
        ({"host": "cinder", "feeling": "friend"}, False),
        ({"built": "garden"}, True),
        ({"built": "kennel"}, False),
        ({"unbuilt": "kennel"}, True),
        ({"unbuilt": "garden"}, False),
        ({"built": "garden", "from_act": 3}, False),
    ],
)
def test_a_scene_fits_only_if_all_of_its_conditions_hold(condition, fits):
    stage = saga()
    story = stage.world.saga
    story.choices, story.favour, story.works = ["iron_mule.post"], {"pip": 2}, ["garden"]
    bring_clues(stage, 2)
    scene = evolve(CONTENT.homecomings["tide_due"], **condition)
    assert subject_of(stage.world, scene, Past([])) == (Subject() if fits else None)
