"""The effects that only the game's own campaigns have, and what they leave for later."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.zone.checks.backlash import gain_mutation, mutations_lacked
from zero_year.zone.checks.effects import Use, apply
from zero_year.zone.land import hunters, outposts
from zero_year.zone.schema import effects as fx
from zero_year.zone.state import traits
from zero_year.zone.state.sectors import distance
from zero_year.zone.state.world import Zone

RULE = "zone.folk"


@stored("favour_changed")
class FavourChanged(Event):
    person: Name
    amount: int


@stored("feeling_changed")
class FeelingChanged(Tale):
    person: Name
    feeling: str


@stored("twist_began")
class TwistBegan(Event):
    twist: Name


def feeling_of(world: Zone, person: str, change: int = 0) -> str:
    favour, enough = world.saga.favour.get(person, 0) + change, world.house.arc.friend
    return "friend" if favour >= enough else "enemy" if favour <= -enough else "neither"


def foresee_feelings(world: Zone, effects: tuple[fx.Effect, ...]) -> list[Fact]:
    """Whom some effects would make a friend or an enemy."""
    changes = ((e.person, e.amount) for e in effects if isinstance(e, fx.Favour))
    return [
        Fact("becomes", person=named("person", person), feeling=feeling)
        for person, amount in changes
        if (feeling := feeling_of(world, person, amount)) != feeling_of(world, person)
    ]


@apply.register
def _favour(effect: fx.Favour, world: Zone, _: Use) -> None:
    key, name = effect.person, named("person", effect.person)
    before = feeling_of(world, key)
    world.saga.favour[key] = world.saga.favour.get(key, 0) + effect.amount
    if (feeling := feeling_of(world, key)) == before:
        world.emit(FavourChanged(name, effect.amount), RULE)
    else:
        world.emit(FeelingChanged(name, feeling), RULE)
        world.remember(f"feeling-{feeling}", person=name)


@apply.register
def _twist(effect: fx.Twist, world: Zone, _: Use) -> None:
    if effect.twist not in world.saga.twists:
        world.saga.twists.append(effect.twist)
        world.emit(TwistBegan(named("twist", effect.twist)), RULE)


@apply.register
def _rewrite(effect: fx.Rewrite, world: Zone, use: Use) -> None:
    traits.rewrite(world, use.target, effect.trait)


@apply.register
def _mutate(_effect: fx.Mutate, world: Zone, use: Use) -> None:
    """The one who acted, if that is a mutant."""
    people: list[Entity] = [use.user, *world.members]
    who = next((who for who in people if who in world.mutants), None)
    if who and (lacked := mutations_lacked(world, who)):
        gain_mutation(world, who, world.dice.pick(lacked, "zone.growth"), "zone.growth")


@apply.register
def _rouse(effect: fx.Rouse, world: Zone, _: Use) -> None:
    hunters.send(world, effect.creature, effect.count)


@apply.register
def _shake(_effect: fx.Shake, world: Zone, _: Use) -> None:
    def how_far(who: Entity) -> int:
        return distance(world.here, world.sectors[world.hunters[who].sector])

    if world.hunters:
        hunters.dismiss(world, min(world.hunters, key=how_far), "misled")


@apply.register
def _fortify(_effect: fx.Fortify, world: Zone, _: Use) -> None:
    if world.here.distance and world.trek.sector not in world.outposts:
        outposts.found_outpost(world, built=True)
