"""A campaign's chronicle, as a timeline and as a Markdown file."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from zero_year.engine.chronicle import Entry
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.text.ending import score_line
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice

TURNING_POINTS = (
    *("start", "act", "landmark", "died", "gave-all", "hunter-beaten"),
    *("feeling-friend", "feeling-enemy", "exodus", "crisis", "exodus-won", "exodus-scattered"),
)


def timeline(voice: Voice, entries: Sequence[Entry]) -> Iterator[tuple[str, list[str]]]:
    for day, of_the_day in groupby(entries, key=lambda entry: entry.day):
        yield voice.say("ui-day", day=day), [voice.entry(entry) for entry in of_the_day]


def the_dead(voice: Voice, entries: Sequence[Entry]) -> list[str]:
    dead = (entry for entry in entries if entry.topic == "died")
    return [f"{voice.say('ui-day', day=entry.day)}. {voice.entry(entry)}" for entry in dead]


def _text(line: str) -> str:
    """Whatever a name holds, Markdown shows it as it is."""
    escaped = re.sub(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=/)", r"\\\g<0>", line)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def markdown(voice: Voice, setup: Setup, game: Game) -> str:
    voice = voice.for_game(setup)
    narrator, say, ending = narrator_for(setup.rulebook), voice.say, game.ending
    mode = say(f"mode-{setup.rulebook}-{setup.mode}")
    lines = [
        f"# {say(f'ending-title-{setup.rulebook}-{ending}')}",
        "",
        say(f"ending-{setup.rulebook}-{ending}"),
        "",
        _text(
            say(
                "chronicle-heading",
                rulebook=say(f"rulebook-{setup.rulebook}"),
                mode=mode,
                seed=setup.seed,
            )
        ),
    ]
    lines += ["", _text(score_line(voice, game))]
    living = narrator.roll_call(voice, game.view)
    turns = [voice.entry(entry) for entry in game.chronicle if entry.topic in TURNING_POINTS]
    for title, people in (
        ("story", turns),
        ("living", [f"{voice.name(who)}: {traits}." for who, traits in living]),
        ("dead", the_dead(voice, game.chronicle)),
    ):
        if people:
            lines += ["", f"## {say(f'chronicle-{title}')}", ""]
            lines += [f"- {_text(line)}" for line in people]
    lines += ["", f"## {say('chronicle-map')}", "", "```"]
    lines += [*narrator.map_rows(voice, game.view), "```", "", f"## {say('chronicle-timeline')}"]
    for day, sentences in timeline(voice, game.chronicle):
        lines += ["", f"### {day}", "", *(f"- {_text(sentence)}" for sentence in sentences)]
    return "\n".join(lines) + "\n"
