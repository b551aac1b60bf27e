"""What is said when a game is over: what became of each person, and the score."""

from collections.abc import Iterator
from typing import NamedTuple

from zero_year.engine.chronicle import Entry, in_this_land
from zero_year.engine.game import Game
from zero_year.engine.words import Name
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice

PARTINGS = ("died", "left-for-dead", "paid-off")


class Fate(NamedTuple):
    text: str
    dead: bool
    aside: str  # what the living have become, or the day of a parting


def fates(voice: Voice, game: Game) -> Iterator[Fate]:
    """Those who saw the end, and then the others, in the order in which they went."""
    rulebook = game.rulebook.id
    narrator, usual = narrator_for(rulebook), f"fate-{rulebook}-{game.ending}"
    sharing: dict[str, list[tuple[Name, str]]] = {}
    for who, traits in narrator.roll_call(voice, game.view):
        own = narrator.own_fate(game.view, game.ending, who)
        sharing.setdefault(own if own and own not in sharing else usual, []).append((who, traits))
    for fate, ((who, traits), *others) in sharing.items():
        yield Fate(voice.sentence(fate, {"who": who}), False, traits)
        if others:
            names, aside = tuple(name for name, _ in others), others[0][1] * (len(others) == 1)
            yield Fate(voice.sentence("fate-too", {"who": names}), False, aside)
    gone: list[Entry] = []
    for entry in in_this_land(game.chronicle):
        if entry.topic in PARTINGS:
            gone.append(entry)
        elif entry.topic == "straggled-in":
            back = ("left-for-dead", entry.names["who"])
            gone = [one for one in gone if (one.topic, one.names["who"]) != back]
    for entry in gone:
        yield Fate(
            voice.entry(entry), entry.topic != "paid-off", voice.say("ui-day", day=entry.day)
        )


def merits(voice: Voice, game: Game) -> list[tuple[str, int]]:
    return [(voice.say(f"merit-{m.what}", count=m.count), m.points) for m in game.view.merits()]


def merit_phrases(voice: Voice, game: Game) -> list[str]:
    return [f"{what} (+{points})" for what, points in merits(voice, game)]


def score_line(voice: Voice, game: Game) -> str:
    parts = ", ".join(merit_phrases(voice, game))
    return voice.say("ui-score", score=game.score) + (f" — {parts}." if parts else ".")
