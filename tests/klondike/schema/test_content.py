"""The game's own content: enough of it, all of it within reach, and all of it in both languages."""

import re
from functools import cache

import pytest

from tests.klondike.staging import CAMPAIGN, Stage, giant, shipped_content
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.clock import DAY
from zero_year.expedition.scenes import SceneEnded, open_scene
from zero_year.klondike.camp.office import renew_offers
from zero_year.klondike.schema.effects import Goods
from zero_year.klondike.schema.enums import Barrier, Skill
from zero_year.klondike.state.components import Contract, Place
from zero_year.klondike.story.effects import apply_all, enter_distortion
from zero_year.klondike.story.rival import set_rival
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

CONTENT = shipped_content()
PROMISED = {
    "creatures": 24,
    "distortions": 18,
    "artifacts": 28,
    "scenes": 70,
    "sites": 6,
    "set_pieces": 24,
    "starts": 3,
}
MESSAGES = {
    "creatures": ["creature", "about-creature"],
    "distortions": ["distortion", "about-distortion"],
    "items": ["item", "about-item"],
    "scenes": ["scene", "about-scene"],
    "sites": ["site"],
    "traps": ["trap"],
    "supplies": ["supply"],
    "backgrounds": ["background"],
    "prospectors": ["name"],
    "faces": ["face", "about-face"],
    "knacks": ["knack", "about-knack"],
    "traits": ["trait", "about-trait"],
    "starts": ["start", "about-start"],
    "contracts": ["fact-contract", "purpose-contract"],
}


@cache
def worlds():
    return [new_world(make_setup("klondike", str(seed))) for seed in range(12)]


@cache
def places():
    return {(p.site, p.depth) for world in worlds() for p in world.each(Place).values()}


def is_within_reach(kind):
    return any(kind.from_depth <= depth <= getattr(kind, "to_depth", 99) for _, depth in places())


def named_by_scenes(field):
    ways = [way for scene in CONTENT.scenes.values() for way in scene.approaches.values()]
    return {getattr(e, field, None) for way in ways for e in way.price + way.win + way.lose}


def assert_can_be_said(stage):
    question = stage.game.question
    for language in LANGUAGES:
        voice = voice_for(language)
        texts = [voice.event(event) for event in stage.events(object)]
        texts += [voice.question(question), *map(voice.option, question.options)]
        texts += [voice.facts(option.forecast()) for option in question.options]
        for text in texts:
            assert not re.search(r"[{}$]", text)
            assert language == "en" or not re.search("[A-Za-z]{2}", text)


@pytest.mark.parametrize("table", PROMISED)
def test_there_is_as_much_as_promised(table):
    assert len(getattr(CONTENT, table)) >= PROMISED[table]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_has_its_messages(language):
    wanted = {
        f"{prefix}-{key}"
        for table, prefixes in MESSAGES.items()
        for key in getattr(CONTENT, table)
        for prefix in prefixes
    }
    wanted |= {f"spot-{number + 1}" for number in range(CONTENT.tables.place_names)}
    wanted |= {f"remark-{key}-{occasion}" for key in CONTENT.traits for occasion in ("in", "up")}
    moods = ("cold", "even", "warm")
    wanted |= {f"line-{key}-{mood}-{n}" for key in CONTENT.faces for mood in moods for n in (1, 2)}
    assert wanted - set(voice_for(language).catalog.sources) == set()


def test_every_creature_trap_and_find_can_turn_up():
    wild = {key for key, kind in CONTENT.creatures.items() if kind.weight and is_within_reach(kind)}
    assert set(CONTENT.creatures) - wild - named_by_scenes("creature") == set()
    assert all(map(is_within_reach, CONTENT.traps.values()))
    items = CONTENT.items.items()
    had = {key for key, kind in items if kind.sold or (kind.found and is_within_reach(kind))}
    wanted = {contract.item for contract in CONTENT.contracts.values()} | {CONTENT.tables.junk}
    assert set(CONTENT.items) - had - wanted - named_by_scenes("item") == set()


def test_every_site_and_contract_can_turn_up():
    assert {site for site, _ in places() if site} == set(CONTENT.sites)
    offered = set()
    for world in worlds():
        world.ledger.fulfilled = world.house.camp.contracts_for_key
        renew_offers(world)
        offered |= {offer.kind for offer in world.ledger.offers}
    assert offered == set(CONTENT.contracts)


@pytest.mark.parametrize("key", CONTENT.distortions)
def test_every_distortion_has_a_site_and_can_be_entered(key):
    kind = CONTENT.distortions[key]
    sites = [CONTENT.sites[site] for site, depth in places() if site and depth >= kind.from_depth]
    sites = [site for site in sites if not kind.gas or Barrier.GAS in site.barriers]
    assert (kind.weight or key == "heartbeat") and 2 <= kind.dice <= 4
    assert any(not site.elements or kind.element in site.elements for site in sites)
    stage = Stage(giant(), shipped=True)
    enter_distortion(stage.world, stage.hero, key)
    assert_can_be_said(stage)


@pytest.mark.parametrize("key", CONTENT.traps)
def test_every_trap_can_be_sprung(key):
    stage = Stage(giant(), shipped=True)
    apply_all(stage.world, CONTENT.traps[key].effects, stage.hero)
    assert_can_be_said(stage)


@pytest.mark.parametrize("key", CONTENT.creatures)
def test_every_creature_can_be_fought_to_an_end(key):
    stage = Stage(giant(melee=2), shipped=True)
    stage.dice.fair = True
    stage.fight(key)
    while stage.topic == "turn":
        stage.game.choose(stage.answers[0])
    assert_can_be_said(stage)


def test_every_scene_can_come_by_chance_or_as_a_sequel():
    placed = {key for key, scene in CONTENT.scenes.items() if is_within_reach(scene)}
    reached = {k for k in placed if CONTENT.scenes[k].weight and not CONTENT.scenes[k].after_days}
    for _ in placed:
        ways = [way for key in reached for way in CONTENT.scenes[key].approaches.values()]
        reached |= placed & {way.sequel for way in ways}
        reached |= placed & {way.sequel_if_lost for way in ways if way.check or way.stat}
    assert set(CONTENT.scenes) - reached == set()


def test_nothing_is_met_in_camp():
    at_home = (scene for scene in CONTENT.scenes.values() if scene.when == "home")
    ways = [way for scene in at_home for way in scene.approaches.values()]
    assert len(ways) > 20
    assert not [e for way in ways for e in way.price + way.win + way.lose if e.do == "meet"]


def ready_for(approach, when):
    """A stage on which the approach is open, and the dice decide its check."""
    sheet = giant(strength=8, dexterity=8, endurance=8, **dict.fromkeys(map(str, Skill), 0))
    background = approach.needs.background or next(iter(CONTENT.backgrounds))
    needs = {"trait": approach.needs.trait, "knacks": approach.needs.knack}
    sheet |= {"background": background} | {key: it for key, it in needs.items() if it}
    stage = Stage(sheet, shipped=True, settings=CAMPAIGN, at_home=when == "home")
    if when == "rival":
        set_rival(
            stage.world,
            stage.world.add(stage.world.party, Contract("bearings", stage.far, 100)),
            DAY,
        )
    for item in approach.needs.items[:1]:
        stage.pack(item)
    stage.stock(**{e.supply: abs(e.amount) for e in approach.price if isinstance(e, Goods)})
    return stage


@pytest.mark.parametrize("scene", CONTENT.scenes)
def test_every_approach_plays_won_and_lost_in_both_languages(scene):
    for key, approach in CONTENT.scenes[scene].approaches.items():
        checked = approach.check or approach.stat
        assert checked or not (approach.lose or approach.sequel_if_lost), key
        for won in (True, False) if checked else (True,):
            stage = ready_for(approach, CONTENT.scenes[scene].when)
            stage.checks((6, 6) if won else (1, 1))
            open_scene(stage.world, scene)
            assert_can_be_said(stage)
            if not stage.events(SceneEnded):  # the only open approach is taken unasked
                stage.play(f"approach:{key}")
            ended = stage.events(SceneEnded)[0]
            assert ended.outcome.key == f"scene-{scene}-{key}-{'won' if won else 'lost'}"
            assert_can_be_said(stage)
