"""Says events, questions, options and facts in one language.

The message for each is found by its tag or topic, and its fields become the message's variables.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cache
from math import ceil
from typing import Any
from warnings import warn

from attrs import fields, has

from zero_year.campaigns.content import pack_texts
from zero_year.campaigns.registry import rulebook_named
from zero_year.engine.choices import Option, Question
from zero_year.engine.chronicle import Entry
from zero_year.engine.clock import DAY, HOUR, MINUTE
from zero_year.engine.events import Event
from zero_year.engine.setup import Setup
from zero_year.engine.stored import tag_of
from zero_year.engine.view import Thing
from zero_year.engine.words import Fact, Mistake, Name, named
from zero_year.text.catalog import Catalog


class Untold(UserWarning):
    """Something could not be put into words. It is a bug, but never one that stops a game."""


class Noun(str):
    """A name as a message sees it: the plain form, with the grammar that functions ask for."""

    name: Name
    key = ""  # an enum's value, for selecting on
    size = 1  # how many names a list holds
    members: tuple[Name, ...] = ()  # and which


class Voice:
    def __init__(self, language: str) -> None:
        self.language = language
        self.catalog = Catalog(
            language,
            {
                "ACC": lambda noun: self._inflect(noun, "acc"),
                "GEN": lambda noun: self._inflect(noun, "gen"),
                "PL": lambda noun: self._inflect(noun, "pl"),
                "GENDER": self._gender,
                "QUOTED": self._quote,
                "KEY": lambda noun: noun.key,
                "COUNT": lambda noun: noun.size,
                "CAP": lambda noun: _capitalise(noun, [noun]),
                "GROUP": lambda noun, count: self.catalog.format(
                    "group", {"one": noun, "count": count}
                ),
                "TRAUMA": lambda attribute, amount: self.catalog.format(
                    "trauma", {"attribute": attribute, "amount": amount}
                ),
                "TIME": self.duration,
                "PERCENT": percent,
                "EXACT": lambda share: self.say("share", percent=round(share * 100, 4)),
                "LIST": lambda noun: noun.replace("][", ", ").strip("[]"),  # numbers, and not dice
                "SIGNED": signed,
            },
        )
        self._nouns: dict[Name, Noun] = {}
        self._fixed: dict[str, str] = {}
        self._texts: dict[str, str] = {}  # of content packs

    def for_game(self, setup: Setup) -> "Voice":
        """With the texts of the game's packs. A new entry may have only the other language."""
        texts = pack_texts(rulebook_named(setup.rulebook), setup.packs)
        if not texts:
            return self
        voice = Voice(self.language)
        for key, said in texts.items():
            # A plural, a case or a gender is in the language of the name that it belongs to.
            name = key.partition(".")[0]
            spoken = texts.get(name, {})
            own = self.language in spoken or name in self.catalog.sources
            if text := said.get(self.language if own else next(iter(spoken), "")):
                voice._texts[key] = text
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
        if name not in self._nouns:
            noun = self._nouns[name] = Noun(self._form(name, ""))
            noun.name = name
        return self._nouns[name]

    def title(self, name: Name) -> str:
        return _capitalise(self.name(name), [self.name(name)])

    def gender(self, name: Name) -> str:
        return self._gender(self.name(name))

    def entry(self, entry: Entry) -> str:
        return self._sentence(f"chronicle-{entry.topic}", entry.names | entry.numbers)

    def event(self, event: Event) -> str:
        details = {slot.name: getattr(event, slot.name) for slot in fields(type(event))}  # type: ignore[arg-type]
        return self._sentence(f"event-{tag_of(event)}", details)

    def question(self, question: Question) -> str:
        return self._sentence(f"question-{question.topic}", question.details)

    def option(self, option: Option[Any]) -> str:
        return self._sentence(f"option-{option.verb}", option.details)

    def fact(self, fact: Fact) -> str:
        try:
            return self.say(f"fact-{fact.topic}", **fact.details)
        except Exception as error:
            return _untold(fact.topic, error)

    def facts(self, facts: Iterable[Fact], separator: str = " · ") -> str:
        return separator.join(filter(None, map(self.fact, facts)))

    def thing(self, what: Thing) -> str:
        holder = f" ({self.name(what.holder)})" if what.holder else ""
        return f"{self.title(what.name)}{holder}: {self.facts(what.facts, ', ')}"

    def mistake(self, mistake: Mistake) -> str:
        details = mistake.details
        if isinstance(problems := details.get("problems"), tuple):
            details = details | {
                "problems": "\n".join(f"{self._argument(one)}." for one in problems)
            }
        return self.say(f"mistake-{mistake.topic}", **details)

    def warning(self, oddity: Mistake) -> str:
        return self.say("ui-warning", text=self.mistake(oddity))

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

    def _sentence(self, key: str, details: Mapping[str, Any]) -> str:
        try:
            arguments = self._arguments(details)
            return _capitalise(self.catalog.format(key, arguments), arguments.values())
        except Exception as error:
            return _untold(key, error)

    def _arguments(self, details: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self._argument(value) for key, value in details.items()}

    def _argument(self, value: Any) -> Any:
        if isinstance(value, Name):
            return self.name(value)
        if isinstance(value, Enum):
            name = named(_snake(type(value).__name__), value.value)
            noun = Noun(self._form(name, ""))
            noun.name, noun.key = name, value.value
            return noun
        if isinstance(value, Fact):
            return self.fact(value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, tuple):
            return self._list(value)
        return "none" if value is None or has(type(value)) else value

    def _list(self, values: tuple[Any, ...]) -> Noun:
        parts = [self._argument(value) for value in values]
        if len(parts) == 1 and isinstance(parts[0], Noun):
            return parts[0]
        names = [value for value in values if isinstance(value, Name)]
        if names:
            noun = Noun(self._enumerate(names, ""))
        elif all(isinstance(value, int) for value in values):
            noun = Noun("".join(f"[{face}]" for face in parts))
        else:
            noun = Noun(", ".join(map(str, parts)))
        typed = bool(names) and names[0].text
        noun.name, noun.size = Name(text=noun if typed else "", gender="pl"), len(parts)
        noun.members = tuple(names)
        return noun

    def _enumerate(self, names: Sequence[Name], case: str, *, quoted: bool = False) -> str:
        """Names joined with "and". Like things are counted, but namesakes are two people."""
        counts = Counter(name if name.key else (name, n) for n, name in enumerate(names))
        said = []
        for key, count in counts.items():
            noun = self.name(key if isinstance(key, Name) else key[0])
            text = self._inflect(noun, case) if case else noun
            text = self.say("quoted", text=text) if quoted else text
            said.append(text if count == 1 else f"{text} ×{count}")
        *most, last = said
        return self.say("and", most=", ".join(most), last=last) if most else last

    def _quote(self, noun: Noun) -> str:
        return self._enumerate(noun.members or [noun.name], "", quoted=True)

    def _form(self, name: Name, case: str) -> str:
        text = self._texts.get(f"{name.key}.{case}") or self._texts.get(name.key)
        if text is None and name.key and name.key not in self.catalog.sources:
            return _untold(name.key, KeyError(name.key))
        if text is None:
            text = self.catalog.format(name.key, {}, case) if name.key else name.text
        if name.epithet:
            gender = self._gender(self.name(Name(name.key)))
            text = self.catalog.format(name.epithet, {"noun": text, "gender": gender})
        return f"{text} {name.number}" if name.number else text

    def _inflect(self, noun: Noun, case: str) -> str:
        """Text that a user typed has no cases, and stays as it is."""
        if noun.members:
            return self._enumerate(noun.members, case)
        return self._form(noun.name, case) if noun.name.key and not noun.name.epithet else noun

    def _gender(self, noun: Noun) -> str:
        key = noun.name.key
        if gender := self._texts.get(f"{key}.gender"):
            return gender
        built_in = key in self.catalog.sources and key not in self._texts
        if built_in and "gender" in self.catalog.message(key).attributes:
            return self.catalog.format(key, {}, "gender")
        return noun.name.gender or "m"


def _untold(key: str, error: Exception) -> str:
    warn(f"{key}: {error!r}", Untold, stacklevel=3)
    return f"({key})"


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
    return text[:1].upper() + text[1:]


@cache
def _snake(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


@cache
def voice_for(language: str) -> Voice:
    return Voice(language)
