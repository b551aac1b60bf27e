"""Plays a save again from its seed and choices."""

from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import new_world
from zero_year.engine.game import Game
from zero_year.engine.words import Mistake
from zero_year.storage import snapshot
from zero_year.storage.recording import Recording, Save


class Replay:
    def __init__(self, save: Save) -> None:
        self._save, self.setup = save, save.setup
        self._world = new_world(save.setup)
        self.game = Game(rulebook_named(save.setup.rulebook), self._world)
        self.done = 0
        self.length = len(save.choices)

    @property
    def next_key(self) -> str | None:
        return self._save.choices[self.done].rpartition(" ")[0] if self.done < self.length else None

    def step(self) -> None:
        """Make the next choice. It stops at the first thing that goes otherwise than it did."""
        key, _, expected = self._save.choices[self.done].rpartition(" ")
        if self.game.question is None or self.game.question.find(key) is None:
            raise Mistake("replay-differs", number=self.done + 1)
        self.game.choose(key)
        if snapshot.checksum(self._world.news) != expected:
            raise Mistake("replay-differs", number=self.done + 1)
        self.done += 1

    def verify(self) -> str:
        """Run to the end, compare it with the saved world, and return its digest."""
        while self.done < self.length:
            self.step()
        digest = snapshot.digest(self._world)
        if digest != Recording.resume(self._save).digest():
            raise Mistake("replay-ends-elsewhere")
        return digest
