"""A world under the Klondike's rules, with short ways to reach what nearly every rule needs."""

from functools import cached_property

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.engine.world import World
from zero_year.expedition.party import Party
from zero_year.klondike.activities import Walk
from zero_year.klondike.components import Ledger, March, Place, Route, Unconscious
from zero_year.klondike.schema.content import Content
from zero_year.klondike.terms import Ground


class Klondike(World):
    def __init__(self, content: Content, dice: Dice) -> None:
        super().__init__(dice)
        self.content = content
        self.house = content.house

    @cached_property
    def party(self) -> Entity:
        """The crew's own entity, which holds the shared pack."""
        return self.owner(Party)

    @cached_property
    def members(self) -> list[Entity]:
        return self.get(self.party, Party).members

    @cached_property
    def march(self) -> March:
        return self.get(self.party, March)

    @cached_property
    def stock(self) -> dict[str, int]:
        return self.march.stock

    @cached_property
    def ledger(self) -> Ledger:
        return self.get(self.party, Ledger)

    @cached_property
    def home(self) -> Entity:
        return next(entity for entity, place in self.each(Place).items() if not place.depth)

    @property
    def here(self) -> Place:
        return self.get(self.march.place, Place)

    @property
    def ground(self) -> Ground:
        walk = self.doing(Walk)
        return self.get(walk.route, Route).ground if walk else self.here.ground

    @property
    def standing(self) -> list[Entity]:
        down = self.each(Unconscious)
        return [who for who in self.members if who not in down]

    @property
    def fallen(self) -> list[Entity]:
        down = self.each(Unconscious)
        return [who for who in self.members if who in down]

    def place_name(self, entity: Entity | None = None) -> Name:
        place = self.get(entity or self.march.place, Place)
        if place.title:
            return Name(text=place.title)
        if not place.depth:
            return named("spot", "camp")
        if place.site and self.content.sites[place.site].heart:
            return named("spot", "heart")
        names = self.content.tables.place_names
        again = place.name // names
        return Name(f"spot-{place.name % names + 1}", number=again and again + 1)
