"""The game's own content: enough of it, all of it within reach, and all of it in both languages."""

import re
from functools import cache

import pytest
from attrs import evolve

from tests.zone.staging import Stage, mutant, shipped_content
from zero_year.campaigns.counts import counts
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.dice import Dice
from zero_year.engine.words import named
from zero_year.expedition.scenes import SceneEnded, open_scene
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone.ark.offers import goal_options, renew_offers
from zero_year.zone.schema.effects import Spend, Stock, Store
from zero_year.zone.schema.enums import Skill
from zero_year.zone.state.components import Landmark, Sector
from zero_year.zone.state.survivors import roll_sheet
from zero_year.zone.story.development import raise_level, works_at

CONTENT = shipped_content()
PROMISED = {
    "creatures": 40,
    "mutations": 20,
    "artifacts": 42,
    "scrap": 40,
    "scenes": 110,
    "landmarks": 12,
    "talents": 30,
    "traits": 12,
    "homecomings": 30,
    "starts": 4,
    "roles": 6,
    "goals": 6,
}
MESSAGES = {
    "creatures": ["creature", "about-creature"],
    "mutations": ["mutation", "about-mutation"],
    "items": ["item", "about-item"],
    "artifacts": ["look", "about-look"],
    "every_scene": ["scene", "about-scene"],
    "landmarks": ["landmark", "about-landmark", "clue"],
    "roles": ["role", "about-role"],
    "origins": ["origin", "about-origin"],
    "goals": ["fact-goal", "purpose-goal", "done-goal"],
    "works": ["work"],
    "talents": ["talent", "about-talent"],
    "traits": ["trait", "about-trait", "fate-trait"],
    "folk": ["person", "about-person"],
    "twists": ["twist"],
    "acts": ["act", "about-act"],
    "starts": ["start", "about-start"],
    "rungs": ["rung"],
}


@cache
def worlds():
    return [new_world(make_setup("zone", str(seed))) for seed in range(8)]


@cache
def ground():
    """Each terrain and distance from the Ark that the default maps have."""
    sectors = (sector for world in worlds() for sector in world.each(Sector).values())
    return {(sector.terrain, sector.distance) for sector in sectors if sector.distance}


def has_ground(kind):
    terrains, farthest = getattr(kind, "terrains", ()), getattr(kind, "to_distance", 99)
    return any(
        kind.from_distance <= distance <= farthest and (not terrains or terrain in terrains)
        for terrain, distance in ground()
    )


def approaches():
    return [each for scene in CONTENT.scenes.values() for each in scene.approaches.values()]


def named_by_effects(field):
    effects = [effect for each in approaches() for effect in each.price + each.win + each.lose]
    effects += [effect for landmark in CONTENT.landmarks.values() for effect in landmark.reward]
    return {getattr(effect, field, None) for effect in effects}


def assert_can_be_said(events=(), question=None):
    for language in LANGUAGES:
        voice = voice_for(language)
        texts = [voice.event(event) for event in events]
        if question:
            texts += [voice.question(question), *map(voice.option, question.options)]
            texts += [voice.facts(option.forecast()) for option in question.options]
        for text in texts:
            assert not re.search(r"[{}$]", text)
            assert language == "en" or not re.search("[A-Za-z]{2}", text.replace("survivor", ""))


@pytest.mark.parametrize("table", PROMISED)
def test_there_is_as_much_as_promised(table):
    assert counts(CONTENT)[table] >= PROMISED[table]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_has_its_messages(language):
    wanted = {
        f"{prefix}-{key}"
        for table, prefixes in MESSAGES.items()
        for key in getattr(CONTENT, table)
        for prefix in prefixes
    }
    assert wanted - set(voice_for(language).catalog.sources) == set()


def test_every_creature_can_be_met():
    wild = {key for key, kind in CONTENT.creatures.items() if kind.weight and has_ground(kind)}
    assert set(CONTENT.creatures) - wild - named_by_effects("creature") == set()


def test_every_artifact_and_piece_of_scrap_can_be_found():
    kinds = CONTENT.artifacts | CONTENT.scrap
    lying = {key for key, kind in kinds.items() if kind.found and has_ground(kind)}
    assert set(kinds) - lying - named_by_effects("item") == set()


def test_every_mutation_and_role_can_be_rolled():
    dice = Dice("sheets")
    sheets = [roll_sheet(CONTENT, dice) for _ in range(600)]
    assert {key for sheet in sheets for key in sheet.mutations} == set(CONTENT.mutations)
    assert {sheet.role for sheet in sheets} == set(CONTENT.roles)


def test_every_scene_can_come_by_chance_as_a_sequel_or_as_a_step():
    placed = {k for k, s in CONTENT.scenes.items() if s.when != "landmark" and has_ground(s)}
    reached = {k for k in placed if CONTENT.scenes[k].weight and not CONTENT.scenes[k].after_days}
    reached |= {step for landmark in CONTENT.landmarks.values() for step in landmark.steps}
    for _ in placed:
        ways = [each for key in reached for each in CONTENT.scenes[key].approaches.values()]
        reached |= placed & {way.sequel for way in ways}
        reached |= placed & {way.sequel_if_lost for way in ways if way.check}
    assert set(CONTENT.scenes) - reached == set()


def test_every_landmark_has_several_steps_and_stands_on_the_map():
    placed = {site.landmark for world in worlds() for site in world.each(Landmark).values()}
    assert placed == set(CONTENT.landmarks)
    assert all(len(landmark.steps) > 1 for landmark in CONTENT.landmarks.values())


def test_every_goal_can_be_offered_and_said():
    offered = set()
    for world in worlds():
        for _ in range(4):
            world.ark.offers = []
            renew_offers(world)
            offered |= {goal.kind for goal in world.ark.offers}
            for voice in map(voice_for, LANGUAGES):
                for option in goal_options(world):
                    assert voice.option(option) and voice.facts(option.forecast())
    of_expedition_files = {"planned_crossing", "planned_search"}
    assert offered == set(CONTENT.goals) - of_expedition_files - {"exodus"}  # it is set unasked


def test_by_table_rules_every_level_builds_its_usual_work():
    stage, last = Stage(shipped=True, at_home=True), max(w.level for w in CONTENT.works.values())
    for _ in range(last):
        raise_level(stage.world)
    built = [entry for entry in stage.game.chronicle if entry.topic == "built"]
    assert {entry.numbers["level"]: entry.names["work"][0].key for entry in built} == {
        level: f"work-{works_at(CONTENT, level)[0]}" for level in range(1, last + 1)
    }
    assert_can_be_said(stage.events(object))


def ready_for(approach):
    """A stage on which the approach is open."""
    needs = approach.needs
    sheet = mutant(*filter(None, [needs.mutation]), strength=8, **dict.fromkeys(Skill, 3))
    sheet = evolve(sheet, origin=needs.origin or "mutant", role="scout", trait=needs.trait)
    stage = Stage(evolve(sheet, talents=(needs.talent,) if needs.talent else ()), shipped=True)
    world = stage.world
    world.ark.level = 100  # every artifact is understood
    world.saga.works += filter(None, [needs.work])
    world.saga.favour[needs.friend] = world.house.arc.friend
    if needs.mutation:
        stage.mutant().points = 1
    for item in needs.items[:1]:
        stage.pack(item)
    for cost in approach.price:
        if isinstance(cost, Stock | Store):
            (world.supplies if isinstance(cost, Stock) else world.stores)[cost.supply] = 50
        elif isinstance(cost, Spend):
            for _ in range(cost.amount):
                stage.pack("medicine" if cost.loot == "medicine" else next(iter(CONTENT.scrap)))
    return stage


@pytest.mark.parametrize("scene", CONTENT.every_scene)
def test_every_approach_plays_won_and_lost_in_both_languages(scene):
    for key, approach in CONTENT.every_scene[scene].approaches.items():
        assert approach.check or not (approach.lose or approach.sequel_if_lost), key
        for won in (True, False) if approach.check else (True,):
            stage = ready_for(approach)
            stage.dice.successes(int(won))
            open_scene(stage.world, scene, named("creature", "ghoul"))
            assert_can_be_said(question=stage.game.question)
            if not stage.events(SceneEnded):  # the only open approach is taken unasked
                stage.play(f"approach:{key}")
            ended = stage.events(SceneEnded)[0]
            assert ended.outcome.key == f"scene-{scene}-{key}-{'won' if won else 'lost'}"
            assert_can_be_said(stage.events(object), stage.game.question)


@pytest.mark.parametrize("landmark", CONTENT.landmarks)
def test_every_landmark_can_be_played_to_its_end(landmark):
    stage = Stage(*[evolve(mutant(strength=12), role="scout")] * 2, shipped=True, fair=True)
    stage.world.ark.level = 100
    stage.lay_trail(**{landmark: stage.sector(explored=True)})
    for _ in range(200):
        if stage.game.question:
            assert_can_be_said([record.event for record in stage.game.news], stage.game.question)
            stage.play(stage.answers[0])
    assert stage.game.ending == "won"
    assert_can_be_said(stage.events(object))
