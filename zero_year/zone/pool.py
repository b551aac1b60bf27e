"""A pool knows where each of its dice came from. Rolling, the odds and the tray all read it."""

from typing import NamedTuple

from attrs import define

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.zone.gear import best_tool, bonus_of, traits_of
from zero_year.zone.gear import item_name as gear_name
from zero_year.zone.terms import ATTRIBUTE_OF, ROLE_SKILLS, Attribute, Die, Skill
from zero_year.zone.world import Zone


@define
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
        return max(0, self.sixes - self.negative.count(6))

    @property
    def loose(self) -> Size:
        """How many dice of each kind a push would reroll."""
        faces = (self.attribute, self.skill, self.gear, self.negative)
        return Size(*(len(dice) - dice.count(1) - dice.count(6) for dice in faces))

    @property
    def can_push(self) -> bool:
        loose = self.loose
        return loose.attribute + loose.skill + loose.gear > 0

    def pushed(self, dice: Dice, roller: Entity) -> "Roll":
        fresh = throw(dice, self.loose, "zone.push", roller)
        return Roll(
            _replace_loose(self.attribute, fresh.attribute),
            _replace_loose(self.skill, fresh.skill),
            _replace_loose(self.gear, fresh.gear),
            _replace_loose(self.negative, fresh.negative),
        )


@define
class Pool:
    who: Entity
    skill: Skill
    sources: tuple[Source, ...]
    gear: Entity | None = None

    @property
    def attribute(self) -> Attribute:
        return ATTRIBUTE_OF[self.skill]

    @property
    def size(self) -> Size:
        dice = dict.fromkeys((Die.ATTRIBUTE, Die.SKILL, Die.GEAR), 0)
        for source in self.sources:
            dice[source.die] += source.dice
        attribute, skill, gear = dice.values()
        return Size(attribute, max(0, skill), gear, max(0, -skill))

    @property
    def rules(self) -> list[str]:
        return [source.rule for source in self.sources if source.rule]


def throw(dice: Dice, size: Size, rule: str, roller: Entity) -> Roll:
    return Roll(
        dice.roll(size.attribute, f"{rule}.attribute", roller),
        _without_ones(dice.roll(size.skill, f"{rule}.skill", roller)),
        dice.roll(size.gear, f"{rule}.gear", roller),
        _without_ones(dice.roll(size.negative, f"{rule}.negative", roller)),
    )


def _without_ones(faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([2 if face == 1 else face for face in faces]) if 1 in faces else faces


def _replace_loose(old: tuple[int, ...], fresh: tuple[int, ...]) -> tuple[int, ...]:
    faces = iter(fresh)
    return tuple([face if face in (1, 6) else next(faces) for face in old])


def modifier(reason: str, dice: int, rule: str = "") -> Source:
    return Source(named("modifier", reason), dice, rule=rule)


def pool_with(
    world: Zone, who: Entity, skill: Skill, gear: Entity | None, *modifiers: Source
) -> Pool:
    body, attribute = world.bodies[who], ATTRIBUTE_OF[skill]
    lowered = "zone.trauma" if body.now[attribute] < body.full[attribute] else ""
    sources = [
        Source(named("attribute", attribute), body.now[attribute], Die.ATTRIBUTE, lowered),
        Source(named("skill", skill), body.skills.get(skill, 0)),
    ]
    for name, traits in traits_of(world, who):
        if skill in traits.skills:
            sources.append(Source(name, traits.skills[skill]))
    sources += [source for source in modifiers if source.dice]
    if gear is not None:
        sources.append(Source(gear_name(world, gear), bonus_of(world, gear), Die.GEAR))
    return Pool(who, skill, tuple(sources), gear)


def pool_for(world: Zone, who: Entity, skill: Skill, *modifiers: Source) -> Pool:
    """A survivor's pool, with the best tool that the party has for the job."""
    return pool_with(world, who, skill, best_tool(world, who, skill), *modifiers)


def can_roll(world: Zone, who: Entity, skill: Skill) -> bool:
    return skill not in ROLE_SKILLS or skill in world.bodies[who].skills


def party_pools(world: Zone, skill: Skill, *modifiers: Source) -> list[Pool]:
    """The pool of each member who is able to roll a skill."""
    able = (who for who in world.standing if can_roll(world, who, skill))
    return [pool_for(world, who, skill, *modifiers) for who in able]


def strength_of(pool: Pool) -> int:
    return sum(source.dice for source in pool.sources)


def best_pool(world: Zone, skill: Skill, *modifiers: Source) -> Pool | None:
    return max(party_pools(world, skill, *modifiers), key=strength_of, default=None)
