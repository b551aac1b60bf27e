"""Load. It never slows the crew, but it is a penalty on physical checks."""

from math import ceil

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.klondike.schema.enums import Stat
from zero_year.klondike.state.activities import Inside, Walk
from zero_year.klondike.state.gear import kind_of, worn
from zero_year.klondike.state.world import Klondike

HEAVY_LOAD, MOST_LOAD = 1.5, 2  # times Strength


def kg_of(world: Klondike, holder: Entity) -> float:
    return world.kits[holder].kg


def pack_kg(world: Klondike) -> float:
    kinds, grams = world.content.supplies, 0
    for key, count in world.stock.items():
        grams += kinds[key].grams * count
    return world.kits[world.party].kg + grams / 1000


def _strength(world: Klondike, who: Entity) -> int:
    return world.vitals[who].full[Stat.STRENGTH]


def burden(world: Klondike, who: Entity) -> float:
    """The kilograms on someone: their own gear and, outside a site, a share of the pack."""
    own = kg_of(world, who)
    if who in world.spots or who in world.unconscious or who not in world.members:
        return own
    kg, strength, kits, vitals = pack_kg(world), 0, world.kits, world.vitals
    # Whoever's own gear is already more than a fair share takes none of the pack.
    bearers = [(kits[one].kg, vitals[one].full[Stat.STRENGTH]) for one in world.standing]
    for _, gear, more in sorted([(gear / more, gear, more) for gear, more in bearers]):
        if strength and gear * strength > kg * more + 1e-9:
            break
        kg, strength = kg + gear, strength + more
    return max(own, kg / strength * _strength(world, who))


def as_load(world: Klondike, kg: float) -> int:
    rules = world.house.body
    load = ceil(kg / rules.kg_a_load - 1e-7)  # a share of the pack may be off in its last digit
    return max(load, rules.least_load)


def load_of(world: Klondike, who: Entity) -> int:
    return as_load(world, burden(world, who))


def penalty_at(world: Klondike, who: Entity, load: int) -> int:
    strength = _strength(world, who)
    return -2 if load > HEAVY_LOAD * strength else -1 if load > strength else 0


def most_kg(world: Klondike, who: Entity) -> int:
    return MOST_LOAD * world.vitals[who].full[Stat.STRENGTH] * world.house.body.kg_a_load


def can_wear(world: Klondike, who: Entity, item: Entity) -> bool:
    """Whether someone could carry an item, in place of whatever they have in its slot."""
    kind = kind_of(world, item)
    displaced = worn(world, who, kind.slot) if kind.slot != "belt" else []
    shed = sum(kind_of(world, other).kg for other in displaced)
    return kg_of(world, who) - shed + kind.kg <= most_kg(world, who)


def spare_kg(world: Klondike) -> float:
    """How much more the crew could carry between them."""
    room = -pack_kg(world)
    for who in world.standing:
        room += most_kg(world, who) - world.kits[who].kg
    return round(room * 1000) / 1000


def load_fact(world: Klondike, who: Entity, kg: float) -> Fact:
    load = as_load(world, kg)
    return Fact("load", load=load, penalty=penalty_at(world, who, load))


def is_dragging(world: Klondike, who: Entity) -> bool:
    if inside := world.doing(Inside):
        return inside.who == who and inside.dragging is not None
    if not world.doing(Walk) or world.fighters:
        return False
    strongest = sorted(world.standing, key=lambda other: -_strength(world, other))
    return who in strongest[: len(world.fallen)]


def can_move(world: Klondike) -> bool:
    standing = len(world.standing)
    return standing > 0 and len(world.fallen) <= standing and spare_kg(world) >= 0


def kg_over(world: Klondike) -> int:
    return max(0, ceil(-spare_kg(world)))
