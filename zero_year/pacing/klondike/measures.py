"""What the lab reads off a Klondike game."""

from zero_year.expedition.trip_events import Joined, LeftForDead, StraggledIn
from zero_year.klondike.body.damage import DamageTaken, Perished
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.body.radiation import ArtifactGlows, Irradiated, RadiationStopped
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.schema.content import Content
from zero_year.klondike.site.entrance import WentIn
from zero_year.klondike.state.activities import Inside, Roam, Sleep, Walk, WayIn
from zero_year.klondike.survival.needs import LITRES_A_DAY
from zero_year.klondike.travel.journeys import Arrived, RouteRolled
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.pacing.meter import Measures, Run


def doing(activity: object) -> str:
    if isinstance(activity, (WayIn, Inside, Roam)):
        return "exploring"
    if isinstance(activity, Walk):
        return "travelling"
    return "resting" if isinstance(activity, Sleep) else "other"


def _damaged(run: Run, damage: DamageTaken) -> None:
    if damage.amount:
        run.hurt_by[damage.who] = str(damage.cause)


def is_well(view: KlondikeView) -> bool:
    """As well as rest can make them: locked damage takes the clinic."""
    return view.summary().health == 1 or all(
        sum(m.full.values()) - sum(m.now.values()) <= sum(m.locked.values()) for m in view.members()
    )


def daily(content: Content) -> tuple[int, dict[str, int]]:
    return content.house.camp.start_hour, {"food": 1, "water": LITRES_A_DAY}


MEASURES = Measures[KlondikeView, Content](
    at_the_table={
        **dict.fromkeys((CheckRolled, RouteRolled), "check"),
        **dict.fromkeys((Irradiated, RadiationStopped), "rot_roll"),
        Arrived: "sector",
        WentIn: "site",
    },
    felt={
        DamageTaken,
        Healed,
        Irradiated,
        ArtifactGlows,
        Perished,
        LeftForDead,
        Joined,
        StraggledIn,
    },
    noted={
        DamageTaken: _damaged,
        Perished: lambda run, death: run.died(death.who, str(death.cause)),
    },
    doing=doing,
    is_well=is_well,
    daily=daily,
)
