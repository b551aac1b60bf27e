"""Starts a command of many rounds in a living site."""

from zero_year.engine.entities import Entity
from zero_year.expedition.compass import At
from zero_year.klondike.life.rehearsal import Course
from zero_year.klondike.state.activities import Errand, Inside
from zero_year.klondike.state.world import Klondike


def begin(
    world: Klondike,
    steps: list[At],
    then: str = "",
    *,
    at: At = (0, 0),
    what: str = "",
    thing: Entity = 0,
    take_at: int = -1,
) -> None:
    round = world.lives[world.march.place].round
    world.begin(Errand(steps.copy(), round, then, at, what, thing, take_at))


def follow(world: Klondike, course: Course, thing: Entity = 0, then: str = "") -> None:
    if then and (inside := world.doing(Inside)):
        inside.aim = thing
    begin(world, course.steps, then, thing=thing, take_at=course.take_at)
