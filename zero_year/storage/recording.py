"""A game that remembers enough to be saved at any question, resumed, and replayed."""

import json
from typing import Any
from zlib import crc32

from attrs import frozen

from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import new_world
from zero_year.engine.events import RawRecord
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.engine.world import World
from zero_year.storage import snapshot
from zero_year.storage.migrations import current_format
from zero_year.version import __version__

MOST_ACTIONS = 20_000  # between two questions; play needs about a hundred


@frozen
class Summary:
    """What a list of saves shows, so that it need start no game."""

    day: int
    decisions: int
    ending: str
    score: int | None = None  # format 1 kept none


@frozen
class Save:
    """The contents of a save file."""

    format: int
    release: str
    setup: Setup
    summary: Summary
    world: dict[str, Any]
    redo: int  # how many of the last choices were made after `world` was taken
    choices: list[str]  # each is a key, a space and a checksum


def encode(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def seal(setup: str, world: str) -> str:
    """Of the encoded parts. It tells damage that is still valid JSON, and would show only later."""
    return f"{crc32(world.encode(), crc32(setup.encode())):08x}"


class Recording:
    """A save holds the world as it was between two actions, and the answers given since.

    The snapshot is taken at the first such gap after each choice, and not before every action.
    What follows it is fixed by the dice, so resuming runs forward to the very same question.
    """

    def __init__(self, setup: Setup, world: World, choices: list[str] | None = None) -> None:
        self.setup = setup
        self.choices = choices or []
        self.rewound = False  # the last answers of the save could not be redone
        self._world = world
        self._encoded_setup = encode(snapshot.converter.unstructure(setup))
        self._encoded_choices, self._encoded_count = "", 0
        self._actions = 0  # since the last choice
        self._snapshot: snapshot.Json = {}
        self._log: list[RawRecord] = []  # as it was at the snapshot
        self._encoded_log: dict[int, tuple[RawRecord, str]] = {}  # a cache, by the record's id
        self._encoded_world = ""
        self._snapshot_after = -1  # the number of choices made before it
        self.game = Game(rulebook_named(setup.rulebook), world, self._between_actions)

    @classmethod
    def start(cls, setup: Setup) -> "Recording":
        return cls(setup, new_world(setup))

    @classmethod
    def resume(cls, save: Save) -> "Recording":
        settled = len(save.choices) - save.redo

        def at_snapshot() -> Recording:
            world = snapshot.load_world(save.setup, save.world)
            return cls(save.setup, world, save.choices[:settled])

        recording = at_snapshot()
        if not all(recording._redo(choice) for choice in save.choices[settled:]):
            recording = at_snapshot()
            recording.rewound = True
        return recording

    def _between_actions(self, _: World) -> None:
        self._actions += 1
        if self._actions > MOST_ACTIONS:
            raise RuntimeError("the rules run on without asking anything")
        if self._snapshot_after < len(self.choices):
            self._snapshot, self._encoded_world = snapshot.dump_state(self._world), ""
            self._log = list(self._world.log)
            self._snapshot_after = len(self.choices)

    def choose(self, key: str) -> None:
        self._actions = 0
        self.choices.append(key)  # first, so that a snapshot taken on the way counts it
        try:
            self.game.choose(key)
        except BaseException:
            self.choices.pop()
            raise
        self.choices[-1] = f"{key} {snapshot.checksum(self._world.news)}"

    def _redo(self, choice: str) -> bool:
        """Make a recorded choice again, and say whether the same things happened."""
        try:
            self.choose(choice.rpartition(" ")[0])
        except Mistake:
            return False
        return self.choices[-1] == choice

    def digest(self) -> str:
        return snapshot.digest(self._world)

    def _encode_world(self) -> str:
        known = self._encoded_log
        self._encoded_log = {
            id(record): known.get(id(record)) or (record, encode(snapshot.dump_record(record)))
            for record in self._log
        }
        log = ",".join(text for _, text in self._encoded_log.values())
        return f'{encode(self._snapshot)[:-1]},"log":[{log}]}}'

    def to_json(self) -> str:
        """Each choice and each record is encoded once, so that a long game saves quickly."""
        fresh = self.choices[self._encoded_count :]
        self._encoded_choices += "".join(f",{encode(choice)}" for choice in fresh)
        self._encoded_count = len(self.choices)
        summary = Summary(
            self._world.clock.day, len(self.choices), self.game.ending, self.game.score
        )
        self._encoded_world = self._encoded_world or self._encode_world()
        setup, world = self._encoded_setup, self._encoded_world
        head = {
            "format": current_format(),
            "release": __version__,
            "seal": seal(setup, world),
            "summary": snapshot.converter.unstructure(summary),
            "redo": len(self.choices) - self._snapshot_after,
        }
        parts = f'"setup":{setup},"world":{world},"choices":[{self._encoded_choices[1:]}]'
        return f"{encode(head)[:-1]},{parts}}}"
