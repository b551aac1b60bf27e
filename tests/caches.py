"""Whatever a world keeps worked out must equal the same thing worked out afresh."""

from zero_year.klondike.state import kit as klondike_kit
from zero_year.klondike.state.floor.plan import index_site
from zero_year.zone.state import kit as zone_kit
from zero_year.zone.state.world import Zone


def check_caches(world):
    is_zone = isinstance(world, Zone)
    make_kit = (zone_kit if is_zone else klondike_kit).make_kit
    for holder, kit in world.kits.items():
        if holder in world.inventories:  # the kit of a despawned creature is never read again
            assert kit == make_kit(world, holder), f"the kit of entity {holder} is stale"
    (_check_map if is_zone else _check_site)(world)


def _check_map(world):
    sectors, terrains = world.sectors, world.content.terrains
    assert world.here is sectors[world.trek.sector]
    hard = [entity for entity, sector in sectors.items() if terrains[sector.terrain].hard]
    assert [entity for entity, _ in world.hard_ground] == hard, "the list of hard ground is stale"
    entered = {entity for entity, sector in sectors.items() if sector.entered}
    assert set(world.seen_from) == entered, "the list of entered sectors is stale"


def _check_site(world):
    if cached := world.site_index:
        fresh = index_site(world, cached.plan)
        for part in (
            "floor",
            "walls",
            "doors",
            "gas",
            "signs",
            "signed",
            "beasts",
            "metals",
            "finds",
        ):
            assert getattr(cached, part) == getattr(fresh, part), f"the site's {part} is stale"
