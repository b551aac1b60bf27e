"""The rival crew, which is after the second contract too."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.klondike.land.routes import find_way, likely_hours, quickest, seconds_for
from zero_year.klondike.state.activities import RivalDue
from zero_year.klondike.state.components import Contract
from zero_year.klondike.state.goods import held
from zero_year.klondike.state.world import Klondike

RULE = "klondike.rival"


@stored("rival_won")
class RivalWon(Setback, Tale):
    place: Name


@stored("rival_beaten")
class RivalBeaten(Boon):
    seconds: int


def race(world: Klondike) -> Contract | None:
    """The second contract, while neither crew has got there."""
    return next((contract for contract in held(world) if contract.rival_at), None)


def rivals_time(world: Klondike, place: Entity) -> int:
    """From the camp. They take the straight way, and are a little slower over it."""
    way = find_way(world, world.home, place, known=False, cost_of=quickest) or ()
    return seconds_for(
        world, likely_hours(world, way, guided=False) + world.house.trips.rival_hours
    )


def set_rival(world: Klondike, contract: Contract, seconds: int) -> None:
    contract.rival_at = world.clock.now + max(1, seconds)
    world.clock.cancel(RivalDue())
    world.clock.schedule(max(1, seconds), RivalDue())


def rival_arrives(world: Klondike, _: RivalDue) -> None:
    if contract := race(world):
        contract.rival_at, contract.lost = 0, True
        world.emit(RivalWon(world.place_name(contract.place)), RULE)
        world.remember("rival-won", where=world.place_name(contract.place))


def claim(world: Klondike) -> None:
    """On arriving at a place. Whoever is there first has the job."""
    if (contract := race(world)) and contract.place == world.march.place:
        world.emit(RivalBeaten(contract.rival_at - world.clock.now), RULE)
        contract.rival_at = 0
        world.clock.cancel(RivalDue())
