"""The clock of a visit: a surge that is felt coming, doses whoever stays, and spoils the site."""

from math import ceil

from zero_year.engine.clock import HOUR, ROUND
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.expedition.items import destroy_item
from zero_year.klondike.body.radiation import irradiate, protection
from zero_year.klondike.schema.things import ArtifactKind, SalvageKind
from zero_year.klondike.state.components import Life
from zero_year.klondike.state.floor.plan import lift, people_inside, site_index
from zero_year.klondike.state.gear import kind_of, total
from zero_year.klondike.state.world import Klondike

RULE = "klondike.surge"
FELT_AT = 15  # rounds before it


@stored("surge_due")
class SurgeDue(Event):
    rounds: int


@stored("surge_felt")
class SurgeFelt(Alarm):
    rounds: int


@stored("surge_began")
class SurgeBegan(Alarm):
    pass


@stored("surge_passed")
class SurgePassed(Event):
    pass


def rounds_left(world: Klondike) -> int | None:
    """The rounds that can still be played in safety. It is below 0 in the surge."""
    life = world.life
    if life is None or not life.surge_at:
        return None
    left = (life.surge_at - world.clock.now) // ROUND
    return left if left > -world.house.living.surge_rounds else None


def is_under_way(world: Klondike) -> bool:
    """Whether a visit's clock is running, with time enough to go in again."""
    return (rounds_left(world) or 0) > world.house.living.turnaround_rounds


def shut_for(world: Klondike) -> int:
    """The seconds until the site here can be entered again."""
    life = world.life
    if life is None or not life.surge_at or is_under_way(world):
        return 0
    return max(0, life.surge_at + world.house.living.shut_hours * HOUR - world.clock.now)


def start_clock(world: Klondike, life: Life, who: Entity) -> None:
    if life.rounds and rounds_left(world) is None and not people_inside(world):
        if life.surge_at:
            _spoil(world, life)
        rounds = max(FELT_AT + 1, life.rounds + total(world, who, "surge"))
        life.surge_at = world.clock.now + rounds * ROUND
    if (left := rounds_left(world)) is not None and left > 0:
        world.emit(SurgeDue(left), RULE)


def tick(world: Klondike, life: Life) -> None:
    """Call it once the clock has moved on by a round."""
    if not life.surge_at:
        return
    rules, left = world.house.living, (life.surge_at - world.clock.now) // ROUND
    if left == FELT_AT:
        world.emit(SurgeFelt(left), RULE)
    elif left == -1:
        world.emit(SurgeBegan(), RULE)
    if -rules.surge_rounds <= left < 0 and (left + 1) % rules.surge_every == 0:
        irradiate(world, people_inside(world), 1, rules.surge_times, RULE)
    if left == -rules.surge_rounds:
        world.emit(SurgePassed(), RULE)
        world.interrupt("surge")
        _spoil(world, life)


def _spoil(world: Klondike, life: Life) -> None:
    life.spent = True
    for thing, _ in site_index(world).finds.copy():
        if thing in world.items and isinstance(kind_of(world, thing), ArtifactKind | SalvageKind):
            lift(world, thing)
            destroy_item(world, thing)


def overstay(world: Klondike, who: Entity, rounds: int) -> tuple[int, float]:
    """How many of so many more rounds would fall in the surge, and their likely dose."""
    left, rules = rounds_left(world), world.house.living
    if left is None:
        return 0, 0
    inside = max(0, min(rounds, left + rules.surge_rounds) - max(0, left))
    shield, past = protection(world, who), max(0, -left)
    waves = ceil((past + inside) / rules.surge_every) - ceil(past / rules.surge_every)
    return inside, waves * sum(max(0, n * rules.surge_times - shield) for n in range(1, 7)) / 6
