"""The values that the view hands out. None holds anything that the party does not know."""

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.view import Thing as Thing
from zero_year.engine.words import Fact, Name
from zero_year.expedition.compass import Direction
from zero_year.expedition.pictures import Picture
from zero_year.zone.schema.enums import Attribute, Condition, Loot, Skill, Supply, Temper
from zero_year.zone.schema.places import Terrain
from zero_year.zone.schema.story import Work
from zero_year.zone.state.search import Access


@frozen
class Moment:
    day: int
    second: int  # of the day
    night: bool
    until_light_turns: int
    weather: Name
    fog: bool
    away: bool


@frozen
class Member:
    id: Entity
    name: Name
    role: Name
    origin: Name
    now: dict[Attribute, int]
    full: dict[Attribute, int]
    rot: int
    mutation_points: int | None
    conditions: tuple[Condition, ...]
    broken: bool
    dies_in: int | None
    injured: bool
    trait: Name | None


@frozen
class CharacterSheet:
    member: Member
    about_role: Name | None
    experience: int
    about_origin: Name
    skills: dict[Skill, tuple[int, int]]  # the level, and all the dice that it would roll now
    armor: int
    rot_protection: int
    gear: tuple[Thing, ...]
    trait: tuple[Thing, ...]  # one, or none
    talents: tuple[Thing, ...]
    mutations: tuple[Thing, ...]
    injuries: tuple[Thing, ...]
    marks: tuple[Name, ...]


@frozen
class Pack:
    supplies: dict[Supply, int]
    mouths: int
    load: int
    capacity: int


@frozen
class Stores:
    level: int
    road_level: int
    supplies: dict[Supply, int]


@frozen
class Level:
    """What a development level opens."""

    number: int
    built: bool
    works: tuple[Name, ...]  # the one that was built, or those to choose from
    gear: tuple[Name, ...]
    facts: tuple[Fact, ...]
    work: Work


@frozen
class Outlook:
    """Where the campaign stands."""

    people: int
    days_left: int
    level: int
    road_level: int
    landmarks_left: int
    landmark: Name | None  # the next on the trail
    clue: Name | None
    daily: dict[Supply, int]  # what the stores gain or lose
    leaving: bool  # the gate is open


@frozen
class Wagons:
    people: int
    fewest: int
    stage: int
    stages: int


@frozen
class GoalDetails:
    task: Fact
    at: tuple[int, int]
    more: tuple[tuple[int, int], ...]
    direction: Direction
    distance: int
    done: bool
    seconds_left: int | None
    lost: bool


@frozen
class Shortage:
    """What the Ark needs from this trip."""

    name: Name
    loot: Loot
    amount: int
    in_hand: int
    missed: tuple[Fact, ...]


@frozen
class Pursuer:
    name: Name
    creature: Name
    count: int
    at: tuple[int, int]


@frozen
class Sign:
    """A spot, as it is seen from across the sector."""

    number: int
    name: Name
    picture: Picture | None
    loot: Loot | None
    amount: int
    access: Access
    heart: bool  # of a landmark; one with no loot that is not its heart is a way in
    low: bool


@frozen
class Danger:
    name: Name
    count: int  # 0 for a hazard
    glyph: str
    temper: Temper | None
    steps: int


@frozen
class DrawnSector:
    """The sector that the party stands at the edge of, or is searching."""

    signs: tuple[Sign, ...]
    landmark: Picture | None
    danger: Danger | None  # None if it is unknown, or there is none
    safe: bool
    heard: int  # the steps that it has taken
    turns: int  # 0 at the edge
    last: int | None  # the spot where the party is
    haul: tuple[Fact, ...]


@frozen
class Way:
    path: tuple[tuple[int, int], ...]
    seconds: int
    meals: int


@frozen
class Place:
    at: tuple[int, int]
    name: Name
    terrain: Name
    kind: Terrain
    home: bool
    walked: bool
    explored: bool
    rot: int | None  # None until a scout has read it
    sickening: bool
    threat: tuple[Name, int] | None
    has_items: bool
    landmark: bool  # one that the party has not finished
    outpost: bool
    lead: tuple[Loot, tuple[Fact, ...]] | None

    @property
    def is_landmark(self) -> bool:
        """Unlike `landmark`, this still holds once it has been searched."""
        return self.name.key.startswith("landmark")


@frozen
class Combatant:
    id: Entity
    name: Name
    glyph: str
    ours: bool
    lane: int
    initiative: int
    now: dict[Attribute, int]
    full: dict[Attribute, int]
    weapon: Name | None
    reach: int | None  # of the weapon in hand
    armor: int
    covered: bool
    prone: bool
    stunned: bool
    broken: bool
    intent: Fact | None
    menacing: bool  # the intent is more than a plain attack


@frozen
class Feature:
    """Something on the ground to use."""

    name: Name
    lane: int
    facts: tuple[Fact, ...]


@frozen
class Battle:
    round: int
    fighters: tuple[Combatant, ...]  # in the order of initiative
    acting: Entity | None
    has_action: bool
    cover: tuple[int, ...]
    lying: tuple[tuple[Name, int], ...]
    ground: Terrain
    features: tuple[Feature, ...]


# A bot looks at every question. These hold what it needs of the values above, and no names.


@frozen
class Vitals:
    now: dict[Attribute, int]
    full: dict[Attribute, int]
    conditions: tuple[Condition, ...]
    broken: bool
    injured: bool


@frozen
class SectorSummary:
    """The sector where the party is."""

    at: tuple[int, int]
    home: bool
    rot: int  # 0 until a scout has read it
    sickening: bool
    threat: bool
    landmark: bool
    stunts_to_spend: int
    lead: bool
    by_spots: bool


@frozen
class SearchSummary:
    """A search, or the look of one from the sector's edge."""

    signs: tuple[tuple[Loot, int], ...]  # what is still to be had
    haul: tuple[tuple[Loot, int], ...]
    landmark: bool
    turns_left: int
    heard: int
    temper: Temper | None  # of creatures that the party knows of


@frozen
class GoalSummary:
    kind: str
    here: bool
    done: bool
    seconds_left: int | None


@frozen
class FightSummary:
    """A fight at a glance, for the survivor whose turn it is."""

    armed: bool
    gap: int  # to the nearest foe
    ours: int  # the Strength of those who are up
    theirs: int
    anyone_fled: bool  # of the party
    anyone_fallen: bool  # or dying
    mutation_points: int
