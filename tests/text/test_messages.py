"""Every text exists in both languages, and can be said."""

import ast
import re
from pathlib import Path
from random import Random

import pytest
from attrs import fields
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

import zero_year
from tests.players import play_randomly
from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.campaigns.start import content_of, make_setup, new_game
from zero_year.engine.choices import Menu
from zero_year.engine.events import Event, Secret
from zero_year.engine.stored import stored_in
from zero_year.engine.words import Name
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import Voice, percent, voice_for
from zero_year.zone.body.trauma import GotUp

SOURCE = Path(zero_year.__file__).parent
LOCALES = SOURCE.parent / "content" / "locales"
PREFIXES = {
    "Option": "option-",
    "Menu": "option-",
    "Local": "option-",
    "Fact": "fact-",
    "Mistake": "mistake-",
    "ask": "question-",
    "decide": "question-",
    "say": "",
}
ENGLISH = voice_for("en").catalog.sources
each_language = pytest.mark.parametrize("language", LANGUAGES)


def variables(source):
    return set(re.findall(r"\$(\w+)", source))


@each_language
def test_the_catalog_finds_every_message_that_fluent_does_once(language):
    entries = [
        entry
        for path in (LOCALES / language).rglob("*.ftl")
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    ids = [entry.id.name for entry in entries if isinstance(entry, ftl.Message)]
    assert sorted(ids) == sorted(voice_for(language).catalog.sources) == sorted(ENGLISH)


def messages_named_in(paths):
    wanted = set()
    for path in paths:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and call.args:
                says = getattr(call.func, "attr", "") == "say"
                function = "say" if says else getattr(call.func, "id", "")
                first = call.args[0]
                keys = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                if function in PREFIXES:
                    literal = (key.value for key in keys if isinstance(key, ast.Constant))
                    wanted |= {PREFIXES[function] + key for key in literal}
    return wanted


def foreign_to(rulebook):
    """The messages in the other rulebooks' folders."""
    return {
        key
        for other in RULEBOOKS.keys() - {rulebook}
        for path in (LOCALES / "en" / other).glob("*.ftl")
        for key in re.findall(r"^([\w-]+) =", path.read_text("utf-8"), re.MULTILINE)
    }


def test_every_message_that_the_source_names_exists():
    wanted = messages_named_in(SOURCE.rglob("*.py"))
    assert len(wanted) > 200
    assert wanted - set(ENGLISH) == set()


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_a_rulebook_names_no_message_in_the_other_ones_folder(rulebook):
    packages = (
        SOURCE / part for part in (rulebook, f"text/{rulebook}", f"tui/{rulebook}", "expedition")
    )
    wanted = messages_named_in(path for package in packages for path in package.rglob("*.py"))
    wanted |= {f"event-{tag}" for tag in stored_in(*rulebook_named(rulebook).packages)}
    assert len(wanted) > 200
    assert wanted & foreign_to(rulebook) == set(), "these belong in shared/"


@each_language
def test_every_event_has_a_message_that_uses_only_its_fields(language):
    sources = voice_for(language).catalog.sources
    for tag, cls in stored_in(
        "zero_year.zone", "zero_year.klondike", "zero_year.expedition"
    ).items():
        if issubclass(cls, Event) and not issubclass(cls, Secret):
            assert variables(sources[f"event-{tag}"]) <= {slot.name for slot in fields(cls)}, tag


@each_language
@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_all_that_comes_up_in_play_can_be_said_without_the_other_rulebook(language, rulebook):
    voice, said = Voice(language), set()
    for key in foreign_to(rulebook):
        del voice.catalog.sources[key]

    def say_options(options):
        for option in options[:12]:
            said.update([voice.option(option), voice.facts(option.forecast())])
            if isinstance(option, Menu) and option.verb not in ("travel", "head_for"):
                say_options(option.open())

    for seed in range(6):
        for game in play_randomly(new_game(make_setup(rulebook, str(seed))), Random(seed), 200):
            said.add(voice.question(game.question))
            said.update(voice.event(record.event) for record in game.news)
            say_options(game.question.options)
    assert len(said) > 1000
    assert not [text for text in said if re.search(r"[{}$\n]|\bnone\b", text)]
    if language == "ru":
        assert not [text for text in said if re.search("[A-Za-z]{2}", text)]


@each_language
@pytest.mark.parametrize("name", ["[bold]", "<b>", "{ $x }", "=1+1", "../x", "bob"])
def test_a_typed_name_stays_that_text(language, name):
    assert name in voice_for(language).event(GotUp(Name(text=name)))


def test_only_a_certainty_reads_as_0_or_100_percent():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert (percent(5 / 1000), percent(995 / 1000)) == ("<1%", ">99%")


def test_durations_round_to_what_matters():
    durations = map(voice_for("en").duration, (0, 30, 5400, 11 * 3600 + 600, 51 * 3600))
    assert list(durations) == ["0 h", "1 min", "1 h 30 min", "11 h", "2 d 3 h"]


@pytest.mark.parametrize(("rulebook", "case"), [("zone", "acc"), ("klondike", "gen")])
def test_each_creature_has_the_russian_forms_that_its_sentences_use(rulebook, case):
    catalog = voice_for("ru").catalog
    for key in content_of(make_setup(rulebook)).creatures:
        assert {case, "pl", "gender"} <= set(catalog.message(f"creature-{key}").attributes), key
