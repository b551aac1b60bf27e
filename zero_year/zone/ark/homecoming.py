"""Coming home."""

from zero_year.engine.choices import Action
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.expedition.items import held_by, move_item
from zero_year.zone import goals
from zero_year.zone.activities import Expedition, Homecoming
from zero_year.zone.ark.outfit import unpack
from zero_year.zone.ark.shower import offer_shower
from zero_year.zone.components import Goal, Mutant
from zero_year.zone.gear import is_scrap
from zero_year.zone.recovery import relieve
from zero_year.zone.terms import Condition
from zero_year.zone.trauma import save_life
from zero_year.zone.world import Zone


@stored("came_home")
class CameHome(Boon):
    achieved: bool
    seconds: int


def come_home(world: Zone, homecoming: Homecoming) -> Action[None]:
    expedition = world.doing(Expedition)
    assert expedition is not None
    world.finish(homecoming)
    world.finish(expedition)
    world.trek.away = False
    goal = world.find(world.party, Goal)
    achieved = goal is not None and goal.done
    world.emit(CameHome(achieved, world.clock.now - expedition.began), "zone.goal")
    for who in world.members:
        save_life(world, who)
        if mutant := world.find(who, Mutant):
            mutant.locked.clear()
    for condition in (Condition.THIRST, Condition.HUNGER, Condition.COLD):
        relieve(world, world.members, condition)
    for item in held_by(world, world.party):
        if is_scrap(world, item):
            move_item(world, item, world.storehouse)
    unpack(world)
    world.ark.packed, world.ark.discount = False, None
    yield from offer_shower(world)
    if achieved:
        world.remove(world.party, Goal)
        goals.set_goal(world)
