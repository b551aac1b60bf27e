"""The rule reference. Its house numbers are read from the content in force."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.counts import in_force
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of, make_setup
from zero_year.engine.setup import Setup
from zero_year.engine.words import folded
from zero_year.teaching.material import material_for
from zero_year.text.voice import Voice

GRADES = ("core", "ruling", "house")


class Rule(NamedTuple):
    id: str
    title: str
    parts: dict[str, str]  # by grade
    example: str
    section: str  # the heading that stands above it on paper, if it is the first of its section
    in_short: str  # the core rule or, where a setting changes that, what is played in its place

    def paragraphs(self, voice: Voice) -> Iterator[tuple[str, str]]:
        yield from ((voice.say(f"ui-grade-{grade}"), text) for grade, text in self.parts.items())
        yield voice.say("ui-example"), self.example

    def text(self, voice: Voice) -> str:
        return "\n".join(f"{label}: {text}" for label, text in self.paragraphs(voice))


def rule_ids(*rulebooks: str, own: bool = True) -> list[str]:
    """Without the game's `own`, they are the rules that a table plays."""
    lists = built_in_file("rules.toml")
    return [
        f"{name}.{rule}"
        for name in rulebooks or RULEBOOKS
        for rule in lists[name] + (lists.get(f"{name}_own", []) if own else [])
    ]


def figures_in_force(rulebook: str, content: Any) -> dict[str, Any]:
    """What a rule's text may name: `zone.fights.surprise` is `$fights_surprise`."""
    figures = {
        key.partition(".")[2].replace(".", "_"): value
        for key, value in in_force(rulebook, content).items()
    }
    return figures | material_for(rulebook).figures(content)


class Reference:
    def __init__(self, voice: Voice, content_for: Callable[[str], Any]) -> None:
        self.voice = voice
        self._figures = cache(lambda rulebook: figures_in_force(rulebook, content_for(rulebook)))
        self.rule = cache(self._rule)

    @classmethod
    def of_game(cls, voice: Voice, setup: Setup) -> "Reference":
        return cls(
            voice, lambda name: content_of(setup if name == setup.rulebook else make_setup(name))
        )

    def _rule(self, rule_id: str) -> Rule:
        voice, key = self.voice, f"rule-{rule_id.replace('.', '-')}"
        texts = voice.attributes(key, **self._figures(rule_id.partition(".")[0]))
        parts = {grade: texts[grade] for grade in GRADES if grade in texts}
        return Rule(
            rule_id,
            voice.say(key),
            parts,
            texts["example"],
            texts.get("section", ""),
            texts.get("sheet") or parts.get("core", ""),
        )

    def search(self, words: str, *rulebooks: str) -> list[Rule]:
        """The rules that have every word, with those that have them in the title first."""
        rules = [self.rule(rule_id) for rule_id in rule_ids(*rulebooks)]
        named_so = [rule for rule in rules if has_words(f"{rule.id} {rule.title}", words)]
        return named_so + [
            rule
            for rule in rules
            if rule not in named_so and has_words(rule.text(self.voice), words)
        ]


def has_words(text: str, words: str) -> bool:
    plain = folded(text)
    return all(word in plain for word in folded(words).split())
