"""The loop: choices go in, and events come out."""

from collections.abc import Callable, Generator, Mapping
from typing import Any, TypeVar

from zero_year.engine.choices import Option, Question, Typed
from zero_year.engine.chronicle import Entry
from zero_year.engine.events import Record
from zero_year.engine.rulebook import AnyRulebook, Rulebook, System
from zero_year.engine.words import Fact, Mistake
from zero_year.engine.world import World

W = TypeVar("W", bound=World)


class Game:
    """Runs a world until a rule asks a question. Every front end drives one of these."""

    def __init__(
        self,
        rulebook: Rulebook[W, Any],
        world: W,
        between_actions: Callable[[W], None] | None = None,
    ) -> None:
        self.rulebook: AnyRulebook = rulebook
        self.view = rulebook.view(world)
        self._world: World = world
        self._loop = _play(world, rulebook.systems, between_actions)
        self.question = next(self._loop)  # None once the game has ended

    @property
    def ending(self) -> str:
        return self._world.ending

    @property
    def score(self) -> int | None:
        """None until the game has ended."""
        return sum(merit.points for merit in self.view.merits()) if self.ending else None

    @property
    def log(self) -> list[Record]:
        return list(map(Record._make, self._world.log))

    @property
    def log_is_cut(self) -> bool:
        """Whether the game began before its log does."""
        return self._world.log_trimmed or len(self._world.log) == self._world.log.maxlen

    @property
    def chronicle(self) -> list[Entry]:
        return list(self._world.chronicle)

    @property
    def news(self) -> list[Record]:
        """What the party has witnessed since the last choice."""
        return [record for record in self.journal if record.event.witnessed]

    @property
    def journal(self) -> list[Record]:
        """All that has happened since the last choice, seen or not. No player is shown this."""
        return list(map(Record._make, self._world.news))

    @property
    def secrets(self) -> list[Fact]:
        return list(self.rulebook.secrets(self._world))

    def choose(self, key: str) -> None:
        """Answer the question. A refused key changes nothing and rolls no die."""
        option = self.question.find(key) if self.question else None
        if option is None:
            raise Mistake("no-such-choice", key=key)
        self.take(option)

    def take(self, option: Option[Any]) -> None:
        """Answer with one of the question's own options, for a driver that has it at hand."""
        if type(option) is Typed:
            option = option.filled("") or option
        self._world.news = []
        self.question = self._loop.send(option.value)


def _play(
    world: W, systems: Mapping[type, System[W, Any]], between_actions: Callable[[W], None] | None
) -> Generator[Question | None, Any, None]:
    clock = world.clock
    while True:
        # No action is under way here, so the world's data is the whole game.
        if between_actions:
            between_actions(world)
        if world.ending:
            break
        subject = clock.pop_due() or world.activities[-1]
        if action := systems[type(subject)](world, subject):
            yield from action
    yield None
