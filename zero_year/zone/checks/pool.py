"""A pool knows where each of its dice came from. Rolling, the odds and the tray all read it."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import starmap
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from attrs import define, frozen

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.zone.schema.enums import ATTRIBUTE_OF, ROLE_SKILLS, Die, Skill
from zero_year.zone.state.gear import best_tool, bonus_of, traits_of
from zero_year.zone.state.gear import item_name as gear_name
from zero_year.zone.state.world import Zone

HELPFUL = Die.ATTRIBUTE, Die.SKILL, Die.GEAR
STUCK = frozenset((1, 6))  # the faces that a push leaves lying


@frozen
class Source:
    name: Name
    dice: int
    die: Die = Die.SKILL  # modifiers add or remove skill dice
    rule: str = ""


class Size(NamedTuple):
    attribute: int
    skill: int
    gear: int
    negative: int = 0


@define
class Roll:
    attribute: tuple[int, ...]
    skill: tuple[int, ...]
    gear: tuple[int, ...]
    negative: tuple[int, ...] = ()

    @property
    def sixes(self) -> int:
        return self.attribute.count(6) + self.skill.count(6) + self.gear.count(6)

    @property
    def successes(self) -> int:
        sixes = (self.attribute + self.skill + self.gear).count(6)
        return max(0, sixes - self.negative.count(6)) if self.negative else sixes

    @property
    def loose(self) -> tuple[int, int, int, int]:
        """How many dice of each kind a push would reroll."""
        return _loose(self.attribute), _loose(self.skill), _loose(self.gear), _loose(self.negative)

    @property
    def can_push(self) -> bool:
        return not STUCK.issuperset(self.attribute + self.skill + self.gear)

    def pushed(self, dice: Dice, roller: Entity) -> "Roll":
        fresh = throw(dice, self.loose, "zone.push", roller)
        return Roll(
            _replace_loose(self.attribute, fresh.attribute),
            _replace_loose(self.skill, fresh.skill),
            _replace_loose(self.gear, fresh.gear),
            _replace_loose(self.negative, fresh.negative),
        )


class Pool:
    """Pools are shared, so nothing may change one."""

    __slots__ = ("attribute", "gear", "rules", "size", "skill", "sources", "strength", "who")

    def __init__(
        self, who: Entity, skill: Skill, sources: tuple[Source, ...], gear: Entity | None = None
    ) -> None:
        self.who, self.skill, self.sources, self.gear = who, skill, sources, gear
        self.attribute = ATTRIBUTE_OF[skill]
        self.rules = tuple([source.rule for source in sources if source.rule])
        dice = dict.fromkeys(HELPFUL, 0)
        for source in sources:
            dice[source.die] += source.dice
        own, trained, geared = dice.values()
        self.size = Size(own, max(0, trained), geared, max(0, -trained))
        self.strength = own + trained + geared


strength_of: Callable[[Pool], int] = attrgetter("strength")


def throw(dice: Dice, size: tuple[int, int, int, int], rule: str, roller: Entity) -> Roll:
    (attribute, skill, gear, negative), rules = size, _by_die(rule)
    return Roll(
        dice.roll(attribute, rules[0], roller),
        _without_ones(dice.roll(skill, rules[1], roller)) if skill else (),
        dice.roll(gear, rules[2], roller) if gear else (),
        _without_ones(dice.roll(negative, rules[3], roller)) if negative else (),
    )


@cache
def _by_die(rule: str) -> list[str]:
    return [f"{rule}.{die}" for die in Size._fields]


def _loose(faces: tuple[int, ...]) -> int:
    return len(faces) - faces.count(1) - faces.count(6) if faces else 0


def _without_ones(faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([2 if face == 1 else face for face in faces]) if 1 in faces else faces


def _replace_loose(old: tuple[int, ...], fresh: tuple[int, ...]) -> tuple[int, ...]:
    if not fresh:
        return old
    faces = iter(fresh)
    return tuple([face if face in STUCK else next(faces) for face in old])


Modifier: TypeAlias = tuple[str, int, str]  # the reason, the dice, and the rule
Modifiers: TypeAlias = tuple[Modifier, ...]


def modifier(reason: str, dice: int, rule: str = "") -> Modifier:
    return reason, dice, rule


def pool_with(
    world: Zone,
    who: Entity,
    skill: Skill,
    gear: Entity | None,
    modifiers: tuple[Modifier, ...] = (),
) -> Pool:
    body, attribute = world.bodies[who], ATTRIBUTE_OF[skill]
    now = body.now[attribute]
    bonuses: tuple[tuple[str, int], ...] = ()
    for name, traits in traits_of(world, who):
        if skill in traits.skills:
            bonuses += ((name.key, traits.skills[skill]),)
    own = now, now < body.full[attribute], body.skills.get(skill, 0)
    tool = None if gear is None else (gear, gear_name(world, gear).key, bonus_of(world, gear))
    return _pool(who, skill, own, bonuses, modifiers, tool)


@lru_cache(maxsize=8192)  # the same few pools are asked for over and over
def _pool(
    who: Entity,
    skill: Skill,
    own: tuple[int, bool, int],
    bonuses: tuple[tuple[str, int], ...],
    modifiers: Modifiers,
    tool: tuple[Entity, str, int] | None,
) -> Pool:
    (now, lowered, level), attribute = own, f"attribute-{ATTRIBUTE_OF[skill]}"
    sources = [
        _source(attribute, now, Die.ATTRIBUTE, "zone.trauma" if lowered else ""),
        _source(f"skill-{skill}", level),
        *starmap(_source, bonuses),
        *(_source(f"modifier-{why}", dice, rule=rule) for why, dice, rule in modifiers if dice),
    ]
    if tool is None:
        return Pool(who, skill, tuple(sources))
    gear, name, bonus = tool
    return Pool(who, skill, (*sources, _source(name, bonus, Die.GEAR)), gear)


@lru_cache(maxsize=2048)
def _source(name: str, dice: int, die: Die = Die.SKILL, rule: str = "") -> Source:
    return Source(Name(name), dice, die, rule)


def pool_for(world: Zone, who: Entity, skill: Skill, *modifiers: Modifier) -> Pool:
    """A survivor's pool, with the best tool that the party has for the job."""
    return pool_with(world, who, skill, best_tool(world, who, skill), modifiers)


def can_roll(world: Zone, who: Entity, skill: Skill) -> bool:
    return skill not in ROLE_SKILLS or skill in world.bodies[who].skills


def able_to_roll(world: Zone, skill: Skill) -> list[Entity]:
    if skill not in ROLE_SKILLS:
        return world.standing
    bodies, down = world.bodies, world.broken
    return [who for who in world.members if skill in bodies[who].skills and who not in down]


def party_pools(world: Zone, skill: Skill, *modifiers: Modifier) -> list[Pool]:
    return [pool_for(world, who, skill, *modifiers) for who in able_to_roll(world, skill)]


def dice_for(world: Zone, who: Entity, skill: Skill) -> int:
    """The strength of `pool_for`, for choosing who rolls without making everyone's pool."""
    body, survivor, kits = world.bodies[who], world.survivors[who], world.kits
    if survivor.injuries or skill in kits[who].skills or skill in kits[world.party].skills:
        return pool_for(world, who, skill).strength
    inborn = world.content.origins[survivor.origin].traits.skills
    return body.now[ATTRIBUTE_OF[skill]] + body.skills.get(skill, 0) + inborn.get(skill, 0)


def best_of(world: Zone, people: list[Entity], skill: Skill, *, worst: bool = False) -> Entity:
    if len(people) == 1:
        return people[0]
    dice = [dice_for(world, who, skill) for who in people]
    return people[dice.index(min(dice) if worst else max(dice))]


def best_first(world: Zone, people: list[Entity], skill: Skill) -> list[Entity]:
    if len(people) == 1:
        return people
    return sorted(people, key=lambda who: -dice_for(world, who, skill))


def best_pool(world: Zone, skill: Skill, *modifiers: Modifier) -> Pool | None:
    if not (able := able_to_roll(world, skill)):
        return None
    who = best_of(world, able, skill)
    return pool_with(world, who, skill, best_tool(world, who, skill), modifiers)


@define
class Thrown(Event):
    """A pool as it lies on the table."""

    who: Name
    skill: Skill
    sources: tuple[Source, ...]
    dice: Roll
    successes: int
    against: Name | None = None


@stored("pool_rolled")
class PoolRolled(Thrown):
    pass


@stored("pool_pushed")
class PoolPushed(Thrown):
    pass
