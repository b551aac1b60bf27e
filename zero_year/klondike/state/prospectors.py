"""Bringing a prospector into the world."""

from collections.abc import Iterable

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Identity
from zero_year.expedition.items import create_item
from zero_year.expedition.party import fresh_name
from zero_year.klondike.schema.beings import Sheet
from zero_year.klondike.schema.enums import Stat
from zero_year.klondike.state.components import Prospector, Vitals
from zero_year.klondike.state.gear import kind_of, put_on, room_in, worn
from zero_year.klondike.state.world import Klondike

RULE = "klondike.prospector"


def spawn_prospector(world: Klondike, name: Name, sheet: Sheet) -> Entity:
    """Make a prospector from a sheet. An unknown background is kept as the text it is."""
    known = world.content.backgrounds.get(sheet.background)
    stats = {stat: sheet.stats[stat] for stat in Stat}
    background = named("background", sheet.background) if known else Name(text=sheet.background)
    skills = sheet.skills or (known.skills if known else {})
    prospector = Prospector(background, dict(skills), trait=sheet.trait, knacks=[*sheet.knacks])
    return world.spawn(Identity(name), Vitals(stats, dict(stats)), prospector)


def roll_prospector(world: Klondike, dice: Dice) -> Entity:
    stats = {stat: sum(dice.roll(2, RULE)) for stat in Stat}
    sheet = Sheet(background=dice.pick(list(world.content.backgrounds), RULE), stats=stats)
    return spawn_prospector(world, fresh_name(world, dice), sheet)


def sign_on(world: Klondike, who: Entity, gear: Iterable[str] | None = None) -> None:
    """Add someone to the crew, with the gear of their background unless they bring their own."""
    if gear is None:
        gear = world.content.backgrounds[
            world.prospectors[who].background.key.removeprefix("background-")
        ].gear
    world.members.append(who)
    for kind in gear:
        item = create_item(world, kind, world.party)
        slot = kind_of(world, item).slot
        if slot != "none" and len(worn(world, who, slot)) < room_in(world, slot):
            put_on(world, item, who)
