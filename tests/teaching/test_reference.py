"""The reference, its printed forms, and "why?"."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.players import play_randomly
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup, new_game
from zero_year.engine.words import Name
from zero_year.klondike.body.healing import Healed
from zero_year.teaching import handouts
from zero_year.teaching.lessons import lessons
from zero_year.teaching.reference import Reference, rule_ids
from zero_year.teaching.why import why
from zero_year.text.catalog import LANGUAGES
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import voice_for
from zero_year.zone.checks.backlash import BacklashStruck

each_language = pytest.mark.parametrize("language", LANGUAGES)


def reference_in(language="en", settings=None):
    return Reference.of_game(voice_for(language), make_setup("zone", "x", None, settings))


def test_every_rule_has_a_lesson():
    acts = (act for lesson in lessons().values() for act in lesson.acts.values())
    taught = {rule for act in acts for step in act.steps.values() for rule in step.rules}
    assert set(rule_ids(own=False)) <= taught <= set(rule_ids())
    assert [len(rule_ids(name, own=False)) for name in ("zone", "klondike")] == [59, 30]


@each_language
def test_every_rule_has_an_entry_with_the_same_grades_in_each_language(language):
    reference, english = reference_in(language), reference_in()
    for rule in map(reference.rule, rule_ids()):
        grade = "core" if rule.id in rule_ids(own=False) else "house"
        assert all([rule.title, rule.example]) and next(iter(rule.parts)) == grade, rule.id
        assert list(rule.parts) == list(english.rule(rule.id).parts), rule.id
        assert not re.search(r"[{}$]", rule.text(reference.voice)), rule.id


@each_language
def test_the_numbers_and_rulings_are_those_in_force(language):
    def entry(rule_id, **settings):
        return reference_in(language, settings).rule(rule_id).parts

    assert "47" in entry("zone.cross", **{"zone.travel.cross_minutes": "47"})["house"]
    wear, breaks = (entry("zone.push_gear", **{"zone.push_gear": way}) for way in ("wear", "break"))
    assert "push_gear=break" in wear["ruling"]
    assert "push_gear=wear" in breaks["ruling"]


def test_a_search_puts_titles_first_and_ignores_case_and_yo():
    found = [rule.id for rule in reference_in().search("FOG", "zone")]
    assert found[0] == "zone.fog"
    assert "zone.night_threats" in found
    assert reference_in("ru").search("тяжелый путь")[0].id == "zone.hard_terrain"
    assert reference_in().search("fog", "klondike") == []


def test_the_manual_is_current():
    written = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    current = written == handouts.manual(reference_in())
    assert current, "Run: zero-year rules --markdown --lang en > docs/rules.md"


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_a_sheet_has_every_core_rule_and_no_house_rule(rulebook):
    page = handouts.sheet(reference_in(), rulebook)
    assert page.count("<p><b>") == len(rule_ids(rulebook, own=False))
    assert "House rule" not in page


@each_language
@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_every_line_of_the_log_has_a_why_that_names_its_rules(rulebook, language):
    setup, explained = make_setup(rulebook, "why"), 0
    reference = Reference.of_game(voice_for(language), setup)
    for game in play_randomly(new_game(setup), Random(1), 150):
        for record in game.news:
            text = " ".join(map(" ".join, why(reference, rulebook, record)))
            assert text.strip()
            assert all(f"({rule})" in text for rule in record.rules)
            explained += 1
    assert explained > 20


@pytest.mark.parametrize("language", ["en", "ru"])
def test_why_gives_the_dice_of_healing_and_of_the_backlash_table(language):
    voice, who = voice_for(language), Name(text="Ann")
    rolled, capped = narrator_for("klondike").explain(voice, Healed(who, (4,), 3, plus=2))
    assert re.search(r"\[4\].*\+2.*= 6", rolled) and "3" in capped
    assert "[5]" in next(narrator_for("zone").explain(voice, BacklashStruck(who, 5, "looks")))


def reference_under(key, value, language="en"):
    return Reference.of_game(
        voice_for(language), make_setup(key.split(".")[0], settings={key: value})
    )


@pytest.mark.parametrize(("language", "figure"), [("en", "3.5%"), ("ru", "3,5%")])
def test_a_share_is_printed_as_it_is(language, figure):
    reference = reference_under("klondike.routes.trap", "0.035", language)
    assert figure in reference.rule("klondike.traps").parts["house"]


def test_a_sheet_has_the_ruling_in_force():
    page = handouts.sheet(reference_under("zone.push_gear", "wear"), "zone")
    assert ("takes one off" in page, "breaks the item" in page) == (True, False)
