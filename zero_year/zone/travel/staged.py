"""What an expedition file has waiting for a party that gets through a sector."""

from zero_year.expedition.adventure import Staging, got_through
from zero_year.zone.land.forks import branches
from zero_year.zone.state.load import settle_load
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.finds import find_item
from zero_year.zone.travel.turning_back import end_journey


def get_through(world: Zone, *, explored: bool) -> None:
    here = world.trek.sector
    if (staging := world.find(here, Staging)) is None:
        return
    got_through(world, here)
    if staging.finds and not staging.found and (explored or not world.stops[here].explore):
        staging.found = True
        for kind in staging.finds:
            find_item(world, kind)
        settle_load(world)
    if staging.camp or branches(world):
        end_journey(world)


def leave_the_camp(world: Zone) -> None:
    """Slept in or not, it is not offered again."""
    if staging := world.find(world.trek.sector, Staging):
        staging.camp = False
