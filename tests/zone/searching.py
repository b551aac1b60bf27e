"""Stages a search in the game's own campaigns, with the spots and the danger that a test names."""

from tests.zone.staging import Stage, creature, person
from zero_year.zone.land.layout import new_spot
from zero_year.zone.state.components import Threat
from zero_year.zone.state.search import Layout, Search

CAMPAIGN = {
    "zone.rules": "campaign",
    "zone.hunters.chance": "0",
    "zone.hunters.hours_a_sector": "3",
    "zone.hunters.head_start_hours": "6",
    "zone.intents.chance": "1",
    "zone.intents.damage": "2",
    "zone.meetings.more_foes": "0",
    "zone.search.nearest": "2",
    "zone.search.farthest": "4",
    "zone.search.finds_a_die": "2",
    "zone.search.withdraw_minutes": "60",
}
CREATURES = {
    "thief": creature(weight=0, temper="thief", holds={"bullets": 5}),
    "ogre": creature(weight=0, temper="brute", attack={"damage": 1}),
    "hound": creature(weight=0, temper="predator"),
    "post": creature(weight=0, tactic="rooted"),
}


def campaign(*sheets, settings=None, creatures=None, **staging):
    settings, creatures = CAMPAIGN | (settings or {}), CREATURES | (creatures or {})
    return Stage(*sheets, settings=settings, creatures=creatures, **staging)


def lay_out(stage, *spots, danger=None, steps=4):
    """Fill the sector to the east. A creature that lives there has a lair, as the last spot."""
    world, east = stage.world, stage.sector("e")
    laid = [new_spot(world, key) for key in spots]
    if danger:
        world.add(east, Threat(danger, 1, in_the_way=False))
        laid.append(new_spot(world, "lair"))
        laid[-1].loot, laid[-1].amount = world.content.spots["crate"].loot, 9
    world.add(east, Layout(laid, steps))
    return east


def go_in(stage, *, scouted=True):
    stage.dice.successes(int(scouted))
    stage.play("step:e", "explore")
    return stage


def searching(*spots, danger=None, steps=4, scouted=True, sheet=None, **staging):
    """A party at the first turn of a search."""
    stage = campaign(sheet or person(scouting=1), **staging)
    lay_out(stage, *spots, danger=danger, steps=steps)
    return go_in(stage, scouted=scouted)


def make_noise(stage, steps):
    """The next spot brings the danger so much nearer."""
    stage.dice.set("zone.noise", *[1] * steps)


def haul(stage):
    return [(find.loot, find.amount) for find in stage.world.doing(Search).haul]
