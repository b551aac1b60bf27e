"""Hints in ordinary play. Each is about one kind of question, and is shown once."""

from zero_year.engine.game import Game
from zero_year.storage.preferences import Seen
from zero_year.text.voice import Voice


def first_time_hint(voice: Voice, game: Game, seen: Seen) -> str:
    key = f"hint-{game.rulebook.id}-{game.question.topic}" if game.question else ""
    if key in seen or key not in voice.catalog.sources:
        return ""
    seen.add(key)
    return voice.say(key)
