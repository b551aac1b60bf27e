"""The components of items, people and fighters under either rulebook."""

from enum import StrEnum

from attrs import Factory

from zero_year.engine.entities import Entity
from zero_year.engine.stored import stored
from zero_year.engine.words import Name

TURN_PARTS = 2  # an action and a maneuver, or two maneuvers


@stored("item")
class Item:
    kind: str
    holder: Entity
    broken: bool = False
    wear: int = 0
    uses: int = 0


@stored("inventory")
class Inventory:
    items: list[Entity] = Factory(list)


@stored("party")
class Party:
    members: list[Entity] = Factory(list)
    met: list[str] = Factory(list)  # kinds of creature
    had: list[str] = Factory(list)  # kinds of item


@stored("identity")
class Identity:
    name: Name


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


@stored("fighter")
class Fighter:
    """Fighters stand in a row of lanes, and the lanes between two of them are their range."""

    side: Side
    lane: int
    initiative: int = 0
    parts_left: int = TURN_PARTS
    acted: bool = False
    owes_action: bool = False  # next round's action is already spent
    fled: bool = False

    @property
    def can_act(self) -> bool:
        return self.parts_left > 0 and not self.acted

    def spend_action(self) -> None:
        self.parts_left = max(0, self.parts_left - 1)  # a reaction may come after the turn
        self.acted = True

    def spend_maneuver(self) -> None:
        self.parts_left -= 1

    def end_turn(self) -> None:
        self.parts_left = 0

    def begin_round(self) -> None:
        self.parts_left, self.acted = TURN_PARTS, False
        if self.owes_action:
            self.owes_action = False
            self.spend_action()
