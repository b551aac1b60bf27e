"""A world under the Zone's rules, with short ways to reach what nearly every rule needs."""

from collections.abc import Mapping
from functools import lru_cache

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity, slotted
from zero_year.expedition.compass import At
from zero_year.expedition.world import Kits, PartyWorld
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.enums import Supply
from zero_year.zone.schema.house import House
from zero_year.zone.schema.places import Terrain, Weather
from zero_year.zone.state.components import (
    Ark,
    Body,
    Broken,
    Creature,
    Dead,
    Dying,
    Goal,
    Hunter,
    Landmark,
    Lead,
    Mutant,
    Orders,
    Outpost,
    Rot,
    Sector,
    Sky,
    Stance,
    Stop,
    Supplies,
    Survey,
    Survivor,
    Threat,
    Trek,
)
from zero_year.zone.state.kit import Kit, NamedBonuses, make_kit
from zero_year.zone.state.saga import Saga, party_bonuses
from zero_year.zone.state.search import Layout


@slotted
class Zone(PartyWorld):
    content: Content
    house: House
    dawn: int  # seconds into the day
    dusk: int
    kits: dict[Entity, Kit]
    bodies: dict[Entity, Body]
    survivors: dict[Entity, Survivor]
    mutants: dict[Entity, Mutant]
    rots: dict[Entity, Rot]
    broken: dict[Entity, Broken]
    dying: dict[Entity, Dying]
    dead: dict[Entity, Dead]
    creatures: dict[Entity, Creature]
    stances: dict[Entity, Stance]
    sectors: dict[Entity, Sector]
    stops: dict[Entity, Stop]
    surveys: dict[Entity, Survey]
    threats: dict[Entity, Threat]
    landmarks: dict[Entity, Landmark]
    goals: dict[Entity, Goal]
    layouts: dict[Entity, Layout]
    leads: dict[Entity, Lead]
    outposts: dict[Entity, Outpost]
    hunters: dict[Entity, Hunter]
    home: Entity  # the Ark's sector
    size: At
    grid: Mapping[At, Entity]
    trek: Trek
    here: Sector
    orders: Orders
    supplies: dict[Supply, int]
    storehouse: Entity  # the Ark's own entity, which holds its stores
    ark: Ark
    stores: dict[Supply, int]
    sky: Sky
    saga: Saga
    # These two follow from the sectors, and are not saved.
    seen_from: dict[Entity, int]  # each sector entered, and how far the party has seen from it
    hard_ground: list[tuple[Entity, Sector]]

    def __init__(self, content: Content, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.house = content, content.house
        self.dawn, self.dusk = (
            self.house.travel.dawn_hour * HOUR,
            self.house.travel.dusk_hour * HOUR,
        )
        self.bodies = self.each(Body)
        self.survivors = self.each(Survivor)
        self.mutants = self.each(Mutant)
        self.rots = self.each(Rot)
        self.broken = self.each(Broken)
        self.dying = self.each(Dying)
        self.dead = self.each(Dead)
        self.creatures = self.each(Creature)
        self.stances = self.each(Stance)
        self.sectors = self.each(Sector)
        self.stops = self.each(Stop)
        self.surveys = self.each(Survey)
        self.threats = self.each(Threat)
        self.landmarks = self.each(Landmark)
        self.goals = self.each(Goal)
        self.layouts = self.each(Layout)
        self.leads = self.each(Lead)
        self.outposts = self.each(Outpost)
        self.hunters = self.each(Hunter)
        self.kits = Kits(self, make_kit)
        self.incapacitated = self.broken

    def bind(self) -> None:
        super().bind()
        first, last = next(iter(self.sectors)), self.sectors[next(reversed(self.sectors))]
        self.size = last.x + 1, last.y + 1
        self.grid = _grid(first, *self.size)
        self.home = find_home(self)
        self.index_sectors()
        self.trek, self.orders = self.get(self.party, Trek), self.get(self.party, Orders)
        self.move_to(self.trek.sector)
        self.supplies = self.get(self.party, Supplies).stock
        self.storehouse = self.owner(Ark)
        self.ark = self.get(self.storehouse, Ark)
        self.stores = self.get(self.storehouse, Supplies).stock
        self.saga = self.get(self.storehouse, Saga)
        self.sky = self.get(self.owner(Sky), Sky)

    def index_sectors(self) -> None:
        """Rebuild the two indexes that routes read. Call it after any terrain changes."""
        hard = {key for key, terrain in self.content.terrains.items() if terrain.hard}
        self.seen_from, self.hard_ground = {}, []
        for entity, sector in self.sectors.items():
            if sector.terrain in hard:
                self.hard_ground.append((entity, sector))
            if sector.entered:
                self.seen_from[entity] = 0

    def move_to(self, sector: Entity) -> None:
        self.trek.sector, self.here = sector, self.sectors[sector]

    @property
    def in_campaign(self) -> bool:
        """Whether the game's own rules are added to the table's. A trip from a file has none."""
        return self.house.rules == "campaign" and not self.stops

    @property
    def party_bonuses(self) -> list[NamedBonuses]:
        saga = self.saga
        lasting = saga.act, tuple(saga.works), tuple(saga.twists)
        return party_bonuses(self.content, *lasting, campaign=self.in_campaign)

    @property
    def terrain(self) -> Terrain:
        return self.content.terrains[self.here.terrain]

    @property
    def has_shelter(self) -> bool:
        return self.terrain.shelter or self.trek.sector in self.outposts

    @property
    def weather(self) -> Weather:
        return self.content.weather[self.sky.weather]

    def creature_kind(self, foe: Entity) -> CreatureKind:
        return self.content.creatures[self.creatures[foe].kind]

    def is_night(self, second: int | None = None) -> bool:
        return not self.dawn <= (self.clock.now if second is None else second) % DAY < self.dusk

    def is_murky(self) -> bool:
        """Whether night or fog keeps everyone from seeing far."""
        return self.is_night() or self.weather.fog

    def until_light_turns(self, second: int | None = None) -> int:
        """Seconds until dusk by day, or until dawn by night."""
        time = (self.clock.now if second is None else second) % DAY
        return self.dusk - time if self.dawn <= time < self.dusk else (self.dawn - time) % DAY


def find_home(world: Zone) -> Entity:
    for entity, sector in world.sectors.items():
        if not sector.distance:
            return entity
    raise ValueError("a map with no Ark")


@lru_cache(maxsize=8)
def _grid(first: Entity, width: int, height: int) -> dict[At, Entity]:
    """The entity at each place on the map. Sectors are spawned together, row by row."""
    return {(x, y): first + y * width + x for y in range(height) for x in range(width)}
