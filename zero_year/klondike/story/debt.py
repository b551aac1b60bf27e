"""The campaign's clock: a debt to the Company, in payments that grow."""

from math import ceil

from zero_year.engine.clock import DAY
from zero_year.engine.events import Alarm, Event, Tale
from zero_year.engine.stored import stored
from zero_year.expedition.party import Mode
from zero_year.klondike.state.activities import PaymentDue
from zero_year.klondike.state.world import Klondike


@stored("debt_paid")
class DebtPaid(Event):
    amount: int
    money: int


@stored("payment_missed")
class PaymentMissed(Alarm, Tale):
    arrears: int
    interest: int = 0  # the part of them that is new


@stored("debt_called_in")
class DebtCalledIn(Alarm, Tale):
    amount: int  # 0 is the whole debt
    money: int


@stored("debt_deferred")
class DebtDeferred(Event):
    days: int


def interval(world: Klondike) -> int:
    return world.house.debt.days * DAY * (2 if world.ledger.mode is Mode.GENTLE else 1)


def next_payment(world: Klondike) -> int | None:
    """The amount of the next payment. It is None for the last, which no purse can meet."""
    rules, ledger = world.house.debt, world.ledger
    if ledger.paid + 1 >= rules.payments:
        return None
    share = world.content.starts[world.house.start].debt
    return round((rules.first + rules.growth * ledger.paid) * share) + ledger.arrears


def is_ruinous(world: Klondike) -> bool:
    """Whether the next payment would end the game, with the money that there is now."""
    amount = next_payment(world)
    return amount is None or (world.ledger.arrears > 0 and world.ledger.money < amount)


def last_due(world: Klondike) -> int:
    return world.ledger.due + (world.house.debt.payments - world.ledger.paid - 1) * interval(world)


def set_due(world: Klondike, delay: int) -> None:
    world.ledger.due = world.clock.now + delay
    world.clock.cancel(PaymentDue())
    world.clock.schedule(delay, PaymentDue())


def defer(world: Klondike, days: int) -> None:
    if world.ledger.mode is not Mode.SINGLE:
        left = world.ledger.due - world.clock.now
        # A payment that is brought forward still gives a day's notice.
        set_due(world, max(min(left, DAY), left + days * DAY))
        world.emit(DebtDeferred(days))


def collect(world: Klondike, _: PaymentDue) -> None:
    """Take a payment that is due. The Company holds the account, so the crew may be away."""
    ledger, amount = world.ledger, next_payment(world)
    if amount is None or is_ruinous(world):
        world.emit(DebtCalledIn(amount or 0, ledger.money))
        world.ending = "overdue" if amount is None else "foreclosed"
        return
    paid = min(amount, ledger.money)
    ledger.money -= paid
    ledger.arrears = ceil((amount - paid) * (1 + world.house.debt.penalty))
    ledger.paid += 1
    world.emit(DebtPaid(paid, ledger.money))
    if ledger.arrears:
        world.emit(PaymentMissed(ledger.arrears, ledger.arrears - (amount - paid)))
        world.remember("payment-missed", arrears=ledger.arrears)
    set_due(world, interval(world))
