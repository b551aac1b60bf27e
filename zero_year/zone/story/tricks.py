"""Tricks: the answers that talents and artifacts add to the game's questions."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from zero_year.engine.choices import Action, Deed, Menu, Option
from zero_year.engine.clock import HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.checks.effects import Use
from zero_year.zone.checks.foresight import foresee, would_help
from zero_year.zone.checks.perks import RULE
from zero_year.zone.checks.pool import Pool, can_roll, modifier, pool_for
from zero_year.zone.checks.skill_check import brings, chance_of, check
from zero_year.zone.land.threats import kinds_in
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.beings import CreatureKind
from zero_year.zone.schema.enums import PLAIN_INTENTS, Extra, Occasion, Temper
from zero_year.zone.schema.things import Trick
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.gear import artifacts_at_hand, can_use
from zero_year.zone.state.saga import NEXT_TRIP
from zero_year.zone.state.search import Access, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.experience import gain_experience
from zero_year.zone.story.prices import can_pay
from zero_year.zone.survival.forecast import toll_of


@stored("trick_tried")
class TrickTried(Event):
    who: Name
    what: Name


class Known(NamedTuple):
    """A trick that somebody could do."""

    what: Name  # the talent or the artifact
    trick: Trick
    who: Entity


def _known(world: Zone, people: list[Entity]) -> Iterator[Known]:
    for who in people:
        for key in world.survivors[who].talents:
            if trick := world.content.talents[key].trick:
                yield Known(named("talent", key), trick, who)
    for item in artifacts_at_hand(world):
        key = world.items[item].kind
        if trick := world.content.artifacts[key].trick:
            users = (who for who in people if can_use(world, who, item))
            yield from (Known(named("item", key), trick, who) for who in users)


def _search(world: Zone) -> Search:
    return world.doing(Search) or Search(0, 0, 0, known=False)


def _has_a_check_left(world: Zone) -> bool:
    layout = world.layouts.get(world.trek.sector)
    spots = (spot for spot in layout.spots if spot.access is Access.OPEN) if layout else ()
    return not _search(world).forcing and any(world.content.spots[s.kind].check for s in spots)


def _is_unclaimed(world: Zone) -> bool:
    here = world.trek.sector
    taken = here in world.outposts or here in world.threats or here in world.landmarks
    return world.here.distance > 1 and world.here.explored and not taken


# A trick is offered only where it would do something. `would_help` judges the other effects.
USEFUL: dict[type[fx.Effect], Callable[[Zone], Any]] = {
    fx.Stash: lambda world: _search(world).haul,
    fx.Getaway: lambda world: _search(world).haul and not _search(world).getaway,
    fx.Snare: lambda world: _search(world).known and world.trek.sector in world.threats,
    fx.Linger: lambda world: _search(world).turn == _search(world).turns - 1,
    fx.Force: _has_a_check_left,
    fx.Foil: lambda world: any(
        stance.intent not in PLAIN_INTENTS and who not in world.broken
        for who, stance in world.stances.items()
    ),
    fx.Shake: lambda world: world.hunters,
    fx.Fortify: _is_unclaimed,
    fx.Lead: lambda world: world.here.distance,
    fx.Learn: lambda world: world.here.explored and world.here.distance,
    fx.Respite: lambda world: not world.saga.gate,
    fx.Twist: lambda world: not world.saga.gate,
}
AGAINST: dict[str, Callable[[CreatureKind], bool]] = {
    "any": lambda kind: True,
    "beasts": lambda kind: not kind.talks and not kind.fearless,
    "talkers": lambda kind: kind.talks,
    "thieves": lambda kind: kind.temper is Temper.THIEF and not kind.fearless,
}


def _is_open(world: Zone, known: Known) -> bool:
    trick, again = known.trick, world.saga.tricks.get(known.what.key, 0)
    if again == NEXT_TRIP or again > world.clock.now or not can_pay(world, trick.price):
        return False
    if trick.check and not can_roll(world, known.who, trick.check):
        return False
    meeting = world.doing(Encounter)
    if meeting and not all(map(AGAINST[trick.against], kinds_in(world, meeting))):
        return False
    useful = all(USEFUL[type(each)](world) for each in trick.win if type(each) in USEFUL)
    return useful and would_help(world, trick.win, Use(known.who, known.who))


def trick_options(
    world: Zone,
    occasion: Occasion,
    who: Entity | None = None,
    *,
    before: Callable[[], None] | None = None,
    won: Callable[[], None] | None = None,
    lost: Callable[[], None] | None = None,
    stakes: tuple[Fact, ...] = (),
) -> list[Option[Deed]]:
    """The party's tricks, or one member's. Several go under a menu.

    The question's own rule says what else happens `before` a trick, and after one that is `won` or
    `lost`. `stakes` foretells the last.
    """
    options: dict[Name, Option[Deed]] = {}
    for known in _known(world, [who] if who else world.standing):
        if (
            known.trick.occasion is occasion
            and known.what not in options
            and _is_open(world, known)
        ):
            deed = partial(_do, world, known, before, won, lost, stakes)
            facts = partial(_forecast, world, known, stakes)
            options[known.what] = Option(
                "trick", deed, known.what.key, forecast=facts, what=known.what
            )
    if len(options) > 1:
        return [Menu("tricks", options.values, what=tuple(options))]
    return list(options.values())


def _pool(world: Zone, known: Known) -> Pool | None:
    skill, harder = known.trick.check, modifier("difficulty", known.trick.modifier)
    return pool_for(world, known.who, skill, harder) if skill else None


def _forecast(world: Zone, known: Known, stakes: tuple[Fact, ...]) -> Iterator[Fact]:
    trick, use, pool = known.trick, Use(known.who, known.who), _pool(world, known)
    yield chance_of(world, pool) if pool else Fact("sure")
    yield from foresee(world, trick.win + trick.price, use)
    if pool and (losses := (*foresee(world, trick.lose, use), *stakes)):
        yield Fact("else", facts=losses)
    if hours := sum(effect.hours for effect in trick.price if isinstance(effect, fx.Delay)):
        yield from toll_of(world, [(world.here, hours * HOUR)])
    yield Fact("trick-again", hours=trick.hours, occasion=trick.occasion)


def _do(
    world: Zone,
    known: Known,
    before: Callable[[], None] | None,
    won: Callable[[], None] | None,
    lost: Callable[[], None] | None,
    stakes: tuple[Fact, ...],
) -> Action[None]:
    trick, who, pool = known.trick, known.who, _pool(world, known)
    again = world.clock.now + trick.hours * HOUR if trick.hours else NEXT_TRIP
    world.saga.tricks[known.what.key] = again
    world.emit(TrickTried(name_of(world, who), known.what), RULE)
    if before:
        before()
    successes = 1
    if pool:
        failure = [*foresee(world, trick.lose, Use(who, who)), *stakes] or brings("nothing")
        extra = Extra.EXPERIENCE
        successes = yield from check(world, pool, RULE, extra=extra, enough=2, failure=failure)
        gain_experience(world, [who], int(successes > 1))
    apply_story_effects(world, (trick.win if successes else trick.lose) + trick.price, who)
    if then := won if successes else lost:
        then()
