"""The game's own spots, and the sectors that are laid out with them."""

from collections import Counter

from tests.zone.staging import Stage, shipped_content
from zero_year.zone.land.layout import lay_out_sector
from zero_year.zone.schema.enums import Loot
from zero_year.zone.state.components import Lead

RULES = {"zone.rules": "campaign", "zone.finds.gear": "0.3", "zone.finds.cache": "0.3"}


def ordinary():
    return {key: kind for key, kind in shipped_content().spots.items() if kind.weight}


def play_of(kind):
    """What a spot asks of the player, with its name, skill, loot and every number left out."""
    effects = [
        tuple((type(e), getattr(e, "amount", 1) > 0, getattr(e, "whom", "")) for e in effects)
        for effects in (kind.price, kind.win, kind.lose)
    ]
    flags = kind.check, kind.anyway, kind.tools, kind.opens, kind.shut
    return *map(bool, flags), kind.turns, kind.timing, kind.lies, *effects


def layouts(count):
    stage = Stage(
        shipped=True, fair=True, settings=RULES | {"zone.finds.artifact_per_sector": "0.1"}
    )
    for key, terrain in shipped_content().terrains.items():
        if terrain.placement != "home":
            stage.world.here.terrain = key
            for _ in range(count):
                yield key, lay_out_sector(stage.world)


def test_thirty_kinds_or_more_differ_in_more_than_name_skill_and_loot():
    plays = {}
    for key, kind in ordinary().items():
        assert plays.setdefault(play_of(kind), key) == key
    assert len(plays) >= 30


def test_every_kind_turns_up_and_every_sector_has_more_spots_than_turns():
    seen = Counter()
    for terrain, layout in layouts(60):
        kinds = [spot.kind for spot in layout.spots]
        assert 5 <= len(kinds) <= 7, terrain
        assert 2 <= layout.steps <= 4
        seen.update(kinds)
    assert set(seen) == set(ordinary())


def test_a_lead_keeps_its_promise_on_every_terrain():
    stage = Stage(shipped=True, fair=True, settings=RULES)
    world, content = stage.world, shipped_content()
    for key, terrain in content.terrains.items():
        for loot in {loot for lead in content.leads.values() for loot in lead.loot}:
            world.here.terrain = key
            world.add(world.trek.sector, Lead("smoke", Loot(loot)))
            found = [spot.loot for spot in lay_out_sector(world).spots]
            assert terrain.placement == "home" or loot in found, (key, loot)
