"""What the lab reads off a Zone game."""

from zero_year.expedition.trip_events import Joined, LeftForDead
from zero_year.pacing.measures import Measures
from zero_year.pacing.run import Run
from zero_year.zone.body.recovery import ConditionBegan, Recovered
from zero_year.zone.body.rot import RotGained, RotProtectionRolled
from zero_year.zone.body.trauma import Broke, Died, TraumaHealed, TraumaSuffered
from zero_year.zone.checks.backlash import Warped
from zero_year.zone.checks.pool import PoolPushed, PoolRolled
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Cause, Supply
from zero_year.zone.state.activities import Gait, Rest, Walk
from zero_year.zone.state.load import SuppliesLost
from zero_year.zone.story.last_stand import Maimed
from zero_year.zone.survival.finds import ArtifactFound, ScrapFound
from zero_year.zone.travel.cross_and_explore import Crossed, Explored
from zero_year.zone.view.party_view import ZoneView


def doing(activity: object) -> str:
    if isinstance(activity, Walk):
        return "exploring" if activity.gait is Gait.EXPLORE else "travelling"
    return "resting" if isinstance(activity, Rest) else "other"


def _pushed(run: Run, _: PoolPushed) -> None:
    run.pushes += 1


def _suffered(run: Run, trauma: TraumaSuffered) -> None:
    if trauma.cause is Cause.PUSH:
        run.push_trauma += trauma.amount
    run.hurt_by[trauma.who] = str(trauma.cause)


def _found(run: Run, find: ArtifactFound | ScrapFound) -> None:
    run.found += len(find.scrap) if isinstance(find, ScrapFound) else 1


def is_well(view: ZoneView) -> bool:
    summary = view.summary()
    rested = not summary.alive or (summary.health == 1 and not summary.exposure)
    return rested and not any(member.injured for member in view.vitals())


def daily(content: Content) -> tuple[int, dict[str, int]]:
    return content.house.wellbeing.meal_hour, {"food": 1, "water": 1}


MEASURES = Measures[ZoneView, Content](
    at_the_table={
        PoolRolled: "check",
        PoolPushed: "push",
        Crossed: "crossing",
        Explored: "search",
        **dict.fromkeys((RotGained, RotProtectionRolled), "rot"),
        Broke: "fell",
        Died: "died",
    },
    together={"zone.hard_terrain", "zone.cold"},
    felt={
        TraumaSuffered,
        TraumaHealed,
        Recovered,
        Warped,
        Maimed,
        RotGained,
        Died,
        LeftForDead,
        Joined,
    },
    noted={
        PoolPushed: _pushed,
        TraumaSuffered: _suffered,
        ConditionBegan: lambda run, began: run.suffer(str(began.condition)),
        ArtifactFound: _found,
        ScrapFound: _found,
    },
    doing=doing,
    is_well=is_well,
    daily=daily,
    loss=SuppliesLost,
    lost=lambda _, loss: {str(loss.supply): loss.amount},
    stock=lambda view: {"food": view.supply(Supply.FOOD), "water": view.supply(Supply.WATER)},
    depth=lambda view: view.position[0],
)
