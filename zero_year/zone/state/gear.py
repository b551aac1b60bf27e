"""What items are, who can use them, and who gets to wear or wield them."""

from collections.abc import Sequence

from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.items import carried, create_item, held_by, move_item
from zero_year.zone.schema.enums import ATTRIBUTE_OF, Skill
from zero_year.zone.schema.things import ItemKind
from zero_year.zone.state.kit import NamedBonuses, slot_of
from zero_year.zone.state.world import Zone


def kind_of(world: Zone, item: Entity) -> ItemKind:
    return world.content.items[world.items[item].kind]


def is_artifact(world: Zone, item: Entity) -> bool:
    return world.items[item].kind in world.content.artifacts


def is_scrap(world: Zone, item: Entity) -> bool:
    return world.items[item].kind in world.content.scrap


def is_medicine(world: Zone, item: Entity) -> bool:
    return world.items[item].kind == world.content.tables.medicine


def is_damaged(world: Zone, item: Entity) -> bool:
    state = world.items[item]
    return state.broken or state.wear > 0


def bonus_of(world: Zone, item: Entity) -> int:
    state = world.items[item]
    return world.content.items[state.kind].bonus - state.wear


def understands(world: Zone, who: Entity, kind: str) -> bool:
    artifact = world.content.artifacts.get(kind)
    if artifact is None or world.ark.level >= artifact.level:
        return True
    survivor = world.survivors.get(who)
    return survivor is not None and kind in survivor.understands


def is_known(world: Zone, kind: str) -> bool:
    """Whether anyone alive could say what the thing is."""
    artifact = world.content.artifacts.get(kind)
    if artifact is None or world.ark.level >= artifact.level:
        return True
    for who, survivor in world.survivors.items():
        if kind in survivor.understands and who not in world.dead:
            return True
    return False


def item_name(world: Zone, item: Entity) -> Name:
    kind = world.items[item].kind
    known = kind not in world.content.artifacts or is_known(world, kind)
    return named("item" if known else "look", kind)


def can_use(world: Zone, who: Entity, item: Entity) -> bool:
    state = world.items[item]
    plain = state.kind not in world.content.artifacts
    return not state.broken and (plain or understands(world, who, state.kind))


def at_hand(world: Zone) -> list[Entity]:
    """What the party carries and, at home, what lies in the storehouse."""
    return carried(world) + ([] if world.trek.away else held_by(world, world.storehouse))


def scrap_at_hand(world: Zone) -> list[Entity]:
    """With the least valuable first, since that is used up first."""
    pieces = (item for item in at_hand(world) if is_scrap(world, item))
    return sorted(pieces, key=lambda item: kind_of(world, item).price)


def artifacts_at_hand(world: Zone) -> list[Entity]:
    kits = world.kits
    items = kits[world.party].artifacts.copy()
    for who in world.members:
        items += kits[who].artifacts
    return items if world.trek.away else items + kits[world.storehouse].artifacts


def in_slot(world: Zone, who: Entity, slot: str | None) -> Entity | None:
    for item in held_by(world, who):
        if slot_of(kind_of(world, item)) == slot:
            return item
    return None


def own_bonuses(world: Zone, who: Entity) -> list[NamedBonuses]:
    """A survivor's bonuses from their origin, trait, talents, injuries and own gear."""
    content, survivor = world.content, world.survivors[who]
    bonuses = [(named("origin", survivor.origin), content.origins[survivor.origin].traits)]
    if survivor.trait:
        bonuses.append((named("trait", survivor.trait), content.traits[survivor.trait].bonuses))
    for key in survivor.talents:
        bonuses.append((named("talent", key), content.talents[key].bonuses))
    for key in survivor.injuries:
        bonuses.append((named("injury", key), content.injuries[key].traits))
    for item, given in world.kits[who].with_bonuses:
        if can_use(world, who, item):
            bonuses.append(given)
    return bonuses


def shared_bonuses(world: Zone, users: Sequence[Entity]) -> list[NamedBonuses]:
    """The bonuses of the whole party, and of the items in the pack that any of `users` can use."""
    bonuses = world.party_bonuses.copy()
    for item, given in world.kits[world.party].with_bonuses:
        for who in users:
            if can_use(world, who, item):
                bonuses.append(given)
                break
    return bonuses


def bonuses_of(world: Zone, who: Entity) -> list[NamedBonuses]:
    """Every lasting bonus and penalty on a survivor. Two of a kind in the pack count once."""
    if who not in world.survivors:
        return []
    bonuses = own_bonuses(world, who)
    for shared in shared_bonuses(world, [who]):
        if shared not in bonuses:
            bonuses.append(shared)
    return bonuses


def best_tool(world: Zone, who: Entity, skill: Skill) -> Entity | None:
    """The usable tool with the highest bonus, from the pack or, outside a fight, from anyone."""
    best = None
    for holder in (who, world.party, *(() if world.fighters else world.members)):
        for item in world.kits[holder].tools.get(skill, ()):
            better = best is None or bonus_of(world, item) > bonus_of(world, best)
            if better and can_use(world, who, item):
                best = item
    return best


def has_vehicle(world: Zone) -> bool:
    vehicles = world.kits[world.party].vehicles
    return bool(vehicles) and any(
        can_use(world, w, item) for item in vehicles for w in world.standing
    )


def give(world: Zone, item: Entity, who: Entity) -> Entity | None:
    """Hand an item to a member. What it replaces goes to the pack, and is returned."""
    replaced = in_slot(world, who, slot_of(kind_of(world, item)))
    if replaced is not None:
        move_item(world, replaced, world.party)
    move_item(world, item, who)
    return replaced


def share_out(world: Zone, item: Entity) -> None:
    """Put an item in the pack, or on the member whom it improves most."""
    move_item(world, item, world.party)
    slot = slot_of(kind_of(world, item))
    if slot is None:
        return
    taker, most = None, 0
    for who in world.members:
        gain = _worth(world, who, item) - _worth(world, who, in_slot(world, who, slot))
        if gain > most:
            taker, most = who, gain
    if taker and (replaced := give(world, item, taker)) is not None:
        share_out(world, replaced)


def issue(world: Zone, kind: str) -> Entity:
    """Create an item and share it out."""
    item = create_item(world, kind, world.party)
    share_out(world, item)
    return item


def _worth(world: Zone, who: Entity, item: Entity | None) -> int:
    if item is None or not can_use(world, who, item):
        return 0
    kind, body = kind_of(world, item), world.bodies[who]
    if kind.weapon:
        skill = kind.weapon.skill
        dice = body.full[ATTRIBUTE_OF[skill]] + body.skills.get(skill, 0)
        return dice * (2 * kind.weapon.damage + bonus_of(world, item))
    # Armor goes first to those who fight up close.
    front = 10 + body.skills.get(Skill.FIGHT, 0)
    return 1 + kind.traits.armor * front + kind.traits.rot_protection * 10
