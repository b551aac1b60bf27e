"""Which creatures are met and how often, and bringing one into the world."""

from collections.abc import Iterator

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact, Name
from zero_year.expedition.adventure import UNSTAGED, Group, Staging, quarry_of, staging_of
from zero_year.expedition.components import Identity
from zero_year.klondike.body.damage import until_unconscious
from zero_year.klondike.checks.check import check_for, roll
from zero_year.klondike.land.guide import guide
from zero_year.klondike.schema.beings import CreatureKind
from zero_year.klondike.schema.enums import PHYSICAL, Skill, Tactic
from zero_year.klondike.state.activities import Meeting, Walk
from zero_year.klondike.state.components import Beast, Planned, Vitals
from zero_year.klondike.state.gear import describe_weapon, traits_of
from zero_year.klondike.state.world import Klondike

RULE = "klondike.threat"
GUARDS_FROM = 2  # routes deeper


def draw_creature(world: Klondike, dice: Dice, where: str, *, dozing: bool = False) -> str | None:
    """What is `dozing` guards something, so it may be of a kind from deeper in.

    It is never a strangler, which is not seen until it strikes.
    """
    depth, quarry = world.here.depth + GUARDS_FROM * dozing, quarry_of(world)
    weights = {
        key: kind.weight
        for key, kind in world.content.creatures.items()
        if kind.weight
        and key != quarry
        and not (dozing and kind.tactic is Tactic.STRANGLE)
        and kind.where in (where, "anywhere")
        and kind.from_depth <= depth <= kind.to_depth
    }
    return dice.weighted(weights, RULE) if weights else None


def pack_size(world: Klondike, key: str) -> int:
    kind = world.content.creatures[key]
    extra = (world.here.depth - kind.from_depth) // world.house.routes.depths_per_extra_foe
    fewest, most = kind.count
    count = world.dice.between(fewest, most, RULE)
    # Deep in, a pack is larger by one. Loners stay alone.
    return count + 1 if most > 1 and extra > 0 else count


def spawn_beast(world: Klondike, key: str, number: int = 0) -> Entity:
    kind = world.content.creatures[key]
    stats = dict(zip(PHYSICAL, (kind.strength, kind.dexterity, kind.endurance), strict=True))
    return world.spawn(
        Identity(Name(f"creature-{key}", number=number)), Beast(key), Vitals(stats, dict(stats))
    )


def describe_beast(world: Klondike, who: Entity) -> Iterator[Fact]:
    kind = world.creature_kind(who)
    return describe_creature(kind, until_unconscious(world.vitals[who]))


def describe_creature(kind: CreatureKind, health: int = 0) -> Iterator[Fact]:
    whole = kind.endurance + max(kind.strength, kind.dexterity)
    yield Fact("foe-toughness", amount=health or whole)
    yield from describe_weapon(kind.attack)
    if kind.armor:
        yield Fact("trait-armor", amount=kind.armor)


def meeting_chance(world: Klondike, base: float) -> float:
    lure = sum(traits.lure for who in world.members for _, traits in traits_of(world, who))
    return min(1, base * max(0.1, 1 + lure))


def _is_alert(world: Klondike) -> bool:
    return roll(world, check_for(world, guide(world), Skill.VIGILANCE))


def come_upon(world: Klondike) -> None:
    if key := draw_creature(world, world.dice, "routes"):
        alert = _is_alert(world)
        world.begin(Meeting(key, pack_size(world, key), surprised=not alert))


def meet_the_staged(world: Klondike, planned: Planned) -> None:
    meeting = Meeting(planned.creature, planned.count, surprised=False, staged=True)
    staged = staging_for(world, meeting).surprise
    meeting.surprised = staged == "foes" if staged else not _is_alert(world)
    world.begin(meeting)


def place_ahead(world: Klondike) -> Entity:
    """The place that the crew is at or, on a route, is walking to."""
    walk = world.doing(Walk)
    return walk.to if walk else world.march.place


def staging_for(world: Klondike, meeting: Meeting) -> Staging:
    return staging_of(world, place_ahead(world)) if meeting.staged else UNSTAGED


def groups_in(world: Klondike, meeting: Meeting) -> list[Group]:
    """Only an expedition file puts several kinds together."""
    return [(meeting.creature, meeting.count), *staging_for(world, meeting).others]
