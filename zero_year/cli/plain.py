"""The whole game as lines of text, for screen readers, pipes and dumb terminals."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from zero_year.engine.choices import Menu, Option, Question, offered
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.storage.replay import Replay
from zero_year.storage.saves import SavedGame
from zero_year.text import describe, dice
from zero_year.text.ascii import to_ascii
from zero_year.text.voice import Voice
from zero_year.zone.checks import Thrown
from zero_year.zone.terms import STEPS
from zero_year.zone.view import ZoneView

RECAP = 8  # log lines shown on resuming


class Plain:
    def __init__(self, voice: Voice, *, ascii_only: bool = False) -> None:
        self.voice = voice
        self._ascii_only = ascii_only
        self._told: set[str] = set()

    def write(self, line: str = "") -> None:
        print(to_ascii(line) if self._ascii_only else line)

    def play(self, saved: SavedGame) -> None:
        game, say = saved.game, self.voice.say
        self.write(say("plain-welcome", seed=saved.recording.setup.seed))
        if saved.recording.rewound:
            self.write(say("ui-rewound"))
        self._tell(game.log[-RECAP:])
        while game.question:
            self._describe(game)
            key = self._ask(game, game.question)
            if key is None:
                break
            saved.choose(key)
            self._tell(game.news)
            if saved.trouble:
                print(self.voice.mistake(saved.trouble), file=sys.stderr)
        if game.ending:
            self.write(say(f"ending-{game.ending}"))
        if saved.trouble:
            saved.save()
        if saved.trouble:
            raise saved.trouble
        self.write(say("plain-saved", path=str(saved.path)))

    def watch(self, replay: Replay) -> None:
        game = replay.game
        while game.question and (key := replay.next_key):
            option = game.question.find(key)
            chosen = self.voice.option(option) if option else key
            self.write(f"> {self.voice.question(game.question)}: {chosen}")
            replay.step()
            self._tell(game.news)

    def _tell(self, records: Sequence[Record]) -> None:
        for record in records:
            line = self.voice.event(record.event)
            if isinstance(record.event, Thrown):
                line += f". {self._roll(record.event)}"
            self.write(line)

    def _roll(self, thrown: Thrown) -> str:
        groups = dice.groups(self.voice, thrown)
        return (
            "; ".join(f"{label}: {' '.join(map(str, faces)) or 0}" for label, faces in groups) + "."
        )

    def _describe(self, game: Game, *, everything: bool = False) -> None:
        """Only the lines that have changed, so that a screen reader does not repeat itself."""
        lines = list(self._surroundings(game.view))
        self.write()
        for line in lines:
            if line and (everything or line not in self._told):
                self.write(line)
        self._told = set(lines)

    def _surroundings(self, view: ZoneView) -> Iterator[str]:
        voice, pack, now = self.voice, view.pack(), view.moment()
        yield describe.moment(voice, now)
        yield describe.goal(voice, view.goal())
        yield from (describe.member(voice, member) for member in view.members())
        stock = describe.stock(voice, pack.supplies)
        yield voice.say("plain-pack", stock=stock, load=pack.load, capacity=pack.capacity)
        if battle := view.battle():
            yield from describe.battle(voice, battle)
        elif now.away:
            here = view.place(*view.position)
            assert here is not None
            yield f"{voice.title(here.name)}: {', '.join(describe.place(voice, here))}."
            yield voice.say("plain-around", sectors="; ".join(self._neighbours(view)))
            yield describe.way_home(voice, view.way_home(), pack.mouths)
        else:
            stores = view.stores()
            stock = describe.stock(voice, stores.supplies)
            yield voice.say("plain-stores", level=stores.level, stock=stock)

    def _neighbours(self, view: ZoneView) -> Iterator[str]:
        x, y = view.position
        for direction, (dx, dy) in STEPS.items():
            if place := view.place(x + dx, y + dy):
                known = place.walked or place.threat or place.sickening or place.rot is not None
                notes = describe.place(self.voice, place) if known and not place.home else []
                what = ", ".join(notes) or self.voice.name(place.terrain)
                yield f"{self.voice.say(f'direction-{direction}')} {what}"

    def _sheets(self, view: ZoneView) -> Iterator[str]:
        voice = self.voice
        for member in view.members():
            sheet = view.sheet(member.id)
            skills = (f"{voice.say(f'skill-{s}')} {n}" for s, (n, _) in sheet.skills.items() if n)
            yield f"{voice.name(member.name)}, {voice.name(member.origin)}: {', '.join(skills)}."
            yield from (f"  {describe.thing(voice, t)}" for t in sheet.mutations + sheet.injuries)
            yield from (f"  {voice.title(mark)}" for mark in sheet.marks)
        yield from (f"{describe.thing(voice, t)}. {voice.name(t.about)}" for t in view.items())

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
                return "/".join(step.key for step in (*path, option))

    def _label(self, option: Option[Any]) -> str:
        facts = self.voice.facts(option.forecast(), "; ")
        more = "..." if isinstance(option, Menu) else ""
        return self.voice.option(option) + more + (f" ({facts})" if facts else "")

    def _tell_everything(self, game: Game) -> None:
        self._describe(game, everything=True)
        for line in self._sheets(game.view):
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
