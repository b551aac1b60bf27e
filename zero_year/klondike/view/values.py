"""The values that the view hands out. None holds anything that the crew does not know."""

from attrs import frozen

from zero_year.engine.entities import Entity
from zero_year.engine.view import Thing
from zero_year.engine.words import Fact, Name
from zero_year.expedition.compass import At
from zero_year.expedition.paths import Grid
from zero_year.klondike.schema.enums import Cause, Ground, Skill, Stat, Tiring
from zero_year.klondike.schema.places import SiteKind


@frozen
class Moment:
    day: int
    second: int  # of the day
    worked: int
    forcing: bool
    away: bool
    ground: Ground


@frozen
class Member:
    id: Entity
    name: Name
    background: Name
    now: dict[Stat, int]
    full: dict[Stat, int]
    locked: dict[Cause, int]
    fatigue: tuple[Tiring, ...]
    dose: int
    protection: int
    threshold: int | None  # the dose at which the next band of sickness begins
    kg: float
    load: int
    penalty: int
    guide: bool
    unconscious: bool
    burning: bool
    inside: bool  # a site
    breath: int | None  # rounds left
    thirsty: bool
    hungry: bool


@frozen
class CharacterSheet:
    member: Member
    modifiers: dict[Stat, int]
    skills: dict[Skill, tuple[int | None, int]]  # the level, and the whole modifier now
    armor: int
    gear: tuple[Thing, ...]
    marks: tuple[Name, ...]
    character: tuple[Thing, ...] = ()  # a trait, and knacks
    experience: int | None = None


@frozen
class Pack:
    stock: dict[str, int]
    money: int
    litres: int
    portions: int
    bolts: int
    days: int
    spare_kg: float


@frozen
class Outlook:
    """Where the campaign stands."""

    payment: int | None  # None is the whole debt
    due_in: int
    arrears: bool
    days_left: int
    fulfilled: int
    for_key: int


@frozen
class GoalDetails:
    task: Fact
    place: Entity
    done: bool
    lost: bool = False
    rival_in: int = 0  # seconds
    due_in: int | None = None  # of a hurried one


@frozen
class FaceDetails:
    name: Name
    building: str
    favour: int
    line: Name


@frozen
class Way:
    routes: tuple[Entity, ...]
    hours: float
    days: int


@frozen
class MapPlace:
    """A place on the crew's map."""

    id: Entity
    at: At
    name: Name
    home: bool
    visited: bool
    ground: Ground | None
    site: Name | None
    looted: bool
    well: bool = False
    rumour: Fact | None = None
    wanted: bool = False  # by a contract


@frozen
class MapRoute:
    """A route on the crew's map."""

    id: Entity
    ends: tuple[Entity, Entity]
    dice: int
    ground: Ground | None
    walked: bool
    closed: bool = False
    closing: bool = False  # in the next emission


@frozen
class Position:
    place: Entity
    route: Entity | None
    share: float  # of the route, from `place`


@frozen
class Mark:
    """Something known on a tile of a site."""

    at: At
    sort: str  # sign, distortion, a habit, restless, metal, find, glint, beast, fallen and so on
    name: Name
    glyph: str = ""
    id: Entity = 0
    doing: Fact | None = None  # in a living site: what it will do next


@frozen
class Visit:
    """What a living site adds to its map."""

    rounds_left: int | None  # until the surge; below 0 in it
    steps_out: int
    reach: frozenset[At]  # of the distortions that have been noticed
    earshot: frozenset[At]  # of sleepers
    threatened: frozenset[At]  # in the next round
    heavy: bool
    flares: int
    filter: int


@frozen
class SiteMap:
    name: Name
    kind: SiteKind
    rows: tuple[str, ...]  # a space is a tile that has not been seen
    lit: Grid
    hot: frozenset[At]
    marks: tuple[Mark, ...]
    at: At
    visit: Visit | None = None


@frozen
class Combatant:
    id: Entity
    name: Name
    glyph: str
    ours: bool
    lane: int
    initiative: int
    left: int  # the damage that would fell them
    full: int
    armor: int
    reach: int | None  # of a prospector's weapon
    unconscious: bool


@frozen
class Battle:
    round: int
    fighters: tuple[Combatant, ...]
    acting: Entity | None
