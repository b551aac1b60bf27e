"""Fighting on without being asked, until somebody is hurt."""

from zero_year.engine.choices import Action, Deed, Option
from zero_year.engine.entities import Entity
from zero_year.engine.words import Fact
from zero_year.klondike.schema.enums import PHYSICAL
from zero_year.klondike.state.activities import Skirmish
from zero_year.klondike.state.world import Klondike

ATTACKS = ("strike", "charge", "aim_shoot", "shoot")


def _health(world: Klondike) -> int:
    return sum(world.vitals[who].now[stat] for who in world.members for stat in PHYSICAL)


def _promise(attack: Option[Deed]) -> float:
    """A likely hit, on a foe whom it may fell."""
    return float(attack.facts["hit"]["chance"] * (0.3 + attack.facts["harm"]["out"]))


def _obvious(world: Klondike, who: Entity, options: list[Option[Deed]]) -> Option[Deed] | None:
    if world.burning.keys() & {*world.members} or world.choked:
        return None
    if not world.fighters[who].can_act:
        return options[0]
    attacks = [option for option in options if option.verb in ATTACKS]
    advance = next((option for option in options if option.verb == "advance"), None)
    return max(attacks, key=_promise, default=advance)


def with_routine(world: Klondike, who: Entity, options: list[Option[Deed]]) -> list[Option[Deed]]:
    """The options with the standing order among them or, while that holds, its one answer."""
    skirmish = world.get(world.owner(Skirmish), Skirmish)
    if len(options) == 1 or (obvious := _obvious(world, who, options)) is None:
        return options
    if 0 < skirmish.routine_above <= _health(world):
        return [obvious]
    skirmish.routine_above = 0

    def fight_on() -> Action[None] | None:
        skirmish.routine_above = _health(world)
        return obvious.value()

    return [*options, Option("fight_on", fight_on, forecast=[Fact("until-wounded")])]
