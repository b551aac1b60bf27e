"""A world under the Zone's rules, with short ways to reach what nearly every rule needs."""

from functools import cached_property

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.world import World
from zero_year.expedition.party import Party
from zero_year.zone.components import Ark, Broken, Orders, Sector, Sky, Supplies, Trek
from zero_year.zone.schema.content import Content
from zero_year.zone.schema.places import Terrain, Weather
from zero_year.zone.terms import Supply


class Zone(World):
    def __init__(self, content: Content, dice: Dice) -> None:
        super().__init__(dice)
        self.content = content
        self.house = content.house

    @cached_property
    def party(self) -> Entity:
        """The party's own entity, which holds the shared pack."""
        return self.owner(Party)

    @cached_property
    def home(self) -> Entity:
        """The Ark's sector."""
        return next(entity for entity, sector in self.each(Sector).items() if not sector.distance)

    @cached_property
    def storehouse(self) -> Entity:
        """The Ark's own entity, which holds its stores."""
        return self.owner(Ark)

    @cached_property
    def grid(self) -> dict[tuple[int, int], Entity]:
        return {(sector.x, sector.y): entity for entity, sector in self.each(Sector).items()}

    @cached_property
    def size(self) -> tuple[int, int]:
        width, height = max(self.grid)
        return width + 1, height + 1

    @cached_property
    def members(self) -> list[Entity]:
        return self.get(self.party, Party).members

    @cached_property
    def trek(self) -> Trek:
        return self.get(self.party, Trek)

    @cached_property
    def orders(self) -> Orders:
        return self.get(self.party, Orders)

    @cached_property
    def supplies(self) -> dict[Supply, int]:
        return self.get(self.party, Supplies).stock

    @cached_property
    def ark(self) -> Ark:
        return self.get(self.storehouse, Ark)

    @cached_property
    def stores(self) -> dict[Supply, int]:
        return self.get(self.storehouse, Supplies).stock

    @cached_property
    def sky(self) -> Sky:
        return self.get(self.owner(Sky), Sky)

    @property
    def here(self) -> Sector:
        return self.get(self.trek.sector, Sector)

    @property
    def terrain(self) -> Terrain:
        return self.content.terrains[self.here.terrain]

    @property
    def weather(self) -> Weather:
        return self.content.weather[self.sky.weather]

    @property
    def standing(self) -> list[Entity]:
        broken = self.each(Broken)
        return [who for who in self.members if who not in broken]

    @property
    def fallen(self) -> list[Entity]:
        broken = self.each(Broken)
        return [who for who in self.members if who in broken]

    def is_night(self, second: int | None = None) -> bool:
        time = (self.clock.now if second is None else second) % DAY
        travel = self.house.travel
        return not travel.dawn_hour * HOUR <= time < travel.dusk_hour * HOUR

    def until_light_turns(self, second: int | None = None) -> int:
        """Seconds until dusk by day, or until dawn by night."""
        second = self.clock.now if second is None else second
        travel = self.house.travel
        hour = travel.dawn_hour if self.is_night(second) else travel.dusk_hour
        return (hour * HOUR - second) % DAY
