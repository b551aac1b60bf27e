"""Every lesson plays to its end, shows what it teaches, and can be read."""

import pytest

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import check_setup
from zero_year.klondike.body.damage import DamageTaken
from zero_year.teaching.course import ANSWERS, Course
from zero_year.teaching.lessons import acts_of, lessons
from zero_year.teaching.reference import rule_ids
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for

LESSONS = lessons()
each_lesson = pytest.mark.parametrize("key", LESSONS)


def play_act(course, pick=0):
    """Returns the act's records, and stops at its last caption."""
    records = list(course.news)
    if course.in_preface:
        course.choose("next")
    for _ in acts_of(course.key, course.lesson)[course.act][1].steps:
        course.choose(course.right_keys[pick])
        records += course.news
    return records


def longest_of_each_message(key):
    lesson = f"lesson-{key}"
    limits = {lesson: 28, f"about-{lesson}": 70, f"{lesson}-quiz": 225, f"{lesson}-right": 225}
    for number in ANSWERS:
        limits[f"{lesson}-answer-{number}"] = 70
        if number != LESSONS[key].right_answer:
            limits[f"{lesson}-wrong-{number}"] = 150
    for name, act in acts_of(key, LESSONS[key]):
        limits[f"lesson-{name}-end"] = 225
        for step in act.steps:
            limits |= {f"lesson-{name}-{step}": 225, f"lesson-{name}-{step}-wrong": 150}
    return limits


def test_the_zones_tour_comes_first():
    assert next(iter(LESSONS)) == "zone_tour"


@each_lesson
@pytest.mark.parametrize("pick", [0, -1])
def test_a_lesson_plays_to_its_end(key, pick):
    course = Course(key)
    while course.question:
        course.choose(course.right_keys[pick])
        assert course.remark is None
    assert course.over and course.passed


@each_lesson
def test_every_wrong_answer_is_explained_and_not_made(key):
    course, messages = Course(key), longest_of_each_message(key)
    while question := course.question:
        caption, right = course.caption, course.right_keys
        for wrong in set(question.answers()) - set(right):
            course.choose(wrong)
            assert course.remark.key in messages
            assert (course.caption, course.news) == (caption, [])
        course.choose(right[0])
    assert course.passed


@each_lesson
@pytest.mark.parametrize("pick", [0, -1])
def test_an_act_uses_its_dice_and_cites_its_rules(key, pick):
    course = Course(key)
    for name, act in acts_of(key, LESSONS[key]):
        assert not check_setup(course.setup), name
        cited = {rule for record in play_act(course, pick) for rule in record.rules}
        assert not course._staged.dice.waiting, name
        assert {rule for step in act.steps.values() for rule in step.rules} <= cited, name
        course.choose("next")
    assert course.in_quiz


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_exists_and_fits(key, language):
    voice, limits = voice_for(language), longest_of_each_message(key)
    assert set(limits) <= set(voice.catalog.sources)
    lengths = {message: len(voice.say(message)) for message in limits}
    assert {message: n for message, n in lengths.items() if n > limits[message]} == {}


@pytest.mark.parametrize(
    ("key", "amounts"),
    [
        ("ground", [5, 3, 0]),
        ("air", [2, 1, 2, 3]),
        ("radiation", [3]),
        ("needs", [3, 1]),
    ],
)
def test_the_klondikes_damage_is_what_the_captions_say(key, amounts):
    course, taken = Course(key), []
    while not course.in_quiz:
        events = (record.event for record in play_act(course))
        taken += [event.amount for event in events if isinstance(event, DamageTaken)]
        course.choose("next")
    assert taken == amounts


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_every_rule_has_a_step(rulebook):
    own = [lesson for lesson in LESSONS.values() if lesson.rulebook == rulebook]
    acts = (act for lesson in own for act in lesson.acts.values())
    taught = {rule for act in acts for step in act.steps.values() for rule in step.rules}
    assert set(rule_ids(rulebook, own=False)) <= taught <= set(rule_ids(rulebook))
    assert {lesson.quiz_rule for lesson in own} <= taught
