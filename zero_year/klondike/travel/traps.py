"""Traps on a route. The Guide spots one, or walks into it."""

from zero_year.engine.events import Alarm
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.party import name_of
from zero_year.klondike.checks.check import check_for, roll
from zero_year.klondike.land.guide import guide
from zero_year.klondike.schema.enums import Cause, Skill
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import apply_all


@stored("trap_met")
class TrapMet(Alarm):
    trap: Name
    who: Name
    sprung: bool


def meet_trap(world: Klondike, key: str = "") -> None:
    traps = [
        key for key, trap in world.content.traps.items() if trap.from_depth <= world.here.depth
    ]
    key, first = key or world.dice.pick(traps, "klondike.traps.kind"), guide(world)
    seen = roll(world, check_for(world, first, Skill.VIGILANCE), "klondike.traps")
    world.emit(
        TrapMet(named("trap", key), name_of(world, first), sprung=not seen), "klondike.traps"
    )
    if not seen:
        apply_all(world, world.content.traps[key].effects, first, Cause.TRAP)
