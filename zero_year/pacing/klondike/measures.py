"""What the lab reads off a Klondike game."""

from zero_year.engine.clock import DAY
from zero_year.expedition.trip_events import Joined, LeftForDead, StraggledIn
from zero_year.klondike.body.damage import DamageTaken, PassedOut, Perished
from zero_year.klondike.body.fatigue import Fatigued
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.body.radiation import ArtifactGlows, Irradiated, RadiationStopped, band_of
from zero_year.klondike.camp.clinic import WEEK
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.schema.content import Content
from zero_year.klondike.site.entrance import CameOut, WentIn
from zero_year.klondike.state.activities import Errand, Inside, Roam, Sleep, Walk, WayIn
from zero_year.klondike.state.stock import GoodsChanged
from zero_year.klondike.survival.needs import LITRES_A_DAY, WentWithout
from zero_year.klondike.travel.journeys import Arrived, RouteRolled
from zero_year.klondike.travel.traps import TrapMet
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.pacing.measures import Measures
from zero_year.pacing.run import Run


def doing(activity: object) -> str:
    if isinstance(activity, (WayIn, Inside, Roam, Errand)):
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


def lost(content: Content, change: GoodsChanged) -> dict[str, int]:
    kind = content.supplies[change.supply.key.removeprefix("supply-")]
    return {kind.use: max(0, -change.amount)}


MEASURES = Measures[KlondikeView, Content](
    at_the_table={
        **dict.fromkeys((CheckRolled, RouteRolled), "check"),
        **dict.fromkeys((Irradiated, RadiationStopped), "rot"),
        Arrived: "crossing",
        TrapMet: "mishap",
        WentIn: "site",
        CameOut: "rooms",
        PassedOut: "fell",
        Perished: "died",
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
        WentWithout: lambda run, want: run.suffer(str(want.lack)),
        Fatigued: lambda run, _: run.suffer("fatigue"),
    },
    doing=doing,
    is_well=is_well,
    daily=daily,
    loss=GoodsChanged,
    lost=lost,
    stock=lambda view: {"food": (pack := view.pack()).portions, "water": pack.litres},
    depth=KlondikeView.depth_ahead,
    site=KlondikeView.site_extent,
    patients=lambda view: sum(bool(band_of(member.dose)) for member in view.members()),
    treatment_days=WEEK // DAY,
)
