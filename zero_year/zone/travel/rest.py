"""Resting, in the Zone or at home."""

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.words import Fact
from zero_year.expedition.adventure import staging_of
from zero_year.expedition.trip_events import RestBegan
from zero_year.zone import abilities
from zero_year.zone.body.recovery import any_suffering, relieve
from zero_year.zone.body.time import pass_time
from zero_year.zone.checks import perks
from zero_year.zone.land import threats
from zero_year.zone.schema.enums import Condition
from zero_year.zone.state.activities import Rest
from zero_year.zone.state.sectors import look_around
from zero_year.zone.state.world import Zone
from zero_year.zone.story import scenes
from zero_year.zone.story.remarks import remark
from zero_year.zone.survival.artifacts import teach
from zero_year.zone.survival.forecast import price_of
from zero_year.zone.survival.weather import by_the_fire
from zero_year.zone.travel.staged import leave_the_camp

EVENING = 3 * HOUR  # before dusk, from which the party is offered the night's sleep


def _visit_chance(world: Zone) -> float:
    chance = threats.danger(world, world.here) * world.house.threats.camp_share
    return perks.CAMP_RISK(world, chance)


def rest_option(world: Zone, verb: str, seconds: int) -> Option[Deed]:
    forecast = partial(_forecast, world, seconds)
    return Option(verb, partial(_lie_down, world, seconds), forecast=forecast, seconds=seconds)


def sleep_options(world: Zone) -> Iterator[Option[Deed]]:
    if not is_camp_due(world) and (world.is_night() or world.until_light_turns() <= EVENING):
        yield rest_option(world, "sleep", world.clock.until_hour(world.house.travel.dawn_hour))


def is_camp_due(world: Zone) -> bool:
    """Whether the party has come through a sector where an expedition file has it sleep."""
    return staging_of(world, world.trek.sector).camp and world.here.walked


def camp_options(world: Zone) -> Iterator[Option[Deed]]:
    if is_camp_due(world):
        seconds = world.clock.until_hour(world.house.travel.dawn_hour)

        def camp() -> None:
            leave_the_camp(world)
            _lie_down(world, seconds)

        yield Option("sleep", camp, forecast=partial(_forecast, world, seconds), seconds=seconds)


def rest_options(world: Zone) -> Iterator[Option[Deed]]:
    yield rest_option(world, "rest", world.house.wellbeing.rest_hours * HOUR)


def rest_price(world: Zone, seconds: int) -> Iterator[Fact]:
    return price_of(world, [(world.here, seconds)], resting=True, fire=world.has_shelter)


def _forecast(world: Zone, seconds: int) -> Iterator[Fact]:
    yield from rest_price(world, seconds)
    if world.trek.rested + seconds < world.house.wellbeing.rest_hours * HOUR:
        yield Fact("too-short")
    if world.trek.away:
        yield Fact("threat", chance=_visit_chance(world), night=False)


def _lie_down(world: Zone, seconds: int) -> None:
    rest = Rest(seconds)
    if world.dice.chance(_visit_chance(world), threats.RULE):
        rest.visited_at = world.dice.between(1, seconds, threats.RULE)
    world.emit(RestBegan(seconds), "zone.recovery")
    world.begin(rest)


def keep_resting(world: Zone, rest: Rest) -> Action[None] | None:
    if rest.left == rest.visited_at:
        rest.visited_at = None
        return threats.meet_wanderers(world, nocturnal=world.is_night())
    if not rest.left:
        return _get_up(world, rest)
    if any_suffering(world) and by_the_fire(world):
        relieve(world, world.members, Condition.COLD)
    seconds = pass_time(world, rest.left - (rest.visited_at or 0), resting=True)
    rest.left -= seconds
    rest.long_enough |= world.trek.rested < seconds  # the count has begun again
    return None


def _get_up(world: Zone, rest: Rest) -> Action[None]:
    world.finish(rest)
    look_around(world)
    teach(world)
    if rest.long_enough:
        yield from abilities.after_a_rest(world)
    if world.trek.away:
        remark(world, "camp")
    scenes.chance_upon(world, world.house.scenes.camp, "camp")
