"""Puts names into the form that a sentence needs: cases, articles, quotes, counts and lists."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any
from warnings import warn

from zero_year.engine.words import Name
from zero_year.text.catalog import Catalog

# Kinds of name that take an article in English. People and places bring their own.
COMMON = {"background", "creature", "injury", "item", "look", "role", "site", "trap", "work"}
# Kinds of name that would be misread without quotes. A name's `.quoted` overrides this.
NICKNAMES = {"distortion", "look", "spot"}


class Untold(UserWarning):
    """Something could not be put into words. It is a bug, but never one that stops a game."""


def untold(key: str, error: Exception) -> str:
    warn(f"{key}: {error!r}", Untold, stacklevel=3)
    return f"({key})"


def figure(number: int) -> str:
    """With a true minus sign, and not a hyphen."""
    return str(number).replace("-", "−")


class Noun(str):
    """A name as a message sees it: the plain form, with the grammar that functions ask for."""

    name: Name
    key = ""  # an enum's value or an entry's id, for selecting on
    size = 1  # how many names a list holds
    members: tuple[Name, ...] = ()  # and which
    values: tuple[Any, ...] = ()  # or which numbers

    @property
    def names(self) -> tuple[Name, ...]:
        return self.members or (self.name,)


class Grammar:
    """Any form may be missing, as in a user's pack. The plain name then stands in for it."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._nouns: dict[Name, Noun] = {}
        self.texts: dict[str, str] = {}  # of content packs

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "NOM": lambda noun: self._each(noun, self._in_case(""), ""),
            "ACC": lambda noun: self._each(noun, self._in_case("acc"), "acc"),
            "GEN": lambda noun: self._each(noun, self._in_case("gen")),
            "DAT": lambda noun: self._each(noun, self._in_case("dat")),
            "PL": lambda noun: self._each(noun, self._in_case("pl")),
            "FULL": lambda noun: self._each(noun, self._in_case("full")),
            "THE": lambda noun: self._each(noun, self._definite, ""),
            "A": lambda noun: self._each(noun, self._indefinite),
            "QUOTED": lambda noun: self._each(noun, lambda name: self._quote(self.noun(name))),
            "TYPED": lambda noun: "yes" if any(name.text for name in noun.names) else "no",
            "GENDER": lambda noun: self.gender(noun.name),
            "KEY": lambda noun: noun.key,
            "COUNT": lambda noun: noun.size,
            "PLURAL": self._plural,
            "AMOUNT": self._amount,
            "BY_AMOUNT": self._by_amount,
            "RANKED": self._ranked,
        }

    def noun(self, name: Name) -> Noun:
        if name not in self._nouns:
            noun = self._nouns[name] = Noun(self._form(name, ""))
            noun.name, noun.key = name, name.key.partition("-")[2]
        return self._nouns[name]

    def listed(self, names: Sequence[Name]) -> Noun:
        if len(names) == 1:
            return self.noun(names[0])
        noun = Noun(self._enumerate(names, self.noun))
        noun.name = Name(text=noun if names[0].text else "", gender="pl")
        noun.size, noun.members = len(names), tuple(names)
        return noun

    def gender(self, name: Name) -> str:
        return self._attribute(name, "gender") or name.gender or "m"

    def _attribute(self, name: Name, attribute: str) -> str:
        """Empty if there is none. An entry that a pack has renamed has lost its built-in forms."""
        if text := self.texts.get(f"{name.key}.{attribute}"):
            return text
        built_in = name.key in self._catalog.sources and name.key not in self.texts
        if built_in and attribute in self._catalog.message(name.key).attributes:
            return self._catalog.format(name.key, {}, attribute)
        return ""

    def _form(self, name: Name, case: str) -> str:
        """Text that a user typed has no cases, and nor has a name with an epithet."""
        key = name.key
        if key and key not in self.texts and key not in self._catalog.sources:
            return untold(key, KeyError(key))
        text = self._attribute(name, case) if case and not name.epithet else ""
        about = {"what": self.noun(name.subject)} if name.subject else {}
        text = (
            text or self.texts.get(key) or (self._catalog.format(key, about) if key else name.text)
        )
        if name.epithet:
            gender = self.gender(Name(key))
            text = self._catalog.format(name.epithet, {"noun": text, "gender": gender})
        return f"{text} {name.number}" if name.number else text

    def _quote(self, text: str) -> str:
        return self._catalog.format("quoted", {"text": text})

    def _in_case(self, case: str) -> Callable[[Name], str]:
        def say(name: Name) -> str:
            usual = "yes" if _kind(name) in NICKNAMES else "no"
            quoted = (self._attribute(name, "quoted") or usual) == "yes"
            return self._quote(self._form(name, case)) if quoted else self._form(name, case)

        return say

    def _takes_article(self, name: Name) -> bool:
        has_one = self.noun(name).lower().startswith(("the ", "a ", "an "))
        return _kind(name) in COMMON and not name.number and not has_one

    def _definite(self, name: Name) -> str:
        return ("the " if self._takes_article(name) else "") + self._in_case("")(name)

    def _indefinite(self, name: Name) -> str:
        text = self._in_case("")(name)
        if not self._takes_article(name) or self.gender(name) == "pl":
            return text
        usual = "an" if self.noun(name).lower().startswith(tuple("aeiou")) else "a"
        return f"{self._attribute(name, 'article') or usual} {text}"

    def _each(self, noun: Noun, say: Callable[[Name], str], case: str | None = None) -> str:
        return self._enumerate(noun.names, say, case)

    def _enumerate(
        self, names: Sequence[Name], say: Callable[[Name], str], case: str | None = None
    ) -> str:
        """Names joined with "and". Like things are counted, but namesakes are two people.

        With a case, a thing that has counted forms is declined after its number.
        """
        counts = Counter(name if name.key else (name, n) for n, name in enumerate(names))
        said = []
        for key, count in counts.items():
            name = key if isinstance(key, Name) else key[0]
            if count == 1:
                said.append(say(name))
            elif case is not None and self._attribute(name, "many"):
                said.append(self._amount(count, self.noun(name), case))
            else:
                said.append(self._catalog.format("several", {"text": say(name), "count": count}))
        *most, last = said
        if not most:
            return last
        return self._catalog.format("and", {"most": ", ".join(most), "last": last})

    def _plural(self, count: int, *words: str) -> str:
        """A number and the word that suits it, of two in English and of three in Russian."""
        forms = {"one": words[0], "few": words[1], "many": words[-1]}
        return self._catalog.format("counted", {"count": count, **forms})

    def _amount(self, count: int, what: Noun | str, case: str = "") -> str:
        """So many of a supply or a creature, which is given as a name or as a message id."""
        name = what.name if isinstance(what, Noun) else Name(what)
        if many := self._attribute(name, "many"):
            one = self._attribute(name, f"one_{case}") or self._attribute(name, "one")
            few = self._attribute(name, "few") or many
            return self._plural(count, one or self._form(name, case), few, many)
        bare = {"count": count, "what": self.noun(name), "text": self._in_case(case)(name)}
        return self._catalog.format("uncounted", bare)

    def _by_amount(self, people: Noun, amounts: Noun, message: str) -> str:
        """Says a message once for all those who have the same amount."""
        groups: dict[int, list[Name]] = {}
        for name, amount in zip(people.names, amounts.values, strict=True):
            groups.setdefault(amount, []).append(name)
        return "; ".join(
            self._catalog.format(message, {"who": self.listed(names), "amount": amount})
            for amount, names in groups.items()
        )

    def _ranked(self, people: Noun, scores: Noun) -> str:
        pairs = zip(people.names, scores.values, strict=True)
        return ", ".join(f"{self.noun(name)} ({figure(n)})" for name, n in pairs)


def _kind(name: Name) -> str:
    return name.key.partition("-")[0]
