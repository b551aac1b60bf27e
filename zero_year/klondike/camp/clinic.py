"""The week's treatment."""

from collections.abc import Iterator
from copy import copy
from functools import partial

from zero_year.engine.choices import Deed, Option
from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.party import name_of, names_of
from zero_year.klondike.body.healing import unlock
from zero_year.klondike.body.time import pass_time
from zero_year.klondike.schema.enums import Cause, Service
from zero_year.klondike.state.activities import SicknessDue, Treatment
from zero_year.klondike.state.stock import change_money
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.faces import asking
from zero_year.klondike.story.forecast import Spent, price_of

WEEK = 7 * DAY


@stored("treated")
class Treated(Boon):
    who: Name
    dose: int


def treatment_options(world: Klondike) -> Iterator[Option[Deed]]:
    dosed = [who for who in world.members if world.prospectors[who].dose]
    dosed.sort(key=lambda who: -world.prospectors[who].dose)
    for count in range(1, len(dosed) + 1):
        people, price = (
            dosed[:count],
            count * asking(world, Service.CLINIC, world.house.camp.treatment_price),
        )
        if price <= world.ledger.money:
            yield Option(
                "treat",
                partial(_admit, world, people, price),
                count,
                forecast=partial(_forecast, world, price),
                who=names_of(world, people),
            )


def _forecast(world: Klondike, price: int) -> Iterator[Fact]:
    yield Fact("costs", money=price)
    yield Fact("clears-dose")
    # The week's payment to the Company is met from what the clinic leaves.
    poorer = world.understudy()
    poorer.ledger = copy(world.ledger)
    poorer.ledger.money -= price
    yield from price_of(poorer, WEEK, Spent.SLEEPING)


def _admit(world: Klondike, people: list[Entity], price: int) -> None:
    change_money(world, -price)
    for who in people:
        world.clock.cancel(SicknessDue(who))
    world.begin(Treatment(people, WEEK))


def treat(world: Klondike, treatment: Treatment) -> None:
    if treatment.left:
        treatment.left -= pass_time(world, treatment.left, working=False)
        return
    world.finish(treatment)
    for who in treatment.who:
        prospector = world.prospectors[who]
        world.emit(Treated(name_of(world, who), prospector.dose), "klondike.treatment")
        world.remember("treated", who=name_of(world, who), dose=prospector.dose)
        prospector.dose = 0
        unlock(world, who, Cause.RADIATION, "klondike.treatment")
