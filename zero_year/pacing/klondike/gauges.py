"""What the lab reads off a Klondike game."""

from zero_year.engine.events import Record
from zero_year.klondike.activities import Inside, Roam, Sleep, Walk, WayIn
from zero_year.klondike.checks import CheckRolled
from zero_year.klondike.damage import DamageTaken, Perished
from zero_year.klondike.needs import LITRES_A_DAY
from zero_year.klondike.radiation import Irradiated, RadiationStopped
from zero_year.klondike.schema.content import Content
from zero_year.klondike.site.entrance import WentIn
from zero_year.klondike.travel import Arrived, RouteRolled
from zero_year.klondike.view import KlondikeView
from zero_year.pacing.meter import Run


def doing(activity: object) -> str:
    if isinstance(activity, WayIn | Inside | Roam):
        return "exploring"
    if isinstance(activity, Walk):
        return "travelling"
    return "resting" if isinstance(activity, Sleep) else "other"


def count(run: Run, record: Record) -> None:
    match record.event:
        case CheckRolled() | RouteRolled():
            run.counts["check"] += 1
        case Arrived():
            run.counts["sector"] += 1
        case WentIn():
            run.counts["site"] += 1
        case Irradiated() | RadiationStopped():
            run.counts["rot_roll"] += 1
        case DamageTaken(who=who, cause=cause, amount=amount) if amount:
            run.hurt_by[who] = cause.value
        case Perished(who=who, cause=cause):
            run.died(who, cause.value)


def is_well(view: KlondikeView) -> bool:
    """As well as rest can make them: locked damage takes the clinic."""
    return all(
        sum(m.full.values()) - sum(m.now.values()) <= sum(m.locked.values()) for m in view.members()
    )


def daily(content: Content) -> tuple[int, dict[str, int]]:
    return content.house.camp.start_hour, {"food": 1, "water": LITRES_A_DAY}
