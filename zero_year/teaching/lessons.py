"""Lessons as data: staged games, the dice that are set in them, and the choices that they teach."""

from functools import cache
from typing import Any

from attrs import Factory, frozen

from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.bounds import within
from zero_year.engine.reading import strict_converter, structure
from zero_year.engine.words import named
from zero_year.text.voice import Voice


@frozen
class Throw:
    """One roll, by the name that the rules give it. Dice past the faces given are blank."""

    rule: str
    faces: tuple[int, ...]


@frozen(kw_only=True)
class Step:
    # Patterns of the right answers. A lesson that plays itself takes the first.
    choose: tuple[str, ...]
    rules: tuple[str, ...] = ()
    at: str = ""  # the topic of its question, in an act that finds its own way there
    dice: tuple[Throw, ...] = ()  # set before the choice
    # Hidden draws, fixed from here on: 0 makes a chance come true.
    luck: dict[str, float] = Factory(dict)
    then: tuple[str, ...] = ()  # answers that the lesson gives itself afterwards


@frozen(kw_only=True)
class Act:
    """A game of its own, staged by a party file and perhaps an expedition file.

    One that is for `any_party` cannot know every question that will come. So it answers those
    between its steps by itself.
    """

    party: dict[str, Any] | None = None  # with none, the table's own, or else the ready one
    any_party: bool = False
    expedition: dict[str, Any] | None = None
    settings: dict[str, str] = Factory(dict)
    opening: Step = Step(choose=())  # what happens before the learner is asked anything
    steps: dict[str, Step]


@frozen(kw_only=True)
class Lesson:
    rulebook: str
    acts: dict[str, Act] = Factory(dict)
    borrows: tuple[str, ...] = ()  # a tour is made of other lessons' acts, each as `lesson.act`
    # A tour has other acts for a table's own people and rulings, with no fixed name or number.
    table_acts: dict[str, Act] = Factory(dict)
    quiz_rule: str = ""  # with none, it has no quiz
    quiz_needs: dict[str, str] = Factory(dict)  # the rulings under which its answer is right
    right_answer: int = within(1, 3, default=1)


@cache
def lessons() -> dict[str, Lesson]:
    """The tours come first in each rulebook."""
    raw: dict[str, Any] = {}
    for name in RULEBOOKS:
        raw |= built_in_file(f"lessons/{name}.toml")
    for tour, acts in built_in_file("lessons/table.toml").items():
        raw[tour] = raw[tour] | {
            "table_acts": {name: act | {"any_party": True} for name, act in acts.items()}
        }
    converter = strict_converter()
    return {key: structure(converter, table, Lesson) for key, table in raw.items()}


def title_of(voice: Voice, key: str, lesson: Lesson) -> str:
    """As a list of both rulebooks' lessons shows it. A tour's own title names its rulebook."""
    title = voice.name(named("lesson", key))
    return title if lesson.borrows else f"{voice.say(f'rulebook-{lesson.rulebook}')}: {title}"


def acts_of(key: str, lesson: Lesson) -> list[tuple[str, Act]]:
    """Each with the name that its messages have."""
    borrowed = (name.split(".") for name in lesson.borrows)
    return [(f"{other}-{act}", lessons()[other].acts[act]) for other, act in borrowed] or [
        (f"{key}-{name}", act) for name, act in lesson.acts.items()
    ]
