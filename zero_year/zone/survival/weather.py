"""The weather, and the cold that comes with some of it."""

from functools import lru_cache

from zero_year.engine.choices import Action
from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Weights
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.zone.body.recovery import afflict, any_suffering, relieve
from zero_year.zone.checks.pool import party_pools
from zero_year.zone.checks.skill_check import brings, group_check
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Condition, Skill
from zero_year.zone.state.activities import Chill, Rest, Timed, WeatherTurns
from zero_year.zone.state.gear import bonuses_of
from zero_year.zone.state.world import Zone


@stored("weather_changed")
class WeatherChanged(Event):
    weather: Name


@stored("cold_bites")
class ColdBites(Event):
    pass


@lru_cache(maxsize=64)
def _weights(content: Content, act: str) -> Weights[str]:
    usual = {key: weather.weight for key, weather in content.weather.items()}
    return Weights((content.acts[act].weather if act else None) or usual)


def turn_weather(world: Zone, due: WeatherTurns) -> None:
    hours = world.house.travel.weather_hours
    world.clock.schedule(world.dice.between(hours // 2, hours * 3 // 2, "zone.weather") * HOUR, due)
    weather = world.dice.draw(_weights(world.content, world.saga.act), "zone.weather")
    if weather != world.sky.weather:
        world.sky.weather = weather
        if world.trek.away:
            world.emit(WeatherChanged(named("weather", weather)))
    if world.weather.cold:
        expect_chill(world)
    elif any_suffering(world):
        relieve(world, world.members, Condition.COLD)


def expect_chill(world: Zone) -> None:
    """Schedule the next check against the cold. They keep to fixed hours, while it is cold."""
    clock, period = world.clock, world.house.wellbeing.cold_check_hours * HOUR
    if not clock.expects(Chill):
        clock.schedule(period - clock.now % period, Chill())


def by_the_fire(world: Zone) -> bool:
    return world.has_shelter and isinstance(world.doing(Timed), Rest)


def is_warm(world: Zone, who: Entity) -> bool:
    return any(bonuses.warm for _, bonuses in bonuses_of(world, who))


def chill(world: Zone, due: Chill) -> Action[None]:
    if not world.weather.cold:
        return
    world.clock.schedule(world.house.wellbeing.cold_check_hours * HOUR, due)
    if not world.trek.away or by_the_fire(world):
        return
    warm = [who for who in world.members if is_warm(world, who)]
    relieve(world, warm, Condition.COLD)
    if pools := [pool for pool in party_pools(world, Skill.ENDURE) if pool.who not in warm]:
        world.emit(ColdBites(), "zone.cold")
        failed = yield from group_check(world, pools, "zone.cold", failure=brings("cold"))
        afflict(world, failed, Condition.COLD)
