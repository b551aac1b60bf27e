"""The components of survivors, creatures, sectors, the party and the Ark."""

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.party import Mode
from zero_year.zone.schema.enums import (
    SUPPLIES,
    Attribute,
    Cause,
    Condition,
    Intent,
    Loot,
    PushOrder,
    Skill,
    Stunt,
    Supply,
)
from zero_year.zone.state.search import Find


@stored("body")
class Body:
    full: dict[Attribute, int]
    now: dict[Attribute, int]
    skills: dict[Skill, int]
    in_hand: Entity | None = None


@stored("survivor")
class Survivor:
    origin: str
    role: str
    conditions: list[Condition] = Factory(list)
    injuries: list[str] = Factory(list)
    scars: list[str] = Factory(list)
    understands: list[str] = Factory(list)  # artifact kinds
    baffled_by: list[str] = Factory(list)
    title: str = ""  # a role from a party file that the game does not have; `role` is then empty
    experience: int = 0
    # The second at which hunger, and thirst, next sets in or does harm.
    dues: dict[Condition, int] = Factory(dict)
    trait: str = ""
    trait_of: Name | None = None  # the companion who is owed, or missed
    talents: list[str] = Factory(list)


@stored("mutant")
class Mutant:
    mutations: list[str]
    points: int = 0
    locked: list[str] = Factory(list)
    looks: list[str] = Factory(list)
    foreign: list[str] = Factory(list)  # mutations from a party file that the game has no rules for


@stored("rot")
class Rot:
    points: int = 0
    washed: int = 0  # how many of the points a shower has already left behind
    shedding: int = 0  # seconds toward losing the next point
    fresh: bool = False  # a point has been gained on this trip
    taken: int = 0  # points in all, toward a new mutation


@stored("broken")
class Broken:
    cause: Cause
    heal_tried: bool = False
    overdue: bool = False  # would have woken by now, but for a condition


@stored("dying")
class Dying:
    second: int
    cause: Cause
    by: Name | None = None
    tried: list[Entity] = Factory(list)


@stored("dead")
class Dead:
    second: int
    cause: Cause
    where: Entity
    by: Name | None = None


@stored("creature")
class Creature:
    kind: str


@stored("stance")
class Stance:
    """The part of a fighter's state that only the Zone has, beside the shared `Fighter`."""

    tiebreak: tuple[int, ...] = ()
    covered: bool = False
    prepared: bool = False
    down: bool = False  # prone; saves know the field by this name
    stunned: int = 0
    shield: int = 0
    maneuvers: int = 0  # in this turn
    drew_blood: bool = False
    mourned: bool = False  # what follows from this fighter's fall has happened
    intent: Intent | None = None  # a foe's, in the game's own campaigns
    mark: Entity | None = None  # whom that is against
    planned_at: int = 0  # the foe's attributes in all when it made the plan
    winded: bool = False  # its last turn was no plain one, so its next is
    bolting: bool = False  # the party has been told that it means to run
    stolen: Find | None = None
    from_haul: bool = False  # and not from the pack
    struck_again: bool = False  # in this round
    closing: bool = False  # a survivor who is on the way into melee


@stored("battlefield")
class Battlefield:
    creature: str
    cover: list[int]  # the rating in each lane
    lying: dict[Entity, int] = Factory(dict)  # dropped items and their lanes
    resident: bool = False  # the foes are the sector's Threat, not passers-by
    head_start: int = 0  # dice that those who have fled have won for those who follow
    features: dict[str, int] = Factory(dict)  # the ground that is still to be used, and its lanes
    prize: Find | None = None
    carried_off: bool = False  # the last foe ran with the prize
    hunter: Entity | None = None
    ambush: bool = False  # the attack before initiative is still to come
    edge: int = 0  # initiative won, kept until then
    planned: list[Intent] = Factory(list)  # the intents that have been seen


@stored("recharging")
class Recharging:
    until: int


@stored("sector")
class Sector:
    x: int
    y: int
    terrain: str
    rot: int
    name: int  # a number among the sectors of its terrain, from which its name follows
    distance: int  # from the Ark
    seen: bool = False
    entered: bool = False
    walked: bool = False
    explored: bool = False
    threat_known: bool = False  # whether anything lives here, that is
    rot_read: bool = False
    sickening: bool = False  # the party has felt Rot come fast here
    gauged: bool = False  # it has been here long enough to tell an hour's pace from a minute's


@stored("itinerary_stop")
class Stop:
    """What an expedition file says of a sector."""

    name: str
    explore: bool
    random_threat: bool
    scene: str = ""
    spots: tuple[str, ...] | None = None  # to search it by spots: these, or with none, any


@stored("survey")
class Survey:
    """A sector's Scouting check, kept until the crossing or the search that it serves is done."""

    success: bool
    spare: int
    stunts: list[Stunt] = Factory(list)
    searched: int = 0
    # A check that may still be pushed: who rolled it, and the faces by kind of die.
    scout: Entity | None = None
    faces: tuple[tuple[int, ...], ...] = ()


@stored("threat")
class Threat:
    creature: str
    count: int
    in_the_way: bool  # of a crossing; a search always meets it
    seen: bool = False
    robbed: bool = False  # it has given up what it held


@stored("lead")
class Lead:
    kind: str
    loot: Loot
    stale_at: int | None = None


@stored("outpost")
class Outpost:
    emptied_on: int  # the number of the last expedition that opened its cache


@stored("hunter")
class Hunter:
    creature: str
    count: int
    name: int
    sector: Entity
    on_the_trail: bool = False


@stored("need")
class Need:
    kind: str
    found: int = 0  # of its loot, on this trip


@stored("supplies")
class Supplies:
    stock: dict[Supply, int] = Factory(lambda: dict.fromkeys(SUPPLIES, 0))


@stored("trek")
class Trek:
    """Where the party is, and the exposure, rest and sleep that its members share."""

    sector: Entity
    away: bool = False
    exposure: int = 0  # toward the next Rot point; a secret, as it would betray the level
    rested: int = 0
    slept: int = 0  # toward a full sleep
    woke: int = 0  # the last second of sleep
    sleep_due: int = 0  # the second at which lack of sleep next sets in or does harm


@stored("orders")
class Orders:
    push: PushOrder = PushOrder.ASK
    ask_defend: bool = True
    ask_after_blow: bool = False
    # While a fight plays itself: the sum of the party's attributes when it began to.
    fighting_on: int = 0


@stored("sky")
class Sky:
    weather: str


@stored("goal")
class Goal:
    sector: Entity
    kind: str
    done: bool = False
    more: list[Entity] = Factory(list)  # the other sectors of a survey
    quarry: str = ""  # the creature to kill, or the one that stands guard
    count: int = 0
    deadline: int | None = None
    lost: bool = False  # it was left behind in a search, or dropped


@stored("site")
class Landmark:
    """A landmark that stands in this sector, and how far the party has got with it."""

    landmark: str
    hidden: bool = False
    step: int = 0
    plundered: bool = False  # its reward went with a party that was lost


@stored("ark")
class Ark:
    seed: str
    mode: Mode
    level: int
    people: int
    roster: list[Entity] = Factory(list)  # every living survivor, in the party or not
    recruits: list[Entity] = Factory(list)
    offers: list[Goal] = Factory(list)
    trail: list[Entity] = Factory(list)  # the landmarks still to come, in order
    reached: int = 0  # the distance of the last one done
    yields: dict[Supply, int] = Factory(dict)  # a day
    respite: int = 0  # days
    famine: int = 0  # days in a row on which the stores have run short
    expeditions: int = 0
    largest_party: int = 0  # a party file may bring more than the house allows
    way_back: str = ""  # of a trip from an expedition file
    packed: bool = False  # the player has chosen the supplies, so none are packed for them
    discount: int | None = None  # successes of this stay's Haggling check
    need: Need | None = None
    bought: dict[Supply, int] = Factory(dict)  # rations that may be packed beyond those spared
