"""The scene frame: a situation, its approaches, and what comes back of it later.

A rulebook supplies who can try an approach, the check, and what the effects do.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Protocol, TypeVar

from attrs import Factory, frozen

from zero_year.engine.bounds import Invalid, checked, within
from zero_year.engine.choices import Action, Option, ask
from zero_year.engine.clock import DAY
from zero_year.engine.effects import Effect, few
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Tale
from zero_year.engine.stored import stored
from zero_year.engine.view import Card
from zero_year.engine.words import Fact, Name, named
from zero_year.engine.world import World
from zero_year.expedition.adventure import Adventure
from zero_year.expedition.fight import Fight
from zero_year.expedition.pictures import Picture

W_contra = TypeVar("W_contra", bound=World, contravariant=True)
APPROACHES = range(2, 5)


@frozen(kw_only=True, eq=False)  # by identity, so that it is a cheap key for a cache
class Approach:
    price: tuple[Effect, ...] = checked(few, default=())  # whatever the check says
    win: tuple[Effect, ...] = checked(few, default=())
    lose: tuple[Effect, ...] = checked(few, default=())
    sequel: str = ""
    sequel_if_lost: str = ""

    @property
    def always_open(self) -> bool:
        raise NotImplementedError


def playable(approaches: Mapping[str, Approach]) -> None:
    if len(approaches) not in APPROACHES:
        raise Invalid("problem-approaches", low=APPROACHES[0], high=APPROACHES[-1])
    if not any(approach.always_open for approach in approaches.values()):
        raise Invalid("problem-no-way")


@frozen(kw_only=True)
class Scene:
    approaches: Mapping[str, Approach]
    picture: Picture | None = None
    weight: float = within(0, 1000, default=1)
    minutes: float = within(0, 600, default=0)  # at a table, if its writer knows better
    after_days: int = within(0, 100, default=0)  # above 0, it comes only as a sequel


@stored("scene_memory")
class SceneMemory:
    lately: list[str] = Factory(list)  # on this trip
    ever: list[str] = Factory(list)
    sequels: dict[str, int] = Factory(dict)  # each with the second from which it may come


@stored("in_scene")
class InScene:
    scene: str
    # While an approach that has been won still takes time: its key, who won it, and by how much.
    approach: str = ""
    who: Entity = 0
    extras: int = 0
    subject: Name | None = None  # what its texts name


@stored("scene_opened")
class SceneOpened(Alarm):
    scene: Name


@stored("scene_ended")
class SceneEnded(Tale):
    outcome: Name
    won: bool


class SceneRules(Protocol[W_contra]):
    def actor(self, world: W_contra, approach: Any) -> Entity | None:
        """Who would try an approach, or None if it is closed to the party."""

    def forecast(self, world: W_contra, approach: Any, who: Entity) -> Iterable[Fact]:
        """The chance, the price and the outcomes."""


def memory(world: World) -> SceneMemory:
    (seen,) = world.each(SceneMemory).values()
    return seen


class Deck:
    """The scenes that fit a moment."""

    def __init__(self, scenes: Mapping[str, Scene]) -> None:
        self.scenes = scenes
        self.weights = {key: s.weight for key, s in scenes.items() if s.weight and not s.after_days}


def draw_scene(world: World, deck: Deck, chance: float) -> None:
    """A sequel that is due comes for certain. Otherwise, with luck, something new."""
    seen, now = memory(world), world.clock.now
    key = None
    for sequel, second in seen.sequels.items():
        if key is None and second <= now and sequel in deck.scenes and sequel not in seen.lately:
            key = sequel
    if key is None and deck.scenes and world.dice.chance(chance, "scene"):
        weights = deck.weights.copy()
        for adventure in world.each(Adventure).values():
            weights = {key: n for key, n in weights.items() if key not in adventure.scenes}
        for old in seen.ever:
            if old in weights:
                weights[old] /= 8
                if old in seen.lately:
                    del weights[old]
        key = world.dice.weighted(weights, "scene") if weights else None
    if key is not None:
        seen.sequels.pop(key, None)
        seen.lately.append(key)
        if key not in seen.ever:
            seen.ever.append(key)
        open_scene(world, key)


def scene_in(world: World) -> tuple[Name, Name] | None:
    """The title and the text of the scene that the party is in."""
    here = world.doing(InScene)
    return (
        (named("scene", here.scene), Name(f"about-scene-{here.scene}", subject=here.subject))
        if here and not here.approach
        else None
    )


def card_of(world: World, meeting: Any) -> Card | None:
    """The scene that the party is in, or the creatures that it faces until a fight begins."""
    if world.doing(Fight):
        return None
    if meeting:
        key = meeting.creature
        return Card(named("creature", key), named("about-creature", key), meeting.count)
    return Card(*scene) if (scene := scene_in(world)) else None


def open_scene(world: World, key: str, subject: Name | None = None) -> None:
    world.begin(InScene(key, subject=subject))
    world.emit(SceneOpened(named("scene", key)))


def outcomes(
    approach: Approach, foresee: Callable[[tuple[Effect, ...]], Iterable[Fact]]
) -> Iterator[Fact]:
    yield from foresee(approach.price + approach.win)
    if losses := tuple(foresee(approach.lose)):
        yield Fact("else", facts=losses)


def choose_approach(
    world: W_contra, here: InScene, scene: Scene, rules: SceneRules[W_contra]
) -> Action[tuple[str, Entity]]:
    """Ask what the party does. Returns the approach's key, and who tries it."""
    options = [
        Option(
            "approach",
            (key, who),
            key,
            forecast=partial(rules.forecast, world, approach, who),
            label=named(f"scene-{here.scene}", key),
        )
        for key, approach in scene.approaches.items()
        if (who := rules.actor(world, approach)) is not None
    ]
    return ask("scene", options, scene=named("scene", here.scene))


def end_scene(
    world: World, here: InScene, scenes: Mapping[str, Scene], key: str, *, won: bool
) -> Name:
    """Returns what came of it."""
    approach = scenes[here.scene].approaches[key]
    world.finish(here)
    outcome = Name(f"scene-{here.scene}-{key}-{'won' if won else 'lost'}", subject=here.subject)
    world.emit(SceneEnded(outcome, won))
    if sequel := approach.sequel if won else approach.sequel_if_lost:
        memory(world).sequels[sequel] = world.clock.now + scenes[sequel].after_days * DAY
    return outcome
