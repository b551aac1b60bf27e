"""What the lab reads off a Zone game."""

from zero_year.engine.events import Record
from zero_year.pacing.meter import Run
from zero_year.zone.activities import Gait, Leg, Rest
from zero_year.zone.checks import PoolPushed, Thrown
from zero_year.zone.finds import ArtifactFound, ScrapFound
from zero_year.zone.legs import Crossed, Explored
from zero_year.zone.rot import RotGained, RotProtectionRolled
from zero_year.zone.schema.content import Content
from zero_year.zone.terms import Cause
from zero_year.zone.trauma import Died, TraumaSuffered
from zero_year.zone.view import ZoneView


def doing(activity: object) -> str:
    if isinstance(activity, Leg):
        return "exploring" if activity.gait is Gait.EXPLORE else "travelling"
    return "resting" if isinstance(activity, Rest) else "other"


def count(run: Run, record: Record) -> None:
    match record.event:
        case Thrown():
            run.counts["check"] += 1
            run.pushes += isinstance(record.event, PoolPushed)
        case Crossed() | Explored():
            run.counts["sector"] += 1
        case RotGained() | RotProtectionRolled():
            run.counts["rot_roll"] += 1
        case TraumaSuffered(who=who, cause=cause, amount=amount):
            run.push_trauma += amount * (cause is Cause.PUSH)
            run.hurt_by[who] = cause.value
        case Died(who=who, cause=cause):
            run.died(who, cause.value)
        case ArtifactFound():
            run.found += 1
        case ScrapFound(scrap=scrap):
            run.found += len(scrap)


def is_well(view: ZoneView) -> bool:
    return all(
        member.now == member.full and not member.rot and not member.injured
        for member in view.members()
    )


def daily(content: Content) -> tuple[int, dict[str, int]]:
    return content.house.wellbeing.meal_hour, {"food": 1, "water": 1}
