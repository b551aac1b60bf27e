"""Every set piece can be robbed unhurt in at least two ways, with what can be found or bought."""

import pytest

from tests.klondike.staging import CAMPAIGN, Stage, person, shipped_content
from zero_year.engine.choices import Menu
from zero_year.engine.dice import Dice
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.building.living import Builder
from zero_year.klondike.building.sketch import Plot, Sketch
from zero_year.klondike.schema.set_pieces import HEIGHT, WIDTH
from zero_year.pacing.klondike.visiting import HARMFUL, HARMS

PIECES = shipped_content().set_pieces
LOBBY = 5


def staged(key, seed):
    """An able prospector, with a sledge, a mask and a sensible kit, a few steps from the piece."""
    hero = person(
        "sledge",
        "respirator",
        "work_jacket",
        "rope",
        strength=10,
        endurance=9,
        athletics=2,
        stealth=3,
    )
    stage = Stage(hero, settings=CAMPAIGN, seed=seed, shipped=True)
    stage.stock(bolt=10, flare=2, litre=6, tins=3)
    world = stage.world
    world.here.site, world.here.depth = "quarry", 2
    sketch = Sketch(Dice(f"{key} {seed}"), LOBBY + WIDTH, HEIGHT)
    sketch.fill(1, 1, LOBBY - 1, HEIGHT - 2)
    builder = Builder(world, sketch)
    builder.stamp(PIECES[key], Plot(LOBBY, 0, faces_west=True))
    plan = builder.finish()
    stage.put_inside(plan.exit)
    return stage, world.life.glints[0]


def options(stage):
    for option in stage.game.question.options:
        if option.verb in ("elsewhere", "throws"):
            yield from option.contents()
        elif not isinstance(option, Menu):
            yield option


def is_junk(option):
    return option.facts.get("find", {}).get("sort") == "junk"


def tool_of(option):
    """What an option spends or relies on. Plain walking has no name."""
    facts = option.facts
    if HARMS & facts.keys() or "burns" in facts or "own-fire" in facts:
        return None
    if option.verb == "throw":
        missile = option.ids[0] if option.ids[0].isalpha() else "block"  # or the prize
        useless = (HARMFUL - {"ruins"}) & facts.keys()
        return None if useless else f"{missile} {option.details['how']}"
    if option.verb == "dare":
        return option.details["how"]
    if option.verb == "fetch" and is_junk(option):
        return "ballast"
    return {"risk": "jump"}.get(option.verb, option.verb)


AGAIN = ("watch", "sound", "smash", "jump", "water", "gas", "creature", "block over")
ANYWHERE = ("throw", "watch", "risk", "smash", "wedge")


def choose(stage, aim, tools, used):
    """The next tool that has not been used, or else a plain walk, or else a tool once more."""
    mine = (
        o for o in options(stage) if o.verb in ANYWHERE or (o.ids or (0,))[0] == aim or is_junk(o)
    )
    by_tool = {tool_of(option): option for option in reversed(list(mine))}
    unused = [tool for tool in tools if tool not in used]
    again = [tool for tool in tools if tool in AGAIN and used.count(tool) < 6]
    for tool in (*unused[:1], "fetch", "go_out", "seek", *again, "skirt"):
        if tool in by_tool and used.count(tool) < 8:
            used.append(tool)
            return by_tool[tool]
    return None


def rob(key, tools, seed):
    """Bring the prize out with these tools alone. Returns whether each was used, and none hurt."""
    stage, prize = staged(key, seed)
    world, used = stage.world, []
    if "late" in tools:
        world.life.round, used = 100, ["late"]
    patience = (
        12 if {"flare at", "wedge", "bolt past", "bolt trap", "food past"} & set(tools) else 0
    )
    while stage.topic == "visit" and prize in world.items:
        option = choose(stage, prize if prize in world.spots else 0, tools, used)
        if option is None and not patience:
            return False
        patience -= option is None
        stage.game.take(option or stage.game.question.find("stand_still"))
    robbed = prize in world.items and prize not in world.spots and stage.topic == "place"
    return robbed and not stage.events(DamageTaken) and set(tools) <= set(used)


FEED = "ballast + block at"
SOLUTIONS = {
    "fume_cupboard": ["gas", "flare at"],
    "airing_room": ["wedge", "gas", "flare at"],
    "powder_store": ["wedge", "gas"],
    "turnstile": ["watch", FEED],
    "two_shifts": ["watch", "water"],
    "live_floor": ["watch", "smash"],
    "sump": ["water", "block over"],
    "rotten_gallery": ["jump", "block over"],
    "long_jump": ["jump", "creature"],
    "drain": ["ballast", FEED],
    "weighbridge": ["", "block over"],
    "reading_room": ["bolt past", FEED],
    "short_fuse": ["smash", "flare at"],
    "kennel": ["creature", "food past"],
    "trapdoor_den": ["creature", "bolt past", "food past"],
    "bad_neighbours": ["creature", "bolt past", "food past"],
    "fairy_ring": ["sound", "jump"],
    "chequerboard": ["sound", "water at"],
    "beat": ["watch", FEED],
    "night_corridor": ["watch", "water", FEED],
    "arrears": ["", f"late + {FEED}"],
    "furnace_door": ["watch", "water at"],
    "stores": ["smash", "flare at"],
    "hot_cell": ["watch", "gas", "flare at"],
}


@pytest.mark.parametrize("key", PIECES)
def test_a_set_piece_has_more_than_one_solution_and_a_plain_walk_is_seldom_one(key):
    ways = [way.split(" + ") if way else [] for way in SOLUTIONS[key]]
    assert len(ways) >= 2
    assert [tools for tools in ways if not any(rob(key, tools, seed) for seed in "abc")] == []
    assert [] in ways or not rob(key, [], "a")
