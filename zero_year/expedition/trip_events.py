"""What happens to a party and its things under either rulebook."""

from zero_year.engine.events import Alarm, Boon, Event, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Name


@stored("set_out")
class SetOut(Event):
    who: tuple[Name, ...]
    number: int


@stored("came_home")
class CameHome(Boon):
    achieved: bool
    seconds: int


@stored("straggled_in")
class StraggledIn(Boon):
    who: Name


@stored("joined")
class Joined(Boon):
    who: Name
    role: Name


@stored("got_up")
class GotUp(Boon):
    who: Name


@stored("left_for_dead")
class LeftForDead(Alarm, Tale):
    who: Name


@stored("item_found")
class ItemFound(Boon):
    item: Name
    broken: bool


@stored("item_left")
class ItemLeft(Event):
    item: Name


@stored("item_taken")
class ItemTaken(Event):
    item: Name


@stored("item_given")
class ItemGiven(Event):
    who: Name
    item: Name


@stored("all_down")
class AllDown(Alarm):
    pass


@stored("party_lost")
class PartyLost(Alarm, Tale):
    pass


@stored("turned_back")
class TurnedBack(Event):
    seconds: int


@stored("rest_began")
class RestBegan(Event):
    seconds: int


@stored("repaired")
class Repaired(Boon):
    item: Name


@stored("bought")
class Bought(Event):
    what: Name
    amount: int
    bullets: int  # the price, in either rulebook's money; saves and journals know it by this name
    currency: Name | None = None  # older saves did not record it


@stored("haggled")
class Haggled(Event):
    discount: float
