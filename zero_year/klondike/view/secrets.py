"""What is behind the game master's screen. Only the sandbox shows it."""

from collections.abc import Iterator

from zero_year.engine.words import Fact, named
from zero_year.expedition.compass import heading, steps_between
from zero_year.klondike.state.components import Beast, HotMetal, Sign
from zero_year.klondike.state.floor.plan import people_inside, spot_of, things
from zero_year.klondike.state.world import Klondike


def secrets(world: Klondike) -> Iterator[Fact]:
    for who in people_inside(world)[:1]:
        at, hidden = spot_of(world, who), []
        for _, spot, sign in things(world, Sign):
            if not sign.revealed:
                hidden.append(
                    (
                        spot,
                        named("distortion", sign.distortion)
                        if sign.distortion
                        else named("tile", "dust"),
                    )
                )
        hidden += [
            (spot, named("tile", "metal"))
            for _, spot, metal in things(world, HotMetal)
            if not metal.found
        ]
        hidden += [
            (spot, named("creature", beast.kind))
            for _, spot, beast in things(world, Beast)
            if not beast.sighted
        ]
        for spot, what in sorted(hidden, key=lambda thing: steps_between(at, thing[0]))[:4]:
            yield Fact(
                "secret-thing",
                what=what,
                distance=steps_between(at, spot),
                direction=heading(at, spot),
            )
    for foe in [who for who in world.fighters if who in world.beasts][:1]:
        key = world.beasts[foe].kind
        levels = tuple(
            Fact("skill-level", skill=stat, level=n) for stat, n in world.vitals[foe].full.items()
        )
        yield Fact("secret-foe", who=named("creature", key), levels=levels)
        yield Fact("secret-tactic", tactic=world.content.creatures[key].tactic)
