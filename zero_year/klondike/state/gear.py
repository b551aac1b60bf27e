"""What items do for whoever has them, and who gets to wear or wield them."""

from collections.abc import Iterator

from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.items import create_item, move_item
from zero_year.klondike.schema.enums import UNSKILLED, Skill, Stat
from zero_year.klondike.schema.things import ArtifactKind, ItemKind, Traits, Weapon
from zero_year.klondike.state.components import InUse
from zero_year.klondike.state.world import Klondike


def kind_of(world: Klondike, item: Entity) -> ItemKind:
    return world.content.items[world.items[item].kind]


def item_name(world: Klondike, item: Entity) -> Name:
    return named("item", world.items[item].kind)


def worn(world: Klondike, who: Entity, slot: str | None = None) -> list[Entity]:
    """What a prospector has in use. Whatever they have picked up in a site is only carried."""
    items = world.kits[who].worn
    return [item for item in items if slot is None or slot == kind_of(world, item).slot]


def traits_of(world: Klondike, who: Entity) -> list[tuple[Name, Traits]]:
    """Every lasting bonus and penalty. All rules read them here, and two of a kind count once."""
    own, burdens = world.kits[who].traits, world.kits[world.party].burdens
    return own + burdens if burdens and who in world.prospectors else own


def total(world: Klondike, who: Entity, trait: str) -> int:
    """The sum of one field of `Traits`, over all that a prospector wears."""
    return sum([getattr(traits, trait) for _, traits in traits_of(world, who)])


def armor_of(world: Klondike, who: Entity) -> int:
    if beast := world.beasts.get(who):
        return world.content.creatures[beast.kind].armor
    return total(world, who, "armor") + total(world, who, "full_armor")


def respirator(world: Klondike, who: Entity) -> Entity | None:
    return next((item for item in worn(world, who) if kind_of(world, item).respirator), None)


def sealed_suit(world: Klondike, who: Entity) -> Entity | None:
    """A suit that still holds its air."""
    for item in worn(world, who):
        if kind_of(world, item).sealed and not world.items[item].broken:
            return item
    return None


def room_in(world: Klondike, slot: str) -> int:
    return world.house.body.belt if slot == "belt" else 1


def put_on(world: Klondike, item: Entity, who: Entity) -> None:
    """Have a prospector wear or wield an item.

    What it displaces goes to the pack or, in a site, on their back. Only this and `put_away` may
    change `InUse`, because the move that follows is what drops the cached kit.
    """
    slot = kind_of(world, item).slot
    there, room = worn(world, who, slot), room_in(world, slot)
    for other in there[: max(0, len(there) + 1 - room)]:
        put_away(world, other, who if who in world.spots else world.party)
    world.add(item, InUse())
    move_item(world, item, who)


def put_away(world: Klondike, item: Entity, holder: Entity) -> None:
    world.remove(item, InUse)
    move_item(world, item, holder)


def share_out(world: Klondike, item: Entity) -> None:
    """Put an item in the pack, or on whoever gains most. An artifact has a price, so it waits."""
    put_away(world, item, world.party)
    kind = kind_of(world, item)
    if kind.slot == "none" or isinstance(kind, ArtifactKind) or not world.members:
        return
    taker = max(world.members, key=lambda who: _gain(world, who, item))
    if _gain(world, taker, item) > 0:
        displaced = worn(world, taker, kind.slot) if kind.slot != "belt" else []
        put_on(world, item, taker)
        for other in displaced:
            share_out(world, other)


def _gain(world: Klondike, who: Entity, item: Entity) -> float:
    kind, prospector = kind_of(world, item), world.prospectors[who]
    there, strength = worn(world, who, kind.slot), world.vitals[who].full[Stat.STRENGTH]
    if kind.slot == "belt":
        if len(there) >= world.house.body.belt or any(kind is kind_of(world, i) for i in there):
            return 0
        uses = (*kind.traits.edge, *kind.traits.bonus)
        return 4 + max(
            (prospector.skills.get(skill, UNSKILLED) for skill in uses), default=strength
        )

    def worth(thing: Entity) -> float:
        what = kind_of(world, thing)
        if what.weapon:
            skill = prospector.skills.get(weapon_skill(what.weapon), UNSKILLED)
            return what.weapon.dice * (4 + skill) + what.weapon.reach
        whole = what.price * (1 + strength / 100)
        return whole / 2 if world.items[thing].broken else whole

    return worth(item) - max(map(worth, there), default=0)


def weapon_skill(weapon: Weapon) -> Skill:
    return Skill.GUNS if weapon.reach else Skill.MELEE


def describe_weapon(weapon: Weapon) -> Iterator[Fact]:
    reach = named("range", str(weapon.reach))
    yield Fact("weapon-dice", dice=weapon.dice, reach=reach, ranged=weapon.reach > 0)
    if weapon.element:
        yield Fact("element", element=weapon.element)


def issue(world: Klondike, kind: str) -> Entity:
    item = create_item(world, kind, world.party)
    share_out(world, item)
    return item


FISTS = Weapon()


def weapon_of(world: Klondike, who: Entity) -> Weapon:
    """What someone attacks with. With no weapon, or nothing to load it with, it is bare hands."""
    if beast := world.beasts.get(who):
        return world.content.creatures[beast.kind].attack
    for item in world.kits[who].worn:
        kind = kind_of(world, item)
        weapon = kind.weapon if kind.slot == "weapon" else None
        if weapon and (not weapon.ammo or world.stock.get(weapon.ammo)):
            return weapon
    return FISTS
