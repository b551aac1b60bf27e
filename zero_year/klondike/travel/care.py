"""Seeing to the burning, the hurt and the fallen, once things are quiet."""

from zero_year.expedition.trip_events import AllDown
from zero_year.klondike.body.healing import first_aid
from zero_year.klondike.checks.check import best_check
from zero_year.klondike.hazards.fire import put_out
from zero_year.klondike.schema.enums import Skill
from zero_year.klondike.site.rounds import pass_hazard_round
from zero_year.klondike.state.activities import AllUnconscious, FallenNoticed, Inside
from zero_year.klondike.state.components import Burning
from zero_year.klondike.state.world import Klondike


def give_care(world: Klondike, due: FallenNoticed) -> None:
    """Have the best medic try first aid on everyone. Once things are quiet it costs nothing."""
    world.clock.cancel(due)
    if world.fighters or world.doing(Inside) is not None:
        return  # the end of either calls for it again
    for beast in world.burning.keys() & world.beasts.keys():
        world.remove(beast, Burning)  # a site stands still while nobody is up in it
    if world.burning:
        pass_hazard_round(world, world.members)
        helpers = [who for who in world.standing if who not in world.burning]
        within_reach = [who for who in world.burning if who not in world.spots]
        for who in within_reach[: len(helpers)]:
            put_out(world, who)
        world.clock.schedule(0, due)
        return
    for patient in world.members:
        untended = world.vitals[patient].untended and patient not in world.spots
        if untended and (medic := best_check(world, Skill.MEDICINE)):
            first_aid(world, medic, patient)
    if not world.standing and not world.doing(AllUnconscious):
        if world.members:
            world.emit(AllDown(), "klondike.damage")
        world.begin(AllUnconscious())
