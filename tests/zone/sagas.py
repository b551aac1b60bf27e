"""Stages a campaign with the game's own content: its trail, the party's past, and the exodus."""

import re

from attrs import evolve

from tests.zone.staging import Stage, person, shipped_content
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone.ark.hand_in import hand_in_options
from zero_year.zone.body.trauma import kill
from zero_year.zone.land import hunters
from zero_year.zone.land.outposts import found_outpost
from zero_year.zone.schema.enums import Cause, Cue, Supply
from zero_year.zone.state import traits
from zero_year.zone.state.activities import Delving, Expedition
from zero_year.zone.state.components import Need, Threat
from zero_year.zone.state.sectors import sector_name
from zero_year.zone.story import landmarks, needs

CONTENT = shipped_content()
SAGA = {
    "zone.rules": "campaign",
    "zone.hunters.chance": "0",
    "zone.campaign.trail_length": "5",
    "zone.growth.speaks": "0",
    "zone.growth.talents_a_stay": "1",
    "zone.roster.experience_a_level": "20",
    "zone.arc.second_act": "2",
    "zone.arc.third_act": "4",
    "zone.arc.homecoming": "1",
    "zone.arc.friend": "2",
    "zone.arc.must_get_through": "0.6",
    "zone.arc.lost_battle": "4",
    "zone.arc.kept_scrap": "3",
    "zone.arc.kept_bullets": "10",
    "zone.arc.stocked_days": "8",
}
TRAIL = {"wheel": (4, 4), "stair": (6, 4), "theatre": (8, 4), "ear": (10, 4), "gate": (12, 0)}
CLUES = {1: 0, 2: 2, 3: 4}  # that are home when each act begins
FAVOUR = {"any": 0, "friend": 2, "enemy": -2}


def scout(*gear, **levels):
    return evolve(person(*gear, **levels), role="scout")


def saga(*sheets, settings=None, **staging):
    """Two in camp, with full stores at home. The gate is due east, and the trail to the south."""
    settings = SAGA | (settings or {})
    stage = Stage(*sheets or [scout(), scout()], shipped=True, settings=settings, **staging)
    stage.lay_trail(**{key: out(stage, *at) for key, at in TRAIL.items()})
    stage.gate = stage.world.ark.trail[-1]
    stage.world.stores.update({Supply.FOOD: 100, Supply.WATER: 100, Supply.BULLETS: 100})
    return stage


def out(stage, east, south=0):
    """The sector so far from the Ark."""
    home = stage.world.sectors[stage.world.home]
    return stage.world.grid[home.x + east, home.y + south]


def walk_the_road(stage):
    """The party knows the straight way to the gate."""
    for east in range(1, TRAIL["gate"][0] + 1):
        sector = stage.world.sectors[out(stage, east)]
        sector.seen = sector.entered = sector.walked = True
    stage.world.index_sectors()


def bring_clues(stage, count):
    del stage.world.ark.trail[:count]


def finish_landmark(stage, sector):
    """The party takes a landmark's last step, and is back where it was."""
    world, camp = stage.world, stage.world.trek.sector
    placed = world.landmarks[sector]
    placed.step, placed.hidden = len(CONTENT.landmarks[placed.landmark].steps) - 1, False
    placed.plundered = True
    world.move_to(sector)
    world.begin(delving := Delving())
    landmarks.step_taken(world, delving)
    world.move_to(camp)


def come_home(stage):
    """End a trip on which the party has explored, up to the first question at the Ark."""
    stage.world.doing(Expedition).explored = 1
    stage.world.move_to(stage.world.home)
    stage.refresh()
    stage.go_home()


def open_the_gate(stage):
    """The trail is at its end, and the party is home to fetch the People."""
    walk_the_road(stage)
    stage.world.ark.trail.clear()
    stage.world.saga.gate = stage.gate
    stage.refresh()
    return stage


def scene_key(stage):
    return stage.game.question.details["scene"].key.removeprefix("scene-")


def answer_scene(stage):
    """Take the first way that needs no check and starts no fight."""
    for key, way in CONTENT.every_scene[scene_key(stage)].approaches.items():
        peaceful = all(effect.do != "battle" for effect in way.win)
        if peaceful and not way.check and f"approach:{key}" in stage.answers:
            return stage.play(f"approach:{key}")
    raise AssertionError(f"no sure way among {stage.answers}")


def assert_sayable(texts_in):
    """`texts_in` is given the voice of each language."""
    for language in LANGUAGES:
        for text in texts_in(voice_for(language)):
            assert text
            assert not re.search(r"[{}$]", text)
            assert language == "en" or not re.search("[A-Za-z]{2}", text.replace("survivor", ""))


def assert_scene_is_sayable(stage):
    """Its title, text and options, and each outcome that it can have."""
    (title, text), question, key = stage.game.view.scene(), stage.game.question, scene_key(stage)
    outcomes = [
        Name(f"scene-{key}-{name}-{how}", subject=text.subject)
        for name, way in CONTENT.every_scene[key].approaches.items()
        for how in (("won", "lost") if way.check else ("won",))
    ]
    assert_sayable(
        lambda voice: [
            *map(voice.name, [title, text, *outcomes]),
            voice.question(question),
            *map(voice.option, question.options),
            *filter(None, (voice.facts(option.forecast()) for option in question.options)),
        ]
    )


# What a party in camp can have done. Each returns what a scene about it should name.


def _outpost(stage):
    found_outpost(stage.world)
    return sector_name(stage.world, stage.world.trek.sector)


def _no_outpost(stage):
    return sector_name(stage.world, out(stage, 5))


def _lair(stage):
    lair = stage.sector("n", entered=True)
    stage.world.add(lair, Threat("ghoul", 2, in_the_way=False, seen=True))
    return sector_name(stage.world, lair)


def _hunter(stage):
    hunters.rouse(stage.world, "ghoul", 2, "driven")
    (hunter,) = stage.world.hunters.values()
    return hunters.hunter_name(hunter)


def _hunter_beaten(stage):
    name = _hunter(stage)
    hunters.dismiss(stage.world, next(iter(stage.world.hunters)), "beaten")
    return name


def _death(cause):
    def die(stage):
        who = stage.world.members[-1]
        kill(stage.world, who, cause)
        return name_of(stage.world, who)

    return die


def _wound(stage):
    traits.rewrite(stage.world, stage.people[1], "maimed")
    return name_of(stage.world, stage.people[1])


def _injury(stage):
    stage.world.survivors[stage.people[1]].injuries.append(next(iter(CONTENT.injuries)))
    return name_of(stage.world, stage.people[1])


def _need(*, met):
    def settle(stage):
        stage.world.ark.need = Need("mould")
        needs.settle_need(stage.world, met=met)
        stage.world.ark.need = None
        return named("need", "mould")

    return settle


def _landmark(stage):
    stage.lay_trail(baths=(baths := out(stage, 6, -1)))
    stage.world.ark.trail.remove(baths)
    finish_landmark(stage, baths)
    return sector_name(stage.world, baths)


def fork(stage):
    """Give the trail's next landmark another way, far to the north. Returns that one."""
    stage.lay_trail(post=(post := out(stage, 4, -4)))
    stage.world.ark.trail.remove(post)
    stage.world.saga.forks[stage.world.ark.trail[0]] = post
    return post


def _skipped(stage):
    post = fork(stage)
    finish_landmark(stage, stage.world.ark.trail[0])
    landmarks.follow_the_clue(stage.world)
    return sector_name(stage.world, post)


def _handed_in(stage):
    world = stage.world
    item = stage.pack("oil_can")
    (option,) = (one for one in hand_in_options(world) if one.ids == (item,))
    option.value()
    world.saga.unbuilt = 0
    return named("item", "oil_can")


def _kept(stage):
    stage.pack("oil_can")
    stage.world.ark.level = CONTENT.artifacts["oil_can"].level
    return named("item", "oil_can")


def _crossing(placement):
    def flood(stage):
        terrain = next(key for key, kind in CONTENT.terrains.items() if kind.placement == placement)
        column = stage.world.sectors[out(stage, 7)].x
        for sector in stage.world.sectors.values():
            if sector.x == column:
                sector.terrain = terrain
        stage.world.index_sectors()
        return sector_name(stage.world, out(stage, 7))

    return flood


def _lost_road(stage):
    stage.world.saga.lost_road = out(stage, 8)
    return sector_name(stage.world, out(stage, 8))


def _keeper(stage):
    stage.world.add(stage.gate, Threat("bailiff", 1, in_the_way=False, seen=True))
    return named("creature", "bailiff")


def _no_keeper(stage):
    camp = stage.world.trek.sector
    stage.world.move_to(stage.gate)
    found_outpost(stage.world)
    stage.world.move_to(camp)
    return named("creature", CONTENT.landmarks["gate"].keeper)


DEEDS = {
    Cue.OUTPOST: _outpost,
    Cue.NO_OUTPOST: _no_outpost,
    Cue.LAIR: _lair,
    Cue.HUNTER: _hunter,
    Cue.HUNTER_BEATEN: _hunter_beaten,
    Cue.GRAVE: _death(Cause.HAZARD),
    Cue.ABANDONED: _death(Cause.ABANDONED),
    Cue.WOUND: _wound,
    Cue.INJURY: _injury,
    Cue.NEED_MET: _need(met=True),
    Cue.NEED_MISSED: _need(met=False),
    Cue.LANDMARK: _landmark,
    Cue.SKIPPED: _skipped,
    Cue.HANDED_IN: _handed_in,
    Cue.KEPT: _kept,
    Cue.BRIDGE: _crossing("bridge"),
    Cue.FORD: _crossing("river"),
    Cue.LOST_ROAD: _lost_road,
    Cue.KEEPER: _keeper,
    Cue.NO_KEEPER: _no_keeper,
}


def meet_conditions(stage, scene):
    """Make a homecoming or a crisis fit. Returns what it should name."""
    story = stage.world.saga
    story.choices += scene.after[:1]
    story.works += filter(None, [scene.built])
    if scene.host:
        story.favour[scene.host] = FAVOUR[scene.feeling]
    bring_clues(stage, CLUES[scene.from_act])
    return DEEDS[scene.cue](stage) if scene.cue else None
