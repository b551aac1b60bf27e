"""What a fight settles in the game's own campaigns: the prize, the lair, a hunter, a search."""

from zero_year.engine.events import Setback
from zero_year.engine.stored import stored
from zero_year.expedition.components import Side
from zero_year.zone.land import hunters, outposts
from zero_year.zone.schema.enums import Loot, Shock
from zero_year.zone.state import positions, traits
from zero_year.zone.state.search import Exit, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story.experience import gain_experience
from zero_year.zone.survival.haul import lose_haul, pack_find

RULE = "zone.spoils"


@stored("prize_escaped")
class PrizeEscaped(Setback):
    loot: Loot
    amount: int


def after_winning(world: Zone) -> None:
    field = positions.battlefield(world)
    if field.prize and field.carried_off:
        world.emit(PrizeEscaped(field.prize.loot, field.prize.amount), RULE)
    elif field.prize:
        pack_find(world, field.prize)
    if field.hunter:
        hunters.dismiss(world, field.hunter, "beaten")
        gain_experience(world, world.members, 1)
        if world.standing:
            traits.shock(world, world.dice.pick(world.standing, RULE), Shock.TRIUMPHED)
    elif field.resident and (world.in_campaign or world.doing(Search) is not None):
        outposts.found_outpost(world)
        if layout := world.layouts.get(world.trek.sector):  # the fight has shaken the place
            layout.steps = world.house.search.nearest


def after_running(world: Zone) -> None:
    if hunter := positions.battlefield(world).hunter:
        world.hunters[hunter].count = len(positions.up(world, Side.FOES))
        hunters.shake_off(world, hunter)
    if search := world.doing(Search):
        lose_haul(world, search, "dropped")
        search.exit = Exit.BACK


def after_losing(world: Zone) -> None:
    if hunter := positions.battlefield(world).hunter:
        hunters.dismiss(world, hunter, "sated")
    if search := world.doing(Search):
        lose_haul(world, search, "taken")
        search.exit = Exit.ONWARD
