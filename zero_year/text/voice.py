"""Says events, questions, options and facts in one language.

The message for each is found by its tag or topic, and its fields become the message's variables.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from math import ceil
from typing import Any

from attrs import fields, has
from fluent.runtime.types import fluent_number

from zero_year.campaigns.written import overlay_for
from zero_year.engine.choices import Option, Question
from zero_year.engine.chronicle import Entry
from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.engine.events import Event
from zero_year.engine.setup import Setup
from zero_year.engine.stored import tag_of
from zero_year.engine.view import Thing
from zero_year.engine.words import Fact, Mistake, Mistakes, Name, Note, named
from zero_year.text.catalog import Catalog
from zero_year.text.grammar import Grammar, Noun, untold

STOPS = ".?!…"


class Voice:
    def __init__(self, language: str) -> None:
        self.language = language
        self.catalog = Catalog(language)
        self._grammar = Grammar(self.catalog)
        self.catalog.define(
            self._grammar.functions()
            | {
                "CAP": lambda noun: _capitalise(noun, [noun]),
                "GROUP": lambda noun, count: self.catalog.format(
                    "group", {"one": noun, "count": count}
                ),
                "TRAUMA": lambda attribute, amount, form="": self.catalog.format(
                    "trauma", {"attribute": attribute, "amount": amount}, form
                ),
                "LOOT": lambda loot, amount: self.catalog.format(
                    "so-much", {"loot": loot, "amount": amount}
                ),
                "SPEECH": _speech,
                "TIME": self.duration,
                "PERCENT": percent,
                "EXACT": lambda share: self.say("share", percent=round(share * 100, 4)),
                "ROLLED": _rolled,
                "SIGNED": signed,
                "SIGN": lambda number: "minus" if number < 0 else "plus",
                "ABS": lambda number: fluent_number(abs(number)),
            }
        )
        self._fixed: dict[str, str] = {}

    def for_game(self, setup: Setup) -> "Voice":
        """With the texts of the game's packs. A new entry may have only the other language."""
        texts = overlay_for(setup).texts.said
        if not texts:
            return self
        voice = Voice(self.language)
        for key, said in texts.items():
            # A plural, a case or a gender is in the language of the name that it belongs to.
            name = key.partition(".")[0]
            spoken = texts.get(name, {})
            own = self.language in spoken or name in self.catalog.sources
            if text := said.get(self.language if own else next(iter(spoken), "")):
                voice._grammar.texts[key] = text
        return voice

    def say(self, key: str, /, **details: Any) -> str:
        if details:
            return self.catalog.format(key, self._arguments(details))
        if key not in self._fixed:
            self._fixed[key] = self.catalog.format(key, {})
        return self._fixed[key]

    def attributes(self, key: str, /, **details: Any) -> dict[str, str]:
        arguments = self._arguments(details)
        return {
            name: self.catalog.format(key, arguments, name)
            for name in self.catalog.message(key).attributes
        }

    def name(self, name: Name) -> Noun:
        return self._grammar.noun(name)

    def title(self, name: Name) -> str:
        return _capitalise(self.name(name), [self.name(name)])

    def gender(self, name: Name) -> str:
        return self._grammar.gender(name)

    def entry(self, entry: Entry) -> str:
        return self.sentence(f"chronicle-{entry.topic}", entry.names | entry.numbers)

    def event(self, event: Event, form: str = "") -> str:
        """A form is an attribute of the message. Without that one, the whole sentence is said."""
        details = {slot.name: getattr(event, slot.name) for slot in fields(type(event))}  # type: ignore[arg-type]
        return self.sentence(f"event-{tag_of(event)}", details, form)

    def has_form(self, event: Event, form: str) -> bool:
        return self.has(f"event-{tag_of(event)}", form)

    def has(self, key: str, form: str) -> bool:
        return form in self.catalog.message(key).attributes

    def about(self, name: Name) -> str:
        """The description of what has this name, if it has one."""
        key = f"about-{name.key}"
        known = key in self.catalog.sources or key in self._grammar.texts
        return self.name(Name(key)) if known else ""

    def repeated(self, sentence: str, times: int) -> str:
        """A sentence that stands for several of its kind. The count goes before the stop."""
        words = sentence.rstrip(STOPS)
        return f"{words} {self.say('ui-repeated', times=times)}{sentence[len(words) :]}"

    def question(self, question: Question) -> str:
        return self.sentence(f"question-{question.topic}", question.details)

    def option(self, option: Option[Any], form: str = "") -> str:
        return self.sentence(f"option-{option.verb}", option.details, form)

    def fact(self, fact: Fact, form: str = "") -> str:
        try:
            if form:
                return self.catalog.format(
                    f"fact-{fact.topic}", self._arguments(fact.details), form
                )
            return self.say(f"fact-{fact.topic}", **fact.details)
        except Exception as error:
            return untold(fact.topic, error)

    def facts(self, facts: Iterable[Fact], separator: str = " · ") -> str:
        return separator.join(filter(None, map(self.fact, facts)))

    def thing(self, what: Thing) -> str:
        holder = f" ({self.name(what.holder)})" if what.holder else ""
        return f"{self.title(what.name)}{holder}: {self.facts(what.facts, ', ')}"

    def mistake(self, mistake: Mistake) -> str:
        if isinstance(mistake, Mistakes):
            return "\n".join(
                [*map(self.mistake, mistake.each), *map(self.warning, mistake.oddities)]
            )
        details = mistake.details
        if isinstance(problems := details.get("problems"), tuple):
            details = details | {
                "problems": "\n".join(f"{self._argument(one)}." for one in problems)
            }
        return self.say(f"mistake-{mistake.topic}", **details)

    def warning(self, oddity: Mistake) -> str:
        return self.say(
            "ui-note" if isinstance(oddity, Note) else "ui-warning", text=self.mistake(oddity)
        )

    def duration(self, seconds: int) -> str:
        """To the minute under ten hours, and to the hour above."""
        minutes = ceil(int(seconds) / MINUTE)
        if minutes >= 600:
            minutes = round(minutes / 60) * 60
        days, minutes = divmod(minutes, DAY // MINUTE) if seconds >= 2 * DAY else (0, minutes)
        hours, minutes = divmod(minutes, HOUR // MINUTE)
        parts = {"days": days, "hours": hours, "minutes": minutes}
        said = [self.say(f"time-{unit}", n=amount) for unit, amount in parts.items() if amount]
        return " ".join(said) or self.say("time-hours", n=0)

    def sentence(self, key: str, details: Mapping[str, Any], form: str = "") -> str:
        try:
            arguments = self._arguments(details)
            text = _one_stop(self.catalog.format(key, arguments, form), arguments.values())
            return _capitalise(text, arguments.values())
        except Exception as error:
            return untold(key, error)

    def _arguments(self, details: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self._argument(value) for key, value in details.items()}

    def _argument(self, value: Any) -> Any:
        if isinstance(value, Name):
            return self.name(value)
        if isinstance(value, Enum):
            return self.name(named(_snake(type(value).__name__), value.value))
        if isinstance(value, Fact):
            return self.fact(value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, tuple):
            return self._list(value)
        return "none" if value is None or has(type(value)) else value

    def _list(self, values: tuple[Any, ...]) -> Noun:
        parts = [self._argument(value) for value in sorted(values, key=_is_wide)]
        if parts and all(isinstance(value, Name | Enum) for value in values):
            return self._grammar.listed([part.name for part in parts])
        if all(isinstance(value, int) for value in values):
            noun = Noun("".join(f"[{face}]" for face in parts))
        else:
            noun = Noun(", ".join(map(str, parts)))
        noun.name, noun.size, noun.values = Name(gender="pl"), len(parts), values
        return noun


def _is_wide(value: Any) -> bool:
    """Whether a fact begins by saying whom it falls on. That would seem to cover the next too."""
    whom = value.details.get("whom") if isinstance(value, Fact) else None
    return isinstance(whom, Name) and whom != named("whom", "target")


def _speech(line: str) -> str:
    """A spoken line as Russian writes it, with the full stop outside the quotes."""
    return f"«{line[:-1]}»." if line.endswith(".") else f"«{line}»"


def _rolled(dice: Noun, kept: Noun, plus: int = 0) -> str:
    """The dice behind a number, with the dropped ones in round brackets. Nothing if none fell."""
    left, faces = Counter(kept.values), ""
    for face in dice.values:
        faces += f"[{face}]" if left[face] > 0 else f"({face})"
        left[face] -= 1
    return f": {faces}{f' {signed(plus)}' if plus else ''}" if faces else ""


def time_of_day(second: int) -> str:
    return f"{second % DAY // HOUR:02}:{second % HOUR // MINUTE:02}"


def signed(number: int) -> str:
    return f"{int(number):+d}".replace("-", "−")


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    if 1e-9 < chance <= 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    return f"{chance:.0%}"


def _capitalise(text: str, nouns: Iterable[Any]) -> str:
    """Begin with a capital, unless the first word is a name that a user typed."""
    if any(isinstance(n, Noun) and n.name.text and text.startswith(n) for n in nouns):
        return text
    first = 2 if text.startswith(("«", "“")) else 1
    return text[:first].upper() + text[first:]


def _one_stop(text: str, nouns: Iterable[Any]) -> str:
    """A name that ends in a stop of its own takes no other."""
    for noun in nouns:
        if isinstance(noun, Noun) and noun.endswith(tuple(STOPS)):
            last = re.escape(noun.rpartition(" ")[2])
            text = re.sub(rf"({last}[»”]?)\.", r"\1", text)
    return text


@cache
def _snake(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


@cache
def voice_for(language: str) -> Voice:
    return Voice(language)
