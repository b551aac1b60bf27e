"""The first morning of a game."""

from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.game import Setup
from zero_year.engine.words import named
from zero_year.expedition.party import Party
from zero_year.zone import goals
from zero_year.zone.activities import AtHome, Chill, Mealtime, WeatherTurns
from zero_year.zone.components import Ark, Orders, Sky, Supplies, Trek
from zero_year.zone.gear import issue
from zero_year.zone.mapgen import generate_sectors
from zero_year.zone.survivors import spawn_survivor
from zero_year.zone.world import Zone


def found(world: Zone, dice: Dice, setup: Setup) -> None:
    content, house, clock = world.content, world.house, world.clock
    for sector in generate_sectors(content, dice):
        world.spawn(sector)
    world.spawn(Party(), Trek(world.home), Orders(), Supplies())
    world.spawn(Sky(next(iter(content.weather))))
    world.here.seen = world.here.entered = world.here.walked = world.here.explored = True
    world.here.rot_read = world.here.threat_known = True
    world.spawn(Ark(setup.seed, house.ark.level), Supplies())
    world.stores.update(content.tables.first_stores)
    for key, sheet in content.survivors.items():
        world.members.append(spawn_survivor(world, named("name", key), sheet))
    for kind in content.tables.first_gear:
        issue(world, kind)
    clock.now = house.ark.start_hour * HOUR
    clock.schedule(clock.until_hour(house.wellbeing.meal_hour), Mealtime())
    clock.schedule(house.travel.weather_hours * HOUR // 2, WeatherTurns())
    clock.schedule(house.wellbeing.cold_check_hours * HOUR, Chill())
    goals.set_goal(world)
    world.begin(AtHome())
