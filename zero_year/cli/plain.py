"""The whole game as lines of text, for screen readers, pipes and dumb terminals."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from zero_year.campaigns.crossing import can_cross, crossing_table
from zero_year.engine.choices import Menu, Option, Question, Typed, offered
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.storage.keepsakes import write_chronicle
from zero_year.storage.saves import SavedGame
from zero_year.storage.script import Script
from zero_year.text.ascii import to_ascii
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice

RECAP = 8  # log lines shown on resuming


class Plain:
    def __init__(self, voice: Voice, *, ascii_only: bool = False) -> None:
        self.voice = voice
        self._ascii_only = ascii_only
        self._told: set[str] = set()

    def write(self, line: str = "") -> None:
        print(to_ascii(line) if self._ascii_only else line)

    def play(self, saved: SavedGame) -> None:
        self.voice = self.voice.for_game(saved.recording.setup)
        game, say = saved.game, self.voice.say
        self.write(say("plain-welcome", seed=saved.recording.setup.seed))
        if saved.recording.rewound:
            self.write(say("ui-rewound"))
        self._tell(game, game.log[-RECAP:])
        while game.question:
            self._describe(game)
            key = self._ask(game, game.question)
            if key is None:
                break
            saved.choose(key)
            self._tell(game, game.news)
            if saved.trouble:
                print(self.voice.mistake(saved.trouble), file=sys.stderr)
        if game.ending:
            self.write(say(f"ending-{game.rulebook.id}-{game.ending}"))
            self.write(say("ui-chronicle-written", path=str(write_chronicle(self.voice, saved))))
        if saved.trouble:
            saved.save()
        if saved.trouble:
            raise saved.trouble
        self.write(say("plain-saved", path=str(saved.path)))

    def offer_crossing(self, saved: SavedGame) -> bool:
        if not can_cross(saved.game):
            return False
        for fact in crossing_table():
            self.write(self.voice.fact(fact))
        self.write(f"1. {self.voice.say('option-walk_on')}")
        self.write(f"2. {self.voice.say('ui-quit')}")
        return read_number(self.voice, 2) == 1

    def watch(self, replay: Script) -> None:
        game, self.voice = replay.game, self.voice.for_game(replay.setup)
        while game.question and (key := replay.next_key):
            option = game.question.find(key)
            chosen = self.voice.option(option) if option else key
            self.write(f"> {self.voice.question(game.question)}: {chosen}")
            replay.step()
            self._tell(game, game.news)

    def _tell(self, game: Game, records: Sequence[Record]) -> None:
        for record in records:
            dice = narrator_for(game.rulebook.id).roll(self.voice, record.event)
            self.write(self.voice.event(record.event) + (f". {dice}." if dice else ""))

    def _describe(self, game: Game, *, everything: bool = False) -> None:
        """Only the lines that have changed, so that a screen reader does not repeat itself."""
        lines = list(narrator_for(game.rulebook.id).surroundings(self.voice, game.view))
        self.write()
        for line in lines:
            if line and (everything or line not in self._told):
                self.write(line)
        self._told = set(lines)

    def _ask(self, game: Game, question: Question) -> str | None:
        """The key of the chosen option, or None at the end of input."""
        path: list[Menu] = []
        while True:
            options = path[-1].open() if path else offered(question.options)
            self.write(self.voice.option(path[-1]) if path else self.voice.question(question))
            for number, option in enumerate(options, 1):
                self.write(f"{number}. {self._label(option)}")
            if path:
                self.write(f"{len(options) + 1}. {self.voice.say('ui-back')}")
            most = len(options) + bool(path)
            number_read = read_number(self.voice, most, lambda: self._tell_everything(game))
            if number_read is None:
                return None
            if number_read > len(options):
                path.pop()
            elif isinstance(option := options[number_read - 1], Menu):
                path.append(option)
            else:
                key = self._read_text(option) if isinstance(option, Typed) else option.key
                return None if key is None else "/".join([*(step.key for step in path), key])

    def _read_text(self, option: Typed) -> str | None:
        while True:
            self.write(self.voice.say("plain-text", limit=Typed.LONGEST))
            sys.stdout.flush()
            if not (line := sys.stdin.readline()):
                return None
            if not line.strip() or Typed.accepts(line.strip()):
                return option.key_with(line.strip())

    def _label(self, option: Option[Any]) -> str:
        facts = self.voice.facts(option.forecast(), "; ")
        more = "..." if isinstance(option, Menu) else ""
        return self.voice.option(option) + more + (f" ({facts})" if facts else "")

    def _tell_everything(self, game: Game) -> None:
        self._describe(game, everything=True)
        for line in narrator_for(game.rulebook.id).sheets(self.voice, game.view):
            self.write(line)


def read_number(voice: Voice, most: int, explain: Callable[[], None] | None = None) -> int | None:
    """Ask until a line holds a number from 1 to `most`. None means that the input has ended."""
    while True:
        sys.stdout.flush()
        line = sys.stdin.readline()
        if not line:
            return None
        typed = line.strip().removesuffix(".")
        if typed.isdecimal() and len(typed) < 6 and 1 <= int(typed) <= most:
            return int(typed)
        if typed == "?" and explain:
            explain()
        print(voice.say("plain-number", most=most))
