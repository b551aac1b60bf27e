"""The Zone's lessons play to their end, show what they teach, and can be read."""

from functools import cache

import pytest

from zero_year.campaigns.content import built_in_file
from zero_year.teaching.course import ANSWERS, Course
from zero_year.teaching.lessons import acts_of, lessons
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

LESSONS = [key for key, lesson in lessons().items() if lesson.rulebook == "zone"]
ACTS = dict(pair for key in LESSONS for pair in acts_of(key))
RULES = {f"zone.{rule}" for rule in built_in_file("rules.toml")["zone"]}
TITLE, LINE, REMARK, CAPTION = 28, 70, 150, 225
each_lesson = pytest.mark.parametrize("key", LESSONS)
each_act = pytest.mark.parametrize("name", ACTS)


@cache
def played_acts():
    """Each act's records, and the dice that were set and never thrown."""
    played = {}
    for key in LESSONS[1:]:
        course = Course(key)
        for name, act in acts_of(key):
            records = list(course.news)
            if course.in_preface:
                course.choose("next")
            for _ in act.steps:
                course.choose(course.right_keys[0])
                records += course.news
            played[name] = records, course.dice.waiting
            course.choose("next")
    return played


def limits(key):
    lesson = f"lesson-{key}"
    yield from ((lesson, TITLE), (f"about-{lesson}", LINE))
    yield from ((f"{lesson}-quiz", CAPTION), (f"{lesson}-right", CAPTION))
    for number in ANSWERS:
        yield f"{lesson}-answer-{number}", LINE
        if number != lessons()[key].right_answer:
            yield f"{lesson}-wrong-{number}", REMARK
    for name, act in acts_of(key):
        yield f"lesson-{name}-end", CAPTION
        for step in act.steps:
            yield f"lesson-{name}-{step}", CAPTION
            yield f"lesson-{name}-{step}-wrong", REMARK


def test_the_tour_comes_first():
    assert LESSONS[0] == "zone_tour"


@each_lesson
@pytest.mark.parametrize("which", [0, -1])
def test_the_right_answers_finish_a_lesson(key, which):
    course = Course(key)
    while not course.over:
        course.choose(course.right_keys[which])
        assert course.remark is None
    assert course.passed


@each_lesson
def test_every_wrong_answer_is_explained_and_changes_nothing(key):
    course, messages = Course(key), dict(limits(key))
    while not course.over:
        caption, right = course.caption, course.right_keys
        for wrong in set(course.question.answers()) - set(right):
            course.choose(wrong)
            assert course.remark.key in messages
            assert (course.caption, course.news) == (caption, [])
        course.choose(right[0])
    assert course.passed


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_exists_and_fits(key, language):
    voice = voice_for(language)
    for message, longest in limits(key):
        assert message in voice.catalog.sources
        assert len(voice.say(message)) <= longest, message


@each_act
def test_every_set_die_is_thrown(name):
    assert played_acts()[name][1] == []


@each_act
def test_an_act_shows_the_rules_that_it_teaches(name):
    cited = {rule for record in played_acts()[name][0] for rule in record.rules}
    assert {rule for step in ACTS[name].steps.values() for rule in step.rules} <= cited


def test_every_rule_is_taught():
    taught = {rule for act in ACTS.values() for step in act.steps.values() for rule in step.rules}
    assert taught == RULES
    assert {lessons()[key].quiz_rule for key in LESSONS} <= RULES
