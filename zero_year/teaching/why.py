"""What lay behind a line of the log."""

from collections.abc import Iterator, Sequence

from zero_year.engine.events import Record
from zero_year.teaching.reference import Reference
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice


def why(reference: Reference, rulebook: str, record: Record) -> Iterator[tuple[str, str]]:
    """Labelled paragraphs: the dice first, and then each rule. A heading has no text."""
    voice = reference.voice
    yield from (("", line) for line in narrator_for(rulebook).explain(voice, record.event))
    for rule in map(reference.rule, dict.fromkeys(record.rules)):
        yield f"{rule.title} ({rule.id})", ""
        yield from list(rule.paragraphs(voice))[:-1]
    if not record.rules:
        yield voice.say("ui-grade-house"), voice.say("why-no-rule")


def latest_roll(voice: Voice, rulebook: str, log: Sequence[Record], fresh: int) -> int:
    """The line that a player most likely means: the last roll among the news, or the last line."""
    narrator = narrator_for(rulebook)
    newest = range(len(log) - 1, len(log) - 1 - min(fresh, len(log)), -1)
    return next((at for at in newest if any(narrator.explain(voice, log[at].event))), len(log) - 1)
