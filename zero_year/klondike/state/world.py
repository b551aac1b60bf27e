"""A world under the Klondike's rules, with short ways to reach what nearly every rule needs."""

from attrs import evolve

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity, slotted
from zero_year.engine.words import Name, named
from zero_year.expedition.world import Kits, PartyWorld
from zero_year.klondike.schema.beings import CreatureKind
from zero_year.klondike.schema.content import Content
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.schema.house import House
from zero_year.klondike.state.activities import Walk
from zero_year.klondike.state.components import (
    Beast,
    Breath,
    Burning,
    Choked,
    Contract,
    FloorPlan,
    Gone,
    HotMetal,
    InUse,
    Ledger,
    Life,
    March,
    Place,
    Prospector,
    Route,
    Sign,
    Spot,
    Unconscious,
    Vitals,
)
from zero_year.klondike.state.floor.index import SiteIndex
from zero_year.klondike.state.kit import Kit, make_kit


@slotted
class Klondike(PartyWorld):
    content: Content
    house: House
    kits: dict[Entity, Kit]
    vitals: dict[Entity, Vitals]
    prospectors: dict[Entity, Prospector]
    in_use: dict[Entity, InUse]
    unconscious: dict[Entity, Unconscious]
    gone: dict[Entity, Gone]
    burning: dict[Entity, Burning]
    breaths: dict[Entity, Breath]
    choked: dict[Entity, Choked]
    beasts: dict[Entity, Beast]
    places: dict[Entity, Place]
    routes: dict[Entity, Route]
    plans: dict[Entity, FloorPlan]
    lives: dict[Entity, Life]
    spots: dict[Entity, Spot]
    signs: dict[Entity, Sign]
    metals: dict[Entity, HotMetal]
    contracts: dict[Entity, Contract]
    home: Entity
    march: March
    stock: dict[str, int]
    ledger: Ledger
    site_index: SiteIndex | None  # of the site that was last looked at

    def __init__(self, content: Content, dice: Dice) -> None:
        super().__init__(dice)
        self.content, self.house, self.site_index = content, content.house, None
        self.vitals = self.each(Vitals)
        self.prospectors = self.each(Prospector)
        self.in_use = self.each(InUse)
        self.unconscious = self.each(Unconscious)
        self.gone = self.each(Gone)
        self.burning = self.each(Burning)
        self.breaths = self.each(Breath)
        self.choked = self.each(Choked)
        self.beasts = self.each(Beast)
        self.places = self.each(Place)
        self.routes = self.each(Route)
        self.plans = self.each(FloorPlan)
        self.lives = self.each(Life)
        self.spots = self.each(Spot)
        self.signs = self.each(Sign)
        self.metals = self.each(HotMetal)
        self.contracts = self.each(Contract)
        self.kits = Kits(self, make_kit)
        self.incapacitated = self.unconscious

    def bind(self) -> None:
        super().bind()
        self.home = find_home(self)
        self.march, self.ledger = self.get(self.party, March), self.get(self.party, Ledger)
        self.stock = self.march.stock

    @property
    def in_campaign(self) -> bool:
        """Whether the game's own rules are added to the table's. A trip from a file has none."""
        return self.house.rules == "campaign" and not self.ledger.way_back

    @property
    def life(self) -> Life | None:
        """Of the site here, if it is a living one."""
        return self.lives.get(self.march.place)

    @property
    def here(self) -> Place:
        return self.places[self.march.place]

    @property
    def ground(self) -> Ground:
        walk = self.doing(Walk)
        return self.routes[walk.route].ground if walk else self.here.ground

    def creature_kind(self, beast: Entity) -> CreatureKind:
        return self.content.creatures[self.beasts[beast].kind]

    def place_name(self, entity: Entity | None = None) -> Name:
        place = self.places[entity or self.march.place]
        if place.title:
            return Name(text=place.title)
        if not place.depth:
            return named("spot", "camp")
        if place.site and self.content.sites[place.site].heart:
            return named("spot", "heart")
        names = self.content.tables.place_names
        again = place.name // names
        name = named("spot", str(place.name % names + 1))
        return evolve(name, number=again + 1) if again else name


def find_home(world: Klondike) -> Entity:
    return next(entity for entity, place in world.places.items() if not place.depth)
