"""The whole game as lines of text, for screen readers, pipes and dumb terminals."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from zero_year.campaigns.carry_over import can_cross, crossing_table
from zero_year.engine.choices import Menu, Option, Question, Typed, offered
from zero_year.engine.events import Event, Record
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.storage.error_reports import in_game
from zero_year.storage.exports import write_chronicle
from zero_year.storage.preferences import Seen
from zero_year.storage.saves import SavedGame
from zero_year.storage.script import Script
from zero_year.teaching.hints import first_time_hint
from zero_year.teaching.reference import Reference, has_words
from zero_year.teaching.why import why
from zero_year.text.ascii import to_ascii
from zero_year.text.ending import fates, score_line
from zero_year.text.log import can_sum, story
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice

RECAP = 12  # records told on resuming


class Plain:
    def __init__(self, voice: Voice, *, ascii_only: bool = False, dice: bool = False) -> None:
        """With `dice`, every event is told with its roll, and nothing is summed."""
        self.voice = voice
        self._dice = dice
        self._ascii_only = ascii_only
        self._told: set[str] = set()
        self._news: Sequence[Record] = ()
        self._reference: Reference | None = None

    def write(self, line: str = "") -> None:
        print(to_ascii(line) if self._ascii_only else line)

    def play(self, saved: SavedGame, seen: Seen | None = None) -> None:
        with saved.reporting():
            self._play(saved, seen)

    def _play(self, saved: SavedGame, seen: Seen | None) -> None:
        game, setup = saved.game, saved.recording.setup
        self.begin(game, setup)
        say = self.voice.say
        if saved.recording.rewound:
            self.write(say("ui-rewound"))
        while game.question:
            hint = "" if seen is None else first_time_hint(self.voice, game, seen)
            if (key := self.ask(game, game.question, hint)) is None:
                break
            saved.choose(key)
            self.tell(game, game.news)
            if saved.trouble:
                print(self.voice.mistake(saved.trouble), file=sys.stderr)
        if game.ending:
            self.write(say(f"ending-{game.rulebook.id}-{game.ending}"))
            for fate in fates(self.voice, game):
                self.write(f"{fate.text} ({fate.aside})")
            self.write(score_line(self.voice, game))
            self.write(say("ui-chronicle-written", path=str(write_chronicle(self.voice, saved))))
        if saved.trouble:
            saved.save()
        if saved.trouble:
            raise saved.trouble
        self.write(say("plain-saved", path=str(saved.path)))

    def begin(self, game: Game, setup: Setup) -> None:
        self.voice = self.voice.for_game(setup)
        self._reference = Reference.of_game(self.voice, setup)
        self.write(self.voice.say("plain-welcome", seed=setup.seed))
        self.tell(game, game.log[-RECAP:])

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
        with in_game(replay.setup):
            while game.question and (key := replay.next_key):
                self.show_answer(game.question, key)
                replay.step()
                self.tell(game, game.news)

    def show_answer(self, question: Question, key: str) -> None:
        option = question.find(key)
        self.write(f"> {self.voice.question(question)}: {self._label(option) if option else key}")

    def tell(self, game: Game, records: Sequence[Record]) -> None:
        self._news = records or self._news
        narrator = narrator_for(game.rulebook.id)
        if not self._dice and can_sum(game.view):
            for line in story(self.voice, narrator, records):
                self.write(line.text)
            return
        for record in records:
            self._tell_in_full(game, record.event)

    def _tell_in_full(self, game: Game, event: Event, mark: str = "") -> None:
        dice = narrator_for(game.rulebook.id).roll(self.voice, event)
        self.write(mark + self.voice.event(event) + (f". {dice}." if dice else ""))

    def _describe(self, game: Game, *, everything: bool = False) -> None:
        """Only the lines that have changed, so that a screen reader does not repeat itself."""
        lines = list(narrator_for(game.rulebook.id).surroundings(self.voice, game.view))
        self.write()
        for line in lines:
            if line and (everything or line not in self._told):
                self.write(line)
        self._told = set(lines)

    def ask(self, game: Game, question: Question, note: str = "") -> str | None:
        """The key of the chosen option, or None at the end of input."""
        path: list[Menu] = []
        self._describe(game)
        if isinstance(question.exhibit, list) and not self._dice:
            for roll in question.exhibit:  # the question is about these dice
                self._tell_in_full(game, roll)
        if note:
            self.write(note)
        while True:
            options = path[-1].open() if path else offered(question.options)
            self.write(self.voice.option(path[-1]) if path else self.voice.question(question))
            for number, option in enumerate(options, 1):
                self.write(f"{number}. {self._label(option)}")
            if path:
                self.write(f"{len(options) + 1}. {self.voice.say('ui-back')}")
            most = len(options) + 1 if path else len(options)
            number_read = read_number(self.voice, most, partial(self._look_up, game))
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

    def _look_up(self, game: Game, typed: str) -> None:
        """`?` describes everything, `w` explains the last news, and `/words` searches the rules."""
        rulebook, reference = game.rulebook.id, self._reference
        assert reference is not None
        if typed == "?":
            self._describe(game, everything=True)
            for line in narrator_for(rulebook).sheets(self.voice, game.view):
                self.write(line)
        elif typed.casefold() in ("w", "ц"):
            for record in self._news:
                self._tell_in_full(game, record.event, "> ")
                for label, text in why(reference, rulebook, record):
                    self.write("  " + ": ".join(filter(None, (label, text))))
        elif typed.startswith("/"):
            for rule in reference.search(typed[1:], rulebook)[:5]:
                self.write(f"{rule.title} ({rule.id})\n{rule.text(self.voice)}")
            for thing in game.view.lore():
                if has_words(self.voice.name(thing.name), typed[1:]):
                    self.write(f"{self.voice.thing(thing)}. {self.voice.name(thing.about)}")


def read_number(
    voice: Voice, most: int, look_up: Callable[[str], None] | None = None
) -> int | None:
    """Ask until a line holds a number from 1 to `most`. None means that the input has ended."""
    while True:
        sys.stdout.flush()
        line = sys.stdin.readline()
        if not line:
            return None
        typed = line.strip().removesuffix(".")
        if typed.isdecimal() and len(typed) < 6 and 1 <= int(typed) <= most:
            return int(typed)
        if look_up:
            look_up(typed)
        print(voice.say("plain-number", most=most))
