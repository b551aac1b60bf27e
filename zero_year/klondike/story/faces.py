"""The camp's faces, and the favour that the crew has with each."""

from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.klondike.schema.enums import Service
from zero_year.klondike.state.world import Klondike

LEAST, MOST = -2, 3


@stored("favour_shifted")
class FavourShifted(Event):
    face: Name
    amount: int
    service: Service
    share: float  # off the price now, or on it if below 0


def favour_with(world: Klondike, face: str) -> int:
    return world.ledger.favours.get(face, 0) if world.in_campaign else 0


def share_off(world: Klondike, service: Service) -> float:
    """What favour takes off the price of a service. The office adds half as much to its pay."""
    faces = (key for key, face in world.content.faces.items() if face.service is service)
    share = sum(favour_with(world, key) for key in faces) * world.house.trips.favour
    return share / 2 if service is Service.CONTRACTS else share


def asking(world: Klondike, service: Service, price: int) -> int:
    return round(price * (1 - share_off(world, service)))


def shift_favour(world: Klondike, face: str, amount: int) -> None:
    before = favour_with(world, face)
    after = max(LEAST, min(MOST, before + amount))
    if world.in_campaign and after != before:
        world.ledger.favours[face], service = after, world.content.faces[face].service
        shifted = FavourShifted(
            named("face", face), after - before, service, share_off(world, service)
        )
        world.emit(shifted, "klondike.faces")
