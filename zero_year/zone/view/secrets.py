"""What is behind the game master's screen. Only the sandbox shows it."""

from collections.abc import Iterator

from zero_year.engine.words import Fact, named
from zero_year.zone.body.rot import POINT
from zero_year.zone.land.threats import will_meet
from zero_year.zone.state.world import Zone


def secrets(world: Zone) -> Iterator[Fact]:
    yield Fact("secret-rot", level=world.here.rot, share=world.trek.exposure / POINT)
    if threat := world.threats.get(world.trek.sector):
        yield from will_meet(world, world.trek.sector, threat)
    for foe in {one.kind: foe for foe, one in world.creatures.items()}.values():
        creature = world.creatures[foe]
        kind, body = world.content.creatures[creature.kind], world.bodies[foe]
        levels = [(key, n) for key, n in (*body.full.items(), *body.skills.items()) if n]
        yield Fact(
            "secret-foe",
            who=named("creature", creature.kind),
            levels=tuple(Fact("skill-level", skill=key, level=n) for key, n in levels),
        )
        yield Fact("secret-tactic", tactic=kind.tactic)
