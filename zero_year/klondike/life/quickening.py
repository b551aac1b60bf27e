"""What the Heart does when the Lodestar is lifted: all of it wakes, and the surge comes on."""

from zero_year.engine.clock import ROUND
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Tale
from zero_year.engine.stored import stored
from zero_year.klondike.life.noise import rouse
from zero_year.klondike.life.surge import rounds_left
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted


@stored("heart_quickened")
class HeartQuickened(Alarm, Tale):
    rounds: int


def rounds_after_lifting(world: Klondike, thing: Entity) -> int | None:
    """The most that would be left before the surge, if lifting this wakes the Heart."""
    life, is_heart = world.life, world.content.sites[world.here.site].heart
    wakes = life and is_heart and not life.quickened and world.in_campaign
    if wakes and thing in world.items and is_wanted(world, thing):
        return world.house.living.heart_rounds
    return None


def quicken(world: Klondike, thing: Entity) -> None:
    life, most = world.life, rounds_after_lifting(world, thing)
    if life and most is not None and (left := rounds_left(world)) is not None:
        life.quickened = True
        # The lifting has a round of its own.
        life.surge_at = world.clock.now + min(left, most + 1) * ROUND
        world.emit(HeartQuickened(max(0, min(left - 1, most))), "klondike.heart")
        for who, _, beast in site_index(world).beasts:
            if not beast.baited and not beast.dazed:
                rouse(world, who)
