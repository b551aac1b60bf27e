"""Dice pools. A pool is a list of sources, which the roll, the odds and "why?" all read."""

from typing import NamedTuple

from attrs import define, frozen

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.zone.schema.enums import ATTRIBUTE_OF, ROLE_SKILLS, Attribute, Die, Skill, Supply
from zero_year.zone.state.gear import best_tool, bonus_of, bonuses_of, can_use, item_name, kind_of
from zero_year.zone.state.world import Zone

KINDS_OF_DIE = Die.ATTRIBUTE, Die.SKILL, Die.GEAR  # that a source can add
STUCK = frozenset((1, 6))  # the faces that a push leaves lying


@frozen
class Source:
    """Some dice of a pool, and where they come from."""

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
    """The faces that a pool shows, by kind of die."""

    attribute: tuple[int, ...]
    skill: tuple[int, ...]
    gear: tuple[int, ...]
    negative: tuple[int, ...] = ()

    @property
    def sixes(self) -> int:
        return self.attribute.count(6) + self.skill.count(6) + self.gear.count(6)

    @property
    def successes(self) -> int:
        return max(0, self.sixes - self.negative.count(6))

    @property
    def loose(self) -> Size:
        """How many dice of each kind a push would reroll."""
        return Size(*map(_loose, (self.attribute, self.skill, self.gear, self.negative)))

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


@frozen
class Pool:
    """The dice of one check, as the list of where they come from."""

    who: Entity
    skill: Skill
    sources: tuple[Source, ...]
    gear: Entity | None = None  # the item in use, which a push can break

    @property
    def attribute(self) -> Attribute:
        return ATTRIBUTE_OF[self.skill]

    @property
    def rules(self) -> list[str]:
        """The ids of the rules that added or removed dice."""
        return [source.rule for source in self.sources if source.rule]

    @property
    def total(self) -> int:
        """All of its dice, less the negative ones."""
        return sum(source.dice for source in self.sources)

    @property
    def size(self) -> Size:
        """How many dice of each kind it has. Skill dice below zero become negative dice."""
        dice = dict.fromkeys(KINDS_OF_DIE, 0)
        for source in self.sources:
            dice[source.die] += source.dice
        attribute, skill, gear = dice.values()
        return Size(attribute, max(0, skill), gear, negative=max(0, -skill))


def throw(dice: Dice, size: Size, rule: str, roller: Entity) -> Roll:
    attribute, skill, gear, negative = size
    return Roll(
        dice.roll(attribute, f"{rule}.attribute", roller) if attribute else (),
        _without_ones(dice.roll(skill, f"{rule}.skill", roller)) if skill else (),
        dice.roll(gear, f"{rule}.gear", roller) if gear else (),
        _without_ones(dice.roll(negative, f"{rule}.negative", roller)) if negative else (),
    )


def _loose(faces: tuple[int, ...]) -> int:
    return len(faces) - faces.count(1) - faces.count(6)


def _without_ones(faces: tuple[int, ...]) -> tuple[int, ...]:
    """Turn each 1 into a 2. A skill die has no 1, so it is rerolled and never harms."""
    return tuple([2 if face == 1 else face for face in faces]) if 1 in faces else faces


def _replace_loose(old: tuple[int, ...], fresh: tuple[int, ...]) -> tuple[int, ...]:
    faces = iter(fresh)
    return tuple([face if face in STUCK else next(faces) for face in old])


def modifier(reason: str, dice: int, rule: str = "") -> Source:
    """Skill dice that the situation adds or removes. The message `modifier-<reason>` names it."""
    return Source(named("modifier", reason), dice, rule=rule)


def pool_with(
    world: Zone, who: Entity, skill: Skill, gear: Entity | None, *modifiers: Source
) -> Pool:
    """Attribute + skill + the gear in use, with every trait and modifier that applies."""
    body, attribute = world.bodies[who], ATTRIBUTE_OF[skill]
    lowered_by = "zone.trauma" if body.now[attribute] < body.full[attribute] else ""
    sources = [
        Source(named("attribute", attribute), body.now[attribute], Die.ATTRIBUTE, lowered_by),
        Source(named("skill", skill), body.skills.get(skill, 0)),
    ]
    for name, bonuses in bonuses_of(world, who):
        if skill in bonuses.skills:
            sources.append(Source(name, bonuses.skills[skill]))
    sources += [source for source in modifiers if source.dice]
    if gear is not None:
        sources.append(Source(item_name(world, gear), bonus_of(world, gear), Die.GEAR))
    return Pool(who, skill, tuple(sources), gear)


def pool_for(world: Zone, who: Entity, skill: Skill, *modifiers: Source) -> Pool:
    """A survivor's pool, with the best tool that the party has for the job."""
    return pool_with(world, who, skill, best_tool(world, who, skill), *modifiers)


def can_roll(world: Zone, who: Entity, skill: Skill) -> bool:
    return skill not in ROLE_SKILLS or skill in world.bodies[who].skills


def able_to_roll(world: Zone, skill: Skill) -> list[Entity]:
    return [who for who in world.standing if can_roll(world, who, skill)]


def party_pools(world: Zone, skill: Skill, *modifiers: Source) -> list[Pool]:
    return [pool_for(world, who, skill, *modifiers) for who in able_to_roll(world, skill)]


def best_of(world: Zone, people: list[Entity], skill: Skill, *, worst: bool = False) -> Entity:
    """Whoever has the most dice, or the fewest. A tie goes to the first."""
    if len(people) == 1:
        return people[0]
    pick = min if worst else max
    return pick(people, key=lambda who: pool_for(world, who, skill).total)


def best_first(world: Zone, people: list[Entity], skill: Skill) -> list[Entity]:
    if len(people) == 1:
        return people
    return sorted(people, key=lambda who: -pool_for(world, who, skill).total)


def best_pool(world: Zone, skill: Skill, *modifiers: Source) -> Pool | None:
    """The largest pool in the party, or None if nobody standing can roll the skill."""
    return max(party_pools(world, skill, *modifiers), key=lambda pool: pool.total, default=None)


def best_weapon(world: Zone, who: Entity) -> Entity | None:
    usable = {}
    for item in world.kits[who].weapons:
        weapon = kind_of(world, item).weapon
        loaded = weapon and (weapon.ammo != "bullets" or world.supplies[Supply.BULLETS])
        if weapon and loaded and can_use(world, who, item):
            usable[item] = weapon

    def worth(item: Entity) -> int:
        return pool_with(world, who, usable[item].skill, item).total + usable[item].damage

    return max(usable, key=worth) if len(usable) > 1 else next(iter(usable), None)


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
