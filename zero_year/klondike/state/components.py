"""The components of prospectors, creatures, places, routes, sites and the crew."""

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.compass import At, Direction
from zero_year.expedition.party import Mode
from zero_year.klondike.schema.enums import Cause, Ground, Skill, Stat, Tiring


@stored("vitals")
class Vitals:
    full: dict[Stat, int]
    now: dict[Stat, int]
    locked: dict[Cause, dict[Stat, int]] = Factory(dict)
    giving_way: Stat | None = None  # which of Strength and Dexterity takes damage until it is 0
    untended: int = 0  # damage that first aid has not been tried on


@stored("prospector")
class Prospector:
    background: Name
    skills: dict[Skill, int]
    fatigue: list[Tiring] = Factory(list)
    dry_days: int = 0
    missed_meals: int = 0  # portions still to be made up
    dose: int = 0
    drug: str = ""
    drug_until: int = 0
    gassed_until: int = 0  # the end of the minute of gas that has been rolled for
    marks: list[Name] = Factory(list)
    hungry_days: int = 0
    # The second at which another whole day without water, and without food, will have passed.
    dues: dict[Cause, int] = Factory(dict)
    trait: str = ""
    knacks: list[str] = Factory(list)
    experience: int = 0


@stored("in_use")
class InUse:
    """An item that is worn or wielded."""


@stored("unconscious")
class Unconscious:
    pass


@stored("gone")
class Gone:
    """Someone who is dead, or has been left for dead."""


@stored("burning")
class Burning:
    pass


@stored("breath")
class Breath:
    rounds: int


@stored("choked")
class Choked:
    by: Entity


@stored("beast")
class Beast:
    kind: str
    hunting: bool = False
    dazed: int = 0  # rounds for which it has lost the scent
    sighted: bool = False
    # The rest is for living sites.
    dozing: bool = False  # it sees nothing, and only listens
    called_to: At | None = None  # by a noise, or by bait
    baited: bool = False
    deaf_until: int = 0  # the site's round; somebody has slipped past it
    gassed_until: int = 0


@stored("place")
class Place:
    x: int  # on the map, in hundredths of its width
    y: int
    depth: int  # routes from the camp
    name: int
    ground: Ground
    site: str = ""
    known: bool = False
    visited: bool = False
    title: str = ""  # from an expedition file
    living: bool = False  # such a file asks for its site to live


@stored("route")
class Route:
    ends: tuple[Entity, Entity]
    dice: int
    ground: Ground
    known: bool = False
    read: bool = False  # its ground is known
    walked: bool = False
    hours: int | None = None  # the roll, which stands until the route is completed
    closed: bool = False  # by an emission, until the next
    heated: bool = False  # its ground is a step hotter than of old, until the next


@stored("coming_emission")
class ComingEmission:
    """What the next emission will do. The camp's instruments tell it, so the crew knows."""

    due: int
    closes: list[Entity]
    heats: list[Entity]
    aimed: int = 0  # how many, with this one, have come after the Lodestar


@stored("rumour")
class Rumour:
    """What is said to lie in a site. It is a component of the site's place."""

    item: str
    chance: float
    true: bool


@stored("twisted")
class Twisted:
    """The goods of a contract that has a twist."""

    twist: str


@stored("planned")
class Planned:
    """What an expedition file puts on a route, in place of whatever chance would bring.

    Each part is emptied once it is over.
    """

    creature: str
    count: int
    scene: str = ""
    trap: str = ""


@stored("floor_plan")
class FloorPlan:
    """The tiles and things of a site. It is a component of the site's place."""

    rows: list[str]
    exit: At
    vault: At  # where its best find lies
    inward: int  # the step in x that leads away from the exit
    metres: dict[int, int] = Factory(dict)  # the depth of each gap and drop, by tile number
    things: list[Entity] = Factory(list)
    seen: int = 0  # a bit for each tile


@stored("restless")
class Restless:
    """A distortion that has a habit. Its times are in the rounds of its site."""

    kind: str
    home: At
    at: At
    phase: int = 0
    heading: Direction = Direction.E
    path: tuple[At, ...] = ()  # to a noise, or home again
    since: int = 0  # it has grown, or has stayed by a noise
    quiet_until: int = 0
    # What the crew knows of it.
    noticed: bool = False
    watched: int = 0
    learned: bool = False
    shown_until: int = 0  # by a bolt


@stored("life")
class Life:
    """All that changes by itself in a living site. It is a component of the site's place.

    Gas, fire and the like are bit sets of tiles.
    """

    rounds: int  # of a visit, until the surge; 0 if there is none
    distortions: list[Restless] = Factory(list)
    glints: list[Entity] = Factory(list)  # finds that the crew knows of before it sees them
    rumoured: Entity = 0
    round: int = 0
    gas: int = 0
    draught: int = 0  # where fresh air is coming in
    fire: tuple[int, ...] = ()  # what caught this round, last round, and so on
    ash: int = 0
    surge_at: int = 0  # the second, once somebody has gone in
    spent: bool = False  # the surge has taken what was left
    quickened: bool = False  # the Lodestar has been lifted


@stored("spot")
class Spot:
    at: At


@stored("sign")
class Sign:
    """Something faint on the floor. It is a distortion, or only dust."""

    distortion: str
    revealed: bool = False


@stored("hot_metal")
class HotMetal:
    dice: int
    found: bool = False


@stored("chart")
class Chart:
    """A map, lying in a site."""


@stored("march")
class March:
    """Where the crew is, and how its day is going. Times are in seconds."""

    place: Entity  # on a route, the place that it left
    guide: Entity = 0
    away: bool = False
    stock: dict[str, int] = Factory(dict)
    worked: int = 0
    workday: int = 0  # the dawn after which the last work was done
    forcing: bool = False
    slept: int = 0  # since dawn
    unbroken: int = 0
    rested: int = 0  # toward a day's healing
    exposed: int = 0  # toward the ground's next roll
    dozed: int = 0  # toward the least sleep that a day needs
    woke: int = 0  # the last second of sleep
    sleep_due: int = 0  # the second at which a day will have passed without that much


@stored("contract")
class Contract:
    kind: str
    place: Entity
    pay: int
    done: bool = False  # of one that is not about fetching
    client: str = ""
    twist: str = ""
    second: bool = False  # it is held beside another, and a rival crew is after it too
    rival_at: int = 0  # the second at which they get there, while the race is on
    lost: bool = False  # they did
    due: int = 0  # the second by which a hurried one must be back
    spoiled: bool = False
    # An expedition file's own find, in place of the kind's goods, and how many the crew had.
    item: str = ""
    had: int = 0


@stored("ledger")
class Ledger:
    seed: str
    mode: Mode
    money: int
    due: int = 0  # the second of the next payment
    paid: int = 0  # how many have fallen due
    arrears: int = 0
    fulfilled: int = 0
    trips: int = 0
    offers: list[Contract] = Factory(list)
    way_back: str = ""  # of a trip from an expedition file
    hands: list[Entity] = Factory(list)  # for hire
    discount: bool | None = None  # whether this stay's Barter check succeeded
    habits: list[str] = Factory(list)  # the kinds of distortion whose count has been learned
    pieces: list[str] = Factory(list)  # the set pieces that have been built
    emissions: int = 0
    favours: dict[str, int] = Factory(dict)  # by face
