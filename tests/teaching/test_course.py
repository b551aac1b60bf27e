"""What holds for the lessons of both rulebooks."""

import re

import pytest

from zero_year.engine.choices import Menu
from zero_year.engine.words import Mistake
from zero_year.teaching.course import Course
from zero_year.teaching.lessons import lessons
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

SHORT = [key for key, lesson in lessons().items() if not lesson.borrows]
NOTATION = {"d6", "−d6", ":"}


def labels(voice, options):
    for option in options:
        yield voice.option(option)
        if isinstance(option, Menu) and option.verb not in ("travel", "head_for"):
            yield from labels(voice, option.open())


@pytest.mark.parametrize("key", SHORT)
def test_an_option_that_a_caption_quotes_is_on_offer_under_that_name(key):
    course, quoted = Course(key), 0
    while not course.in_quiz:
        for voice in map(voice_for, LANGUAGES) if course.question.topic != "lesson" else ():
            said = voice.name(course.caption) + voice.say(f"{course.caption.key}-wrong")
            offered = list(labels(voice, course.question.options))
            for words in set(re.findall("[“«](.*?)[”»]", said)) - NOTATION:
                quoted += 1
                assert any(label.startswith(words) for label in offered), (course.caption, words)
        course.choose(course.right_keys[0])
    assert quoted


@pytest.mark.parametrize("key", ["zone_tour", "klondike_tour"])
def test_a_russian_tour_has_no_english_in_it(key):
    course, voice, said = Course(key), voice_for("ru"), []
    while question := course.question:
        said += [voice.name(course.caption), voice.question(question)]
        said += [voice.event(record.event) for record in course.news]
        course.choose(course.right_keys[0])
    assert len(said) > 100
    assert [text for text in said if re.search("[A-Za-z]{2}", text)] == []


def test_a_lesson_begins_by_explaining_set_dice_rulings_and_house_rules():
    course = Course("rot")
    preface = voice_for("en").name(course.caption)
    assert all(words in preface for words in ("dice are set", "“ruling”", "“house rule”"))
    course.choose("next")
    assert (course.caption.key, course.news) == ("lesson-rot-walk-read", [])


def test_an_unknown_lesson_names_the_nearest():
    with pytest.raises(Mistake) as refusal:
        Course("mutatoins")
    assert refusal.value.details["hint"].details["nearest"] == "mutations"
