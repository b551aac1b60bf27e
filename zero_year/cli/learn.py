"""`zero-year learn`, `rules` and `sandbox`."""

import json
import sys
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from zero_year.cli.options import (
    Ascii,
    AsJson,
    Lang,
    Packs,
    PartyFile,
    PlainMode,
    RulebookName,
    Saves,
    Seed,
    Settings,
    in_range,
)
from zero_year.cli.surroundings import Surroundings
from zero_year.engine.words import Mistake, named

if TYPE_CHECKING:
    from zero_year.engine.game import Game
    from zero_year.engine.setup import Setup
    from zero_year.teaching.course import Course
    from zero_year.tui.appearance import Appearance


def learn(
    context: typer.Context,
    lesson: Annotated[str | None, typer.Argument()] = None,
    by_itself: Annotated[bool, typer.Option("--auto")] = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    party: PartyFile = None,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Learn the rules, in short lessons with set dice."""
    from zero_year.campaigns.start import check_setup
    from zero_year.teaching.course import Course

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    around.party = party
    around.check_games()
    around.plain |= not sys.stdout.isatty()
    if lesson is None and not around.plain:
        around.open_screens("learn")
        return
    lesson = lesson or _pick_lesson(around)
    if lesson is None:
        return
    course = Course(lesson, around.games.table)
    check_setup(around.games.setup(course.lesson.rulebook, party=party))  # it may be the other's
    around.warn(course.notes)

    def screen(appearance: "Appearance") -> object:
        from zero_year.tui.screens.lesson import Classroom

        return Classroom(appearance, course, by_itself=by_itself)

    if around.plain:
        _in_lines(around, course, by_itself=by_itself)
    else:
        around.open_screens(screen)


def _pick_lesson(around: Surroundings) -> str | None:
    from zero_year.cli.plain import read_number
    from zero_year.teaching.course import every_lesson
    from zero_year.teaching.lessons import title_of

    known = every_lesson(around.games.table)
    keys = list(known)
    for number, (key, lesson) in enumerate(known.items(), 1):
        voice = around.voice.for_game(around.games.setup(lesson.rulebook))
        around.write(f"{number}. {title_of(voice, key, lesson)} ({key})")
    number_read = read_number(around.voice, len(keys))
    return None if number_read is None else keys[number_read - 1]


def _in_lines(around: Surroundings, course: "Course", *, by_itself: bool) -> None:
    plain, game = around.lines(teaching=True), None
    while question := course.question:
        if game is not course.game:
            game = course.game
            title = plain.voice.for_game(course.setup).name(named("lesson", course.key))
            plain.write(
                f"== {title} {course.act + 1}/{course.acts} ({plain.voice.say('ui-dice-set')})"
            )
            plain.begin(game, course.setup)
        caption = f"** {course.said(plain.voice, course.remark or course.caption)}"
        key: str | None = course.right_keys[0]
        if by_itself and key:
            plain.write(caption)
            plain.show_answer(question, key)
        elif (key := plain.ask(game, question, caption)) is None:
            return
        course.choose(key)
        if course.game is game:
            plain.tell(game, course.news)


def rules(
    context: typer.Context,
    words: Annotated[str, typer.Argument(metavar="[ID]")] = "",
    as_json: AsJson = False,
    sheet: Annotated[
        bool,
        typer.Option("--sheet"),
    ] = False,
    markdown: Annotated[bool, typer.Option("--markdown")] = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Look up a rule."""
    from zero_year.campaigns.registry import RULEBOOKS
    from zero_year.campaigns.start import content_of
    from zero_year.engine.hints import hint
    from zero_year.storage.saves import unused, write_file
    from zero_year.teaching import handouts
    from zero_year.teaching.reference import Reference, rule_ids

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    around.check_games()
    voice = around.voice
    reference = Reference(voice, lambda name: content_of(around.games.setup(name)))
    books = [words] if words in RULEBOOKS else list(RULEBOOKS)
    if sheet:
        for name in books:
            print(
                write_file(
                    unused(Path(), f"{name}-rules", ".html"), handouts.sheet(reference, name)
                )
            )
        return
    if markdown:
        print(handouts.manual(reference), end="")
        return
    found = (
        [reference.rule(words)]
        if words in rule_ids()
        else reference.search("" if words in RULEBOOKS else words, *books)
    )
    if not found:
        raise Mistake(
            "unknown-rule", name=words[:80], hint=hint(words, rule_ids(), "zero-year rules")
        )
    if as_json:
        print(
            json.dumps(
                [
                    {"id": r.id, "title": r.title, "text": r.text(voice), "grades": list(r.parts)}
                    for r in found
                ]
            )
        )
        return
    for rule in found:
        around.write(f"{rule.title} ({rule.id})")
        for label, text in rule.paragraphs(voice):
            around.write(
                fill(f"{label}: {text}", 79, initial_indent="  ", subsequent_indent="    ")
            )


def sandbox(
    context: typer.Context,
    rulebook: RulebookName,
    subject: Annotated[
        str | None,
        typer.Argument(),
    ] = None,
    count: int = 1,
    seed: Seed = None,
    party: PartyFile = None,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Play one creature, scene or hazard, with the hidden facts shown. Nothing is saved."""
    from zero_year.campaigns.start import check_setup, content_of, make_setup, read_files
    from zero_year.teaching import sandbox as staging

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    in_range("--count", count, 1, staging.MOST_CREATURES)
    base = make_setup(
        rulebook, seed, None, around.settings, **read_files(party, None, around.packs)
    )
    around.warn(check_setup(base))
    voice = around.voice.for_game(base)
    if subject is None:
        for key, (sort, name) in staging.subjects(rulebook, content_of(base)).items():
            around.write(f"{key:<24} {voice.say(f'ui-sort-{sort}')}: {voice.name(name)}")
        return
    play_in_the_open(around, *staging.sandbox(base, subject, count))


def play_in_the_open(around: Surroundings, setup: "Setup", game: "Game") -> None:
    voice, rulebook = around.voice.for_game(setup), setup.rulebook
    around.need_terminal()

    def screen(appearance: "Appearance") -> object:
        from zero_year.tui.screens.forms.sandbox import SandboxPlay

        return SandboxPlay(appearance, game, setup)

    if not around.plain:
        around.open_screens(screen)
        return
    lines = around.lines(teaching=True)
    lines.begin(game, setup)
    while game.question and (
        chosen := lines.ask(
            game,
            game.question,
            f"{voice.say('ui-hidden')}: {voice.facts(game.secrets)}" if game.secrets else "",
        )
    ):
        game.choose(chosen)
        lines.tell(game, game.news)
    if game.ending:
        lines.write(voice.say(f"ending-{rulebook}-{game.ending}"))
