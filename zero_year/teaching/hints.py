"""Hints in ordinary play. Each is about a kind of question, answer or forecast, and comes once."""

from functools import lru_cache

from zero_year.engine.choices import Question, offered
from zero_year.engine.game import Game
from zero_year.storage.preferences import Seen
from zero_year.text.catalog import Catalog
from zero_year.text.voice import Voice


@lru_cache(maxsize=128)
def _hints_on(catalog: Catalog, question: str) -> list[str]:
    """`hint-klondike-visit` is about the question, and `hint-klondike-visit-watch` about a part."""
    return sorted(key for key in catalog.sources if f"{key}-".startswith(f"{question}-"))


def _has(question: Question, part: str) -> bool:
    return any(part == option.verb or part in option.facts for option in offered(question.options))


def first_time_hint(voice: Voice, game: Game, seen: Seen) -> str:
    if (question := game.question) is None:
        return ""
    whole = f"hint-{game.rulebook.id}-{question.topic}"
    for key in _hints_on(voice.catalog, whole):
        if key not in seen and (key == whole or _has(question, key.removeprefix(f"{whole}-"))):
            seen.add(key)
            return voice.say(key)
    return ""
