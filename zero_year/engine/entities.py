"""The entity store: integer ids with one component of each type."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar

from attrs import define

Entity: TypeAlias = int
C = TypeVar("C")


# Rules read a world's attributes at every step, and slots are the quickest kind.
slotted = define(eq=False, repr=False, init=False)


@slotted
class Store:
    """Components in one dict for each type, so that every query runs in a fixed order."""

    tables: defaultdict[type, dict[Entity, Any]]
    last_entity: Entity

    def __init__(self) -> None:
        self.tables, self.last_entity = defaultdict(dict), 0

    def spawn(self, *components: object) -> Entity:
        self.last_entity += 1
        for component in components:
            self.tables[type(component)][self.last_entity] = component
        return self.last_entity

    def spawn_each(self, kind: type[C], components: Iterable[C]) -> None:
        """An entity for each component."""
        table = self.tables[kind]
        before = len(table)
        table.update(enumerate(components, self.last_entity + 1))
        self.last_entity += len(table) - before

    def despawn(self, entity: Entity) -> None:
        for table in self.tables.values():
            if entity in table:
                del table[entity]

    def add(self, entity: Entity, component: C) -> C:
        self.tables[type(component)][entity] = component
        return component

    def remove(self, entity: Entity, kind: type[C]) -> None:
        self.tables[kind].pop(entity, None)

    def get(self, entity: Entity, kind: type[C]) -> C:
        component: C = self.tables[kind][entity]
        return component

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self.tables[kind].get(entity)

    def has(self, entity: Entity, kind: type) -> bool:
        return entity in self.tables[kind]

    def each(self, kind: type[C]) -> dict[Entity, C]:
        """Every component of a type, in the order in which they were added."""
        return self.tables[kind]

    def owner(self, kind: type) -> Entity:
        """The entity that has the only component of a type."""
        table: dict[Entity, object] = self.tables[kind]
        return next(iter(table))
